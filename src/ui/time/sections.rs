use leptos::prelude::*;

use crate::api::typed::time::{Line, Section};
use crate::api::typed::{habit_id, item_id};
use crate::ui::state::{Action, App};
use crate::ui::widgets::{self, button, item_icon, meter, paragraph, tint};

pub fn card(app: App, section: &Section) -> AnyView {
    let lines = section.lines.iter().map(|line| row(app, line.clone())).collect_view();
    let list = view! { <ul class="plan-lines">{lines}</ul> }.into_any();
    widgets::card("", &section.title, vec![list, paragraph("hint", section.hint.clone())])
}

fn row(app: App, Line { item, label, figure, detail, percent, habits }: Line) -> AnyView {
    let item = item_id::find(app.rules, &item);
    let has_switch = !habits.0.is_empty();
    let follow = move || {
        app.undoably(Action::FollowAdvice, || {
            for (id, value) in habits.iter() {
                habit_id::find(app.rules, id).into_iter().for_each(|habit| app.set_habit(habit, Some(*value)));
            }
        });
        // The new headline is the result, and on a phone it is far above.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    view! {
        <li style=("--tint", tint(app, item.and_then(|item| item.grade)))>
            {item.map(|item| item_icon(app, item))}
            <div>
                <p>
                    <span>{label}" "</span>
                    <b>{figure}</b>
                </p>
                {percent.map(|percent| meter(percent as f64 / 100.0))}
                {paragraph("hint", detail)}
            </div>
            {has_switch.then(|| button("", "", app.lang().apply(), follow))}
        </li>
    }
    .into_any()
}

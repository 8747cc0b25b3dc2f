//! What would speed the plan up, and what it rests on.

use leptos::prelude::*;

use crate::api::typed::advice::{Line, Section};
use crate::api::typed::{habit_id, item_id};
use crate::app::Command;
use crate::app::jobs::reports::{Advise, MakePlan};
use crate::browser;
use crate::model::Habit;
use crate::ui::session::{ask, lang, rules, select, send};
use crate::ui::widgets::{Awaited, Button, ItemIcon, Meter, tint};

#[component]
pub fn Advice() -> impl IntoView {
    let subject = select(|session| (session.plan().clone(), session.character().clone()));
    let reply = ask(move || subject.with(|(plan, character)| Some(Advise(MakePlan::new(plan, character)))));
    view! {
        <Awaited reply let:sections>
            {sections.is_empty().then(|| view! { <p class="hint">{lang().no_advice()}</p> })}
            {sections.into_iter().map(|section| view! { <AdviceSection section /> }).collect_view()}
        </Awaited>
    }
}

#[component]
pub fn AdviceSection(section: Section) -> impl IntoView {
    let Section { title, hint, lines } = section;
    (!lines.is_empty()).then(|| {
        view! {
            <div class="group">
                <h3>{title}</h3>
                <ul class="plan-lines">{lines.into_iter().map(|line| view! { <AdviceLine line /> }).collect_view()}</ul>
                <p class="hint">{hint}</p>
            </div>
        }
    })
}

#[component]
fn AdviceLine(line: Line) -> impl IntoView {
    let Line { item, label, figure, detail, percent, habits } = line;
    let item = item_id::find(rules(), &item);
    let habits: Vec<(Habit, u64)> =
        habits.iter().filter_map(|(id, value)| Some((habit_id::find(rules(), id)?, *value))).collect();
    let follow = (!habits.is_empty()).then(|| {
        let press = move || {
            send(Command::FollowAdvice(habits.clone()));
            // The new date is the result, and on a phone it is far above.
            browser::scroll_to_top();
        };
        view! { <Button label=lang().apply() press /> }
    });
    view! {
        <li style=tint(item.and_then(|item| item.grade))>
            {item.map(|item| view! { <ItemIcon item /> })}
            <div>
                <p><span>{label}" "</span><b>{figure}</b></p>
                {percent.map(|percent| view! { <Meter share=percent as f64 / 100.0 /> })}
                <p class="hint">{detail}</p>
            </div>
            {follow}
        </li>
    }
}

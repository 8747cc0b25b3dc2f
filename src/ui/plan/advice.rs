//! What would speed the plan up, and what it rests on.

use leptos::prelude::*;

use crate::api::typed::advice::{Line, Section};
use crate::api::typed::{habit_id, item_id};
use crate::app::Edit;
use crate::app::jobs::plan::MakePlan;
use crate::app::jobs::reports::Advise;
use crate::app::questions::Reply;
use crate::app::totals::Planned;
use crate::browser;
use crate::model::Habit;
use crate::ui::session::{ask, lang, rules, select, send};
use crate::ui::widgets::{Awaited, Button, Fold, ItemIcon, Meter, tint};

/// What each choice is worth, and folded below it where the time goes.
#[component]
pub fn Advice() -> impl IntoView {
    let job = select(|session| {
        let typical = match session.planned() {
            Reply::Working | Reply::Answered(Planned { is_stale: true, .. }) => return None,
            reply => reply.answer().and_then(|planned| planned.summary.dates.last()?.days_p50),
        };
        Some(Advise { subject: MakePlan::new(session.plan(), session.character()), typical })
    });
    let reply = ask(move || job.get());
    let sections = |sections: Vec<Section>| {
        let mut sections = sections.into_iter();
        let worth = match sections.next().filter(|worth| !worth.lines.is_empty()) {
            Some(section) => view! { <Lines section /> }.into_any(),
            None => view! { <p class="hint">{lang().no_advice()}</p> }.into_any(),
        };
        let fold = |section: Section| {
            view! {
                <Fold class="inner" title=section.title.clone()><Lines section=section.clone() /></Fold>
            }
        };
        view! { {worth}<div>{sections.filter(|section| !section.lines.is_empty()).map(fold).collect_view()}</div> }
    };
    view! { <Awaited reply children=sections /> }
}

#[component]
pub fn AdviceSection(section: Section) -> impl IntoView {
    (!section.lines.is_empty())
        .then(|| view! { <div class="group"><h3>{section.title.clone()}</h3><Lines section /></div> })
}

#[component]
fn Lines(section: Section) -> impl IntoView {
    view! {
        <ul class="plan-lines">{section.lines.into_iter().map(|line| view! { <AdviceLine line /> }).collect_view()}</ul>
        <p class="hint">{section.hint}</p>
    }
}

#[component]
fn AdviceLine(line: Line) -> impl IntoView {
    let Line { item, label, figure, detail, percent, habits } = line;
    let item = item_id::find(rules(), &item);
    let habits: Vec<(Habit, u64)> =
        habits.iter().filter_map(|(id, value)| Some((habit_id::find(rules(), id)?, *value))).collect();
    let follow = (!habits.is_empty()).then(|| {
        let press = move || {
            send(Edit::FollowAdvice(habits.clone()));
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
                {percent.map(|percent| view! { <Meter share=move || percent as f64 / 100.0 /> })}
                <p class="hint">{detail}</p>
            </div>
            {follow}
        </li>
    }
}

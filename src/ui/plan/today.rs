//! What to make now, and where to spend the day.

use std::sync::Arc;

use leptos::prelude::*;

use super::advice::AdviceSection;
use super::assumptions::DayFields;
use super::steps::{StepRow, StepsDone};
use crate::api::typed::finished_goals;
use crate::api::typed::plan_summary::{PlanSummary, Task};
use crate::app::Session;
use crate::app::questions::Reply;
use crate::app::sheet::SheetEdit;
use crate::model::Item;
use crate::ui::session::{Dialog, edit_sheet, lang, names, opens, select};
use crate::ui::widgets::{Button, Card, ItemIcon, NoticeBox, Progress, UndoRow};

#[component]
pub fn Today() -> impl IntoView {
    let (lang, planned) = (lang(), select(Session::planned));
    let summary = Memo::new(move |_| planned.get().answer().map(|planned| planned.summary));
    let is_stale = Memo::new(move |_| planned.get().answer().is_some_and(|planned| planned.is_stale));
    let has_logged = select(Session::has_logged_today);
    let can_log = select(move |session| {
        let is_open = |summary: &Arc<PlanSummary>| {
            summary.bill.as_ref().is_some_and(|bill| !bill.steps.is_empty() || !bill.missing.is_empty())
        };
        !session.is_guest() && summary.read().as_ref().is_some_and(is_open)
    });
    let content = move || {
        let Some(summary) = summary.get() else {
            return (*planned.read() == Reply::Working)
                .then(|| view! { <Progress label=lang.calculating() /> })
                .into_any();
        };
        let PlanSummary { now, today, remedies, bill, idle, .. } = (*summary).clone();
        let is_idle = now.is_empty() && today.is_empty();
        let has_more_steps = bill.is_some_and(|bill| bill.steps.len() > now.len());
        view! {
            {(!now.is_empty()).then(|| view! {
                <p class="hint">{lang.now_hint()}</p>
                <ol class="step-list now">
                    {now.into_iter().map(|step| view! {
                        <StepRow step is_advised=true if_unpaid=lang.after_those_above() />
                    }).collect_view()}
                </ol>
            })}
            <ol class="tasks">{today.into_iter().map(|task| view! { <TaskRow task /> }).collect_view()}</ol>
            {(!idle.is_empty()).then(|| view! { <p class:hint=!is_idle>{idle}</p> })}
            {has_more_steps.then(|| view! { <p class="hint">{lang.keep_the_rest()}</p> })}
            <AdviceSection section=remedies />
        }
        .into_any()
    };
    view! {
        <Card class="today" title=lang.do_today()>
            <StepsDone />
            <Finished />
            {move || (can_log.get() && has_logged.get()).then(|| view! { <NoticeBox text=lang.logged_today() /> })}
            // Steps of a plan that is out of date can't be ticked.
            <div class="today-plan" aria-busy=move || is_stale.get().to_string() inert=move || is_stale.get()>
                {content}
            </div>
            {move || can_log.get().then(|| view! {
                <div inert=move || is_stale.get()>
                    <Button class="primary log" icon="edit" label=lang.log_title() press=opens(Dialog::Log) />
                </div>
            })}
            <UndoRow />
            <DayFields />
        </Card>
    }
}

/// Each goal that the bag meets, to wear and to take off the list.
#[component]
fn Finished() -> impl IntoView {
    let finished = select(|session| {
        let lines = finished_goals(session.rules(), session.character(), session.plan());
        Vec::from_iter(lines.into_iter().map(|line| (line, session.plan().goals[line].item)))
    });
    let row = |(line, item): (usize, Item)| {
        view! {
            <li>
                <ItemIcon item />
                <span>{lang().goal_ready(&names().item(item))}</span>
                <Button label=lang().equip() press=move || edit_sheet(SheetEdit::Equip(line)) />
            </li>
        }
    };
    view! { <ul class="log-rows">{move || finished.get().into_iter().map(row).collect_view()}</ul> }
}

#[component]
fn TaskRow(task: Task) -> impl IntoView {
    let Task { place, tries, time, purpose, gives } = task;
    view! {
        <li>
            <div>
                <h3>{place}</h3>
                <p>{tries}</p>
                <p class="purpose">
                    {gives.into_iter().map(|item| view! { <ItemIcon item /> }).collect_view()}<span>{purpose}</span>
                </p>
            </div>
            <b>{time}</b>
        </li>
    }
}

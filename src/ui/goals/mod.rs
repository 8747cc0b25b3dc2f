//! The goals: as a character sheet where the rules have slots, and as a list of anything.

mod list;
mod picker;
mod sheet;
mod slot_form;

use leptos::prelude::*;
use list::GoalList;
use picker::Picker;
pub use picker::{GoalCount, GradeChips, PieceAttributes};
use sheet::Sheet;
use slot_form::SlotForm;

use super::session::{close_dialog, lang, rules, select, send};
use super::widgets::{Button, ChipRow, Keyed, UndoRow};
use crate::api::typed::gear_slots;
use crate::app::goals::PlanEdit;
use crate::app::{Edit, Session};
use crate::browser;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Sheet,
    /// By its position.
    Slot(usize),
    AnyGoal,
}

#[component]
pub fn GoalEditor() -> impl IntoView {
    let (lang, has_slots) = (lang(), !gear_slots(rules()).is_empty());
    let (form, picked) = (RwSignal::new(if has_slots { Form::Sheet } else { Form::AnyGoal }), RwSignal::new(0));
    let (goals, times) = (select(|session| session.plan().goals.len()), select(goal_times));
    let line = Memo::new(move |_| picked.get().min(goals.get().saturating_sub(1)));
    let pick = Callback::new(move |position| {
        picked.set(position);
        form.set(Form::AnyGoal);
    });
    let slot = Memo::new(move |_| if let Form::Slot(slot) = form.get() { Some(slot) } else { None });
    let is_sheet = Memo::new(move |_| form.get() == Form::Sheet);
    let overview = move || {
        let options = vec![(lang.gear_tab(), Form::Sheet), (lang.any_goal_tab(), Form::AnyGoal)];
        let selected = Memo::new(move |_| (!is_sheet.get()).then(|| line.get()));
        view! {
            {has_slots.then(|| view! { <ChipRow label=lang.goals() options chosen=form /> })}
            <Keyed by=is_sheet>
                {match is_sheet.get() {
                    true => view! {
                        <Sheet times edit=Callback::new(move |slot| form.set(Form::Slot(slot))) />
                    }.into_any(),
                    false => view! { <Picker line /><ListActions line picked /> }.into_any(),
                }}
            </Keyed>
            <GoalList times selected picked pick />
            <UndoRow />
            <div class="actions confirm">
                <Button class="primary" icon="check" label=lang.see_plan() press=close_dialog />
            </div>
        }
    };
    view! {
        <Keyed by=slot>
            {match slot.get() {
                Some(position) => view! { <SlotForm position close=move || form.set(Form::Sheet) /> }.into_any(),
                None => overview().into_any(),
            }}
        </Keyed>
    }
}

/// Each goal's typical time and date, once the plan is that of these very goals.
fn goal_times(session: &Session) -> Vec<String> {
    let Some(planned) = session.planned().answer().filter(|planned| !planned.is_stale) else { return Vec::new() };
    let dated = |(time, days): (&String, Option<f64>)| match days.filter(|days| (1.0..365.0).contains(days)) {
        Some(days) => format!(
            "{time}\u{a0}· {}",
            browser::date_in(days.round() as i32, session.names().lang).replace(' ', "\u{a0}")
        ),
        None => time.clone(),
    };
    planned.summary.times.iter().zip(planned.summary.dates.iter().map(|goal| goal.days_p50)).map(dated).collect()
}

#[component]
fn ListActions(line: Memo<usize>, picked: RwSignal<usize>) -> impl IntoView {
    let (lang, plan) = (lang(), select(|session| session.plan().clone()));
    let add = move || {
        let last = plan.read_untracked().goals.len();
        send(Edit::Plan(PlanEdit::AddNext(line.get_untracked())));
        picked.set(last);
    };
    // Each is offered only while it would change something.
    let offer = move |class, icon, label, edit: fn(usize) -> PlanEdit| {
        let press = move || send(Edit::Plan(edit(line.get_untracked())));
        move || edit(line.get()).changes(rules(), &plan.read()).then(|| view! { <Button class icon label press /> })
    };
    view! {
        <div class="actions">
            <Button icon="plus" label=lang.add_goal() press=add />
            {offer("", "set", lang.full_set(), PlanEdit::FullSet)}
            {offer("quiet", "copy", lang.match_grade(), PlanEdit::MatchAll)}
        </div>
    }
}

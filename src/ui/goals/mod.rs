//! The list of goals, and the picker that edits the one selected.

mod picker;

use leptos::prelude::*;
use picker::Picker;
pub use picker::{GoalCount, GradeChips, PieceAttributes};

use super::session::{close_dialog, lang, names, rules, select, send};
use super::widgets::{Button, Chip, IconButton, ItemIcon, UndoRow, tint};
use crate::app::Command;
use crate::app::goals::PlanEdit;
use crate::model::Goal;

#[component]
pub fn GoalEditor() -> impl IntoView {
    let (lang, wanted) = (lang(), RwSignal::new(0));
    let plan = select(|session| session.plan().clone());
    let times = select(|session| {
        session.planned().answer().filter(|planned| !planned.is_stale).map(|planned| planned.summary.times.clone())
    });
    let line = Memo::new(move |_| wanted.get().min(plan.read().goals.len().saturating_sub(1)));
    let rows = move || {
        let row = |(position, goal): (usize, Goal)| {
            let time = times.read().as_ref().and_then(|times| times.get(position).cloned()).unwrap_or_default();
            view! { <GoalRow position goal time selected=line.get() wanted /> }
        };
        plan.get().goals.into_iter().enumerate().map(row).collect_view()
    };
    let add = move || {
        let last = plan.read_untracked().goals.len();
        send(Command::EditPlan(PlanEdit::AddNext(line.get_untracked())));
        wanted.set(last);
    };
    // Each is offered only while it would change something.
    let offer = move |class, icon, label, edit: fn(usize) -> PlanEdit| {
        let press = move || send(Command::EditPlan(edit(line.get_untracked())));
        move || edit(line.get()).changes(rules(), &plan.read()).then(|| view! { <Button class icon label press /> })
    };
    view! {
        <Picker line />
        <ul class="goal-list">{rows}</ul>
        <div class="actions">
            <Button icon="plus" label=lang.add_goal() press=add />
            {offer("", "set", lang.full_set(), PlanEdit::FullSet)}
            {offer("quiet", "copy", lang.match_grade(), PlanEdit::MatchAll)}
        </div>
        <UndoRow />
        <div class="actions confirm"><Button class="primary" icon="check" label=lang.see_plan() press=close_dialog /></div>
    }
}

#[component]
fn GoalRow(position: usize, goal: Goal, time: String, selected: usize, wanted: RwSignal<usize>) -> impl IntoView {
    let (lang, name) = (lang(), names().item(goal.item));
    let remove = move || {
        send(Command::EditPlan(PlanEdit::Remove(position)));
        wanted.set(selected - usize::from(selected > position));
    };
    let move_up = move || {
        send(Command::EditPlan(PlanEdit::MoveUp(position)));
        wanted.set(position - 1);
    };
    let (remove_label, up_label) = (lang.remove(&name), lang.move_up(&name));
    view! {
        <li>
            <Chip tint=tint(goal.item.grade) is_chosen=selected == position press=move || wanted.set(position)>
                <ItemIcon item=goal.item />
                <span>{name}" "<small>{time}</small>" "</span>
                <b>{format!("× {}", lang.number(goal.count))}</b>
            </Chip>
            {(position > 0).then(|| view! { <IconButton icon="up" label=up_label press=move_up /> })}
            <IconButton icon="close" label=remove_label press=remove />
        </li>
    }
}

//! Steps as a checklist. Ticking one off plays it on the bag.

use std::sync::Arc;

use leptos::prelude::*;

use crate::api::typed::export::Subject;
use crate::api::typed::link::Counting;
use crate::api::typed::{Refusal, Step};
use crate::app::history::Label;
use crate::app::route::is_timed;
use crate::app::totals::Totals;
use crate::app::typed_number::Accepts;
use crate::app::{Edit, Session, Tone};
use crate::model::{Item, Kind, lowercase};
use crate::ui::session::{Dialog, close_dialog, lang, names, opens, peek, rules, select, send, sends};
use crate::ui::share::TableButton;
use crate::ui::widgets::{
    Amounts, Button, CheckedForm, CountField, IconButton, ItemIcon, NoticeBox, Paged, Symbol, UndoRow,
};

#[component]
pub fn AllSteps(totals: Memo<Option<Totals>>) -> impl IntoView {
    let (lang, has_today) = (lang(), is_timed(rules()));
    let steps = Memo::new(move |_| totals.read().as_ref().map(|totals| totals.bill.steps.clone()).unwrap_or_default());
    let is_stale = move || totals.read().as_ref().is_none_or(|totals| totals.is_stale);
    let is_planned = Memo::new(move |_| totals.read().as_ref().is_none_or(|totals| totals.counting == Counting::Drops));
    let hint = move || match (steps.read().is_empty(), has_today) {
        (true, _) if is_stale() => String::new(),
        (true, _) => lang.no_steps().to_owned(),
        (false, true) => format!("{} {}", lang.steps_hint(), lang.follow_today()),
        (false, false) => lang.steps_hint().to_owned(),
    };
    // Only Today advises, where there is one: being able to pay for a step doesn't make it wise.
    let draw = move |steps: Vec<Step>| {
        let rows = steps.into_iter().map(|step| view! { <StepRow step is_advised=!has_today /> }).collect_view();
        view! { <ol class="step-list">{rows}</ol> }.into_any()
    };
    view! {
        <p class="hint">{hint}</p>
        {(!has_today).then(|| view! { <StepsDone /> })}
        <div aria-busy=move || is_stale().to_string() inert=is_stale><Paged items=steps draw /></div>
        {(!has_today).then(|| view! { <UndoRow /> })}
        {move || view! { <TableButton subject=if is_planned.get() { Subject::Plan } else { Subject::Bill } /> }}
    }
}

#[component]
pub fn StepsDone() -> impl IntoView {
    let done = select(Session::steps_done);
    let row = |label: &Label| view! { <li><Symbol name="check" /><s>{label.counted(names())}</s></li> };
    view! { <ul class="steps-done">{move || done.read().iter().map(row).collect_view()}</ul> }
}

fn batches(step: &Step) -> String {
    let (lang, size) = (lang(), lang().number(step.made_by(1)));
    if step.times == 1 { lang.one_batch(&size) } else { lang.many_batches(&lang.number(step.times), &size) }
}

fn notes(step: &Step) -> String {
    let (lang, names, recipe) = (lang(), names(), &step.recipe);
    let mut notes = vec![names.recipe(recipe).to_owned()];
    notes.extend((step.made_by(1) > 1).then(|| batches(step)));
    notes.extend(names.extras(recipe, step.times));
    notes.extend((recipe.level > 1).then(|| lang.needs_level(&lang.number(recipe.level.into()))));
    notes.extend(recipe.traded_in.map(|_| lowercase(lang.trade_in())));
    notes.extend(recipe.note.as_ref().map(|note| lang.noun(note).to_owned()));
    notes.extend(names.tally(step).into_iter().flat_map(|tally| [tally, lang.refine_by_hand().to_owned()]));
    notes.join(" · ")
}

/// With `is_advised`, it says how much of it the bag pays for.
#[component]
pub fn StepRow(step: Step, is_advised: bool, #[prop(optional)] if_unpaid: &'static str) -> impl IntoView {
    let (lang, step) = (lang(), Arc::new(step));
    let (title, times, each) = (names().made(&step, step.times), step.times, step.made_by(1));
    let is_certain = step.attempts.is_none();
    let affordable = select({
        let (step, is_known) = (Arc::clone(&step), is_advised && step.recipe.cost.unknown.is_empty());
        move |session| if is_known { step.affordable(&session.character().bag) } else { 0 }
    });
    let status = move || match affordable.get() {
        0 => if_unpaid.to_owned(),
        all if all == times => lang.step_ready().to_owned(),
        some => lang.step_partly_ready(&lang.number(some.saturating_mul(each))),
    };
    let (fees, inputs): (Vec<_>, Vec<_>) =
        step.cost.iter().partition(|(item, _)| rules().catalogue.kind(*item) == Kind::Currency);
    let tick = match is_certain {
        true => {
            let press = sends(Edit::Play((*step).clone(), times));
            view! { <IconButton class="tick" icon="check" label=lang.mark_done(&title) press /> }.into_any()
        }
        false => view! { <Symbol name="odds" /> }.into_any(),
    };
    let part = (times > 1 && is_certain).then(
        || view! { <Button class="quiet part" label=lang.part() press=opens(Dialog::PartOfStep(Arc::clone(&step))) /> },
    );
    view! {
        <li class:ready=move || affordable.get() == times>
            {tick}
            <div class="step-title">
                <h3><ItemIcon item=step.make() />{title}</h3>
                <p>{notes(&step)}" "<b>{status}</b></p>
            </div>
            {part}
            <Amounts counts=inputs unknown=step.recipe.cost.unknown.clone() />
            <div class="fees"><Amounts counts=fees /></div>
        </li>
    }
}

#[component]
pub fn PartOfStepForm(step: Arc<Step>) -> impl IntoView {
    let lang = lang();
    let affordable = peek(|session| step.affordable(&session.character().bag));
    let (times, refusal) = (RwSignal::new(affordable.max(1)), RwSignal::new(None::<Refusal>));
    let (label, whole) = match step.made_by(1) {
        1 => (lang.how_many_made(), names().made(&step, step.times)),
        _ => (lang.how_many_batches(), batches(&step)),
    };
    let accepts = Accepts::Whole { least: 1, most: step.times };
    let set = move |typed: Option<u64>| {
        times.set(typed.unwrap_or(1));
        refusal.set(None);
    };
    let step = StoredValue::new(step);
    let cost = move || {
        let step = step.get_value();
        let counts: Vec<(Item, u64)> =
            step.cost.iter().map(|&(item, total)| (item, total / step.times * times.get())).collect();
        view! { <Amounts counts unknown=step.recipe.cost.unknown.clone() /> }
    };
    let submit = move || match peek(|session| step.get_value().play(&session.character().bag, times.get_untracked())) {
        Err(refused) => refusal.set(Some(refused)),
        Ok(_) => {
            send(Edit::Play((*step.get_value()).clone(), times.get_untracked()));
            close_dialog();
        }
    };
    view! {
        <CheckedForm action=lang.apply_to_bag() submit>
            <p>{lang.part_intro(&whole, &lang.number(affordable))}</p>
            <div class="fields">
                <CountField
                    name="times" label accepts
                    value=Memo::new(move |_| Some(times.get()))
                    set=Callback::new(set)
                />
            </div>
            {cost}
            {move || refusal.get().map(|refusal| view! {
                <NoticeBox tone=Tone::Warning text=names().refusal(&refusal) />
            })}
        </CheckedForm>
    }
}

//! "Log what I got": the evening's results, in a few taps.

use leptos::prelude::*;

use super::session::{close_dialog, lang, names, peek, rules, send};
use super::widgets::{Button, CheckedForm, CountField, IconButton, ItemIcon, Symbol, tint};
use crate::api::typed::farm::Harvest;
use crate::api::typed::item_id;
use crate::api::typed::odds::{pity_length, routes_with_pity};
use crate::app::log::Log;
use crate::app::typed_number::Accepts;
use crate::app::{Edit, Session};
use crate::model::{Item, Recipe, Via};

#[component]
pub fn LogForm() -> impl IntoView {
    let (lang, rules) = (lang(), rules());
    let harvest =
        peek(|session| session.planned().answer()).map(|planned| planned.summary.harvest.clone()).unwrap_or_default();
    let (rare, bulk): (Vec<Item>, Vec<Item>) = harvest.wanted.iter().partition(|item| Harvest::is_rare(rules, **item));
    let is_counted = |via: &Via| {
        harvest.tries.iter().any(|(tried, _)| tried == via)
            || peek(|session| session.character().habits.counted_toward_pity(*via) > 0)
    };
    let (pity, has_plan) =
        (Vec::from_iter(routes_with_pity(rules).into_iter().filter(is_counted)), !harvest.tries.is_empty());
    let log = RwSignal::new(peek(|session| Log::new(session.character(), harvest)));
    let has_done_plan = Memo::new(move |_| log.read().has_done_plan);
    let submit = move || {
        let today = peek(|session| session.outside().clock.today());
        send(Edit::Revise(Box::new(log.read_untracked().finished(rules, today))));
        close_dialog();
    };
    let plan = peek(|session| session.plan().clone());
    let attempts = Memo::new(move |_| log.read().attempts(rules, &plan));
    let results = RwSignal::new(Vec::new());
    let attempt_rows =
        move || attempts.get().into_iter().map(|attempt| view! { <AttemptRow log attempt results /> }).collect_view();
    let has_refining = move || !attempts.read().is_empty() || !results.read().is_empty();
    view! {
        <CheckedForm action=lang.save() submit>
            {has_plan.then(|| view! {
                <button
                    type="button"
                    class="chip did-plan"
                    aria-pressed=move || has_done_plan.get().to_string()
                    on:click=move |_| log.write().toggle_plan(rules)
                >
                    <Symbol name="check" />
                    {if peek(Session::has_logged_today) { lang.did_the_plan_again() } else { lang.did_the_plan() }}
                </button>
            })}
            {(!rare.is_empty()).then(|| view! {
                <h3>{lang.did_one_drop()}</h3>
                <ul class="log-rows">{rare.into_iter().map(|item| view! { <RareRow log item /> }).collect_view()}</ul>
            })}
            {(!bulk.is_empty()).then(|| view! {
                <p class="hint">{move || if has_done_plan.get() { lang.estimates_hint() } else { lang.log_hint() }}</p>
                <div class="log-fields">
                    {bulk.into_iter().map(|item| view! { <BulkField log item /> }).collect_view()}
                </div>
            })}
            {move || has_refining().then(|| view! { <h3>{lang.refining_results()}</h3> })}
            <div role="status">
                {move || results.get().into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
            </div>
            <ul class="log-rows">{attempt_rows}</ul>
            {(!pity.is_empty()).then(|| view! {
                <h3>{lang.pity_title()}</h3>
                <ul class="log-rows">{pity.into_iter().map(|via| view! { <PityRow log via /> }).collect_view()}</ul>
            })}
        </CheckedForm>
    }
}

#[component]
fn RareRow(log: RwSignal<Log>, item: Item) -> impl IntoView {
    let (lang, name) = (lang(), names().item(item));
    let change = move |by: i64| {
        let mut log = log.write();
        if log.gained(item) + by >= 0 {
            let count = log.character.bag.count(item).saturating_add_signed(by);
            log.count(item, count);
        }
    };
    view! {
        <li>
            <ItemIcon item />
            <span>{name.clone()}</span>
            <IconButton icon="minus" label=lang.one_fewer(&name) press=move || change(-1) />
            <output>{move || log.read().gained(item)}</output>
            <IconButton icon="plus" label=lang.one_more(&name) press=move || change(1) />
        </li>
    }
}

#[component]
fn BulkField(log: RwSignal<Log>, item: Item) -> impl IntoView {
    let gained =
        move || Some(log.read().gained(item)).filter(|gained| *gained != 0).map(|gained| lang().signed(gained));
    let set = move |typed: Option<u64>| match typed {
        Some(count) => log.write().count(item, count),
        None => log.write().leave_out(item),
    };
    let caption = view! { <ItemIcon item /><span>{names().item(item)}" "<b>{gained}</b></span> }.into_any();
    view! {
        <CountField
            name=format!("log.{}", item_id::write(&rules().catalogue, item))
            label=names().item(item)
            caption=Some(caption)
            tint=tint(item.grade)
            placeholder="0"
            accepts=Accepts::Stock
            has_keys=true
            guessed=Memo::new(move |_| log.read().estimate_of(item))
            is_estimate=Memo::new(move |_| log.read().character.estimated.contains(&item))
            value=Memo::new(move |_| Some(log.read().character.bag.count(item)).filter(|count| *count > 0))
            set=Callback::new(set)
        />
    }
}

#[component]
fn AttemptRow(log: RwSignal<Log>, attempt: Recipe, results: RwSignal<Vec<String>>) -> impl IntoView {
    let (lang, item, next) = (lang(), attempt.cost.inputs[0].0, attempt.makes());
    let failure = if attempt.outputs.len() > 1 { lang.it_failed() } else { lang.it_broke() };
    let protected = rules().refining_attempt(next, true).filter(|protected| protected.spent_on_failure.is_some());
    let title = move || format!("{} → +{}", names().item(item), next.refinement);
    let result = move |label: &'static str, attempt: Recipe, has_risen: bool| {
        let press = move || {
            log.write().refine(&attempt, has_risen);
            results.write().push(format!("{}: {label}", title()));
        };
        view! { <Button label press /> }
    };
    view! {
        <li class="with-buttons">
            <ItemIcon item />
            <span>{title()}</span>
            <div class="actions">
                {result(lang.it_rose(), attempt.clone(), true)}
                {(attempt.chance_of(next) < 1.0).then(|| result(failure, attempt, false))}
                {protected.map(|protected| result(lang.ward_held(), protected, false))}
            </div>
        </li>
    }
}

#[component]
fn PityRow(log: RwSignal<Log>, via: Via) -> impl IntoView {
    let (lang, length) = (lang(), pity_length(rules(), via).unwrap_or(0));
    let counted = move || {
        format!("{}/{}", lang.number(log.read().character.habits.counted_toward_pity(via)), lang.number(length))
    };
    view! {
        <li class="with-buttons">
            <span>{names().route(via)}" "<output>{counted}</output></span>
            <div class="actions">
                <Button label=lang.one_more_try() press=move || log.write().count_toward_pity(rules(), via, 1) />
                <Button label=lang.prize_came() press=move || log.write().set_pity(via, 0) />
            </div>
        </li>
    }
}

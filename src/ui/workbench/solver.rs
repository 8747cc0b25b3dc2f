//! "Solve for me": the figures that may move, and the search among them.

use leptos::prelude::*;
use serde_json::Value;

use super::bench::Bench;
use crate::api::typed::count;
use crate::api::typed::design::seek::{Progress as Search, Solution, Trials};
use crate::api::typed::ruleset::aims::Movable;
use crate::api::typed::ruleset::figures::{self, Figure};
use crate::api::typed::ruleset::patch::Patch;
use crate::api::typed::ruleset::scaling;
use crate::app::jobs::design::Seek;
use crate::app::questions::Reply;
use crate::browser::folded;
use crate::i18n::search::has_words;
use crate::model::limits;
use crate::ui::session::{ask, lang};
use crate::ui::widgets::{Button, Card, IconButton, Paged, ProblemList, Progress, SearchField};

const OFFERS_SHOWN: usize = 6;

#[component]
pub fn Solver(bench: Bench) -> impl IntoView {
    let lang = lang();
    let paths =
        Memo::new(move |_| Vec::from_iter(bench.patch.read().may_move.iter().map(|movable| movable.path.clone())));
    let draw = move |paths: Vec<String>| {
        let rows = paths.into_iter().map(|path| view! { <MovableRow bench path /> }).collect_view();
        view! { <ul class="movable">{rows}</ul> }.into_any()
    };
    view! {
        <Card class="solver" title=lang.solve_title()>
            <p class="hint">{lang.solve_hint()}</p>
            <Offers bench paths />
            <Paged items=paths size=limits::MOVABLE draw />
            <Run bench />
        </Card>
    }
}

/// The figures whose names a search finds, and that don't move yet.
#[component]
fn Offers(bench: Bench, paths: Memo<Vec<String>>) -> impl IntoView {
    let (lang, search) = (lang(), RwSignal::new(String::new()));
    let labelled = |figure: Figure| {
        let (label, also) =
            (bench.names().label(&figure.keys), if figure.is_percentage() { lang.chance_words() } else { "" });
        (folded(&format!("{label} {also}")), (label, figure.path()))
    };
    let all = Vec::from_iter(figures::all(bench.file).into_iter().filter(scaling::is_scalable).map(labelled));
    let found = Memo::new(move |_| {
        let (search, paths) = (folded(search.read().trim()), paths.read());
        let found = all
            .iter()
            .filter(|(name, (_, path))| !search.is_empty() && has_words(name, &search) && !paths.contains(path));
        Vec::from_iter(found.map(|(_, offer)| offer.clone()))
    });
    let add = move |offers: Vec<(String, String)>| {
        bench.amend(|patch| {
            offers.into_iter().for_each(|(_, path)| patch.let_move(Movable { path, ..Movable::default() }))
        });
    };
    let has_room = move |more: usize| paths.read().len() + more <= limits::MOVABLE;
    let draw = move |offers: Vec<(String, String)>| {
        let offer = |offer: (String, String)| view! { <Button class="quiet" icon="plus" label=offer.0.clone() press=move || add(vec![offer.clone()]) /> };
        view! { <div class="offers">{offers.into_iter().map(offer).collect_view()}</div> }.into_any()
    };
    let add_all = move || {
        let count = found.read().len();
        (count > 1 && has_room(count)).then(|| {
            view! { <div class="actions"><Button icon="plus" label=lang.let_all_move(&lang.number(count as u64)) press=move || add(found.get()) /></div> }
        })
    };
    let offers = move || match has_room(1) {
        true => view! { <Paged items=found size=OFFERS_SHOWN draw /> }.into_any(),
        false => view! { <p class="hint">{lang.enough_movable(&lang.number(limits::MOVABLE as u64))}</p> }.into_any(),
    };
    view! {
        <div class="fields"><SearchField text=search /></div>
        {move || (found.read().is_empty() && !search.read().trim().is_empty()).then(|| view! {
            <p class="hint">{lang.nothing_found()}</p>
        })}
        {add_all}
        {offers}
    }
}

#[component]
fn MovableRow(bench: Bench, path: String) -> impl IntoView {
    let lang = lang();
    let keys = figures::keys_of(bench.file, &path).unwrap_or_default();
    let (label, path) = (bench.names().label(&keys), StoredValue::new(path));
    let movable = Memo::new(move |_| {
        bench.patch.read().may_move.iter().find(|known| known.path == *path.read_value()).cloned().unwrap_or_default()
    });
    let figure = Memo::new(move |_| {
        let patch = bench.patch.read();
        let changed = patch.changes.iter().rfind(|change| change.path == *path.read_value()).map(|change| &change.to);
        Figure { value: changed.unwrap_or(figures::at(bench.file, &keys)).clone(), keys: keys.clone() }
    });
    let shown = move |value: &Value| bench.names().value(&figure.read().keys, value);
    let error = RwSignal::new(None::<String>);
    let bound = |caption: &'static str, end: usize| {
        let field = move |movable: &Movable| [movable.least, movable.most][end];
        let set = move |event| {
            let text = event_target_value(&event);
            let typed = (!text.trim().is_empty())
                .then(|| count::parse_decimal(text.trim_end_matches('%'), lang.decimal_mark()));
            match typed.transpose().map(|bound| bound.map(|bound| bound.min(limits::STOCK as f64))) {
                Ok(bound) => {
                    let mut movable = movable.get_untracked();
                    *[&mut movable.least, &mut movable.most][end] = bound;
                    error.set(None);
                    bench.amend(|patch| patch.let_move(movable));
                }
                Err(cause) => error.set(Some(lang.count_error(cause))),
            }
        };
        view! {
            <label class="field">
                <span class="caption">{caption}</span>
                <input
                    type="text"
                    inputmode="decimal"
                    autocomplete="off"
                    aria-label=format!("{label}: {caption}")
                    placeholder=move || shown(&<[f64; 2]>::from(Movable::default().bounds(&figure.read()))[end].into())
                    prop:value=move || field(&movable.read()).map(|bound| shown(&bound.into())).unwrap_or_default()
                    on:change=set
                />
            </label>
        }
    };
    let bounds = (bound(lang.lower_bound(), 0), bound(lang.upper_bound(), 1));
    let remove = move || bench.amend(|patch| patch.may_move.retain(|known| known.path != *path.read_value()));
    view! {
        <li>
            <p>{label.clone()}": "<b>{move || shown(&figure.read().value)}</b></p>
            {bounds}
            <IconButton icon="close" label=lang.remove(&label) press=remove />
            {move || error.get().map(|cause| view! { <p class="field-error" role="alert">{cause}</p> })}
        </li>
    }
}

/// The worker makes a few trials at a time, so the search shows its progress and stops as soon as it isn't asked on.
#[component]
fn Run(bench: Bench) -> impl IntoView {
    let lang = lang();
    let (job, outcome) = (RwSignal::new(None::<Seek>), RwSignal::new(None::<Result<Solution, Vec<String>>>));
    let reply = ask(move || job.get());
    let end = move |result| {
        job.set(None);
        outcome.set(result);
    };
    Effect::new(move || match reply.get() {
        Reply::Working => {}
        Reply::Answered(Search::Paused(trials)) => {
            job.update(|job| job.iter_mut().for_each(|job| job.trials = trials.clone()))
        }
        Reply::Answered(Search::Done(solution)) => end(Some(Ok(solution))),
        Reply::Refused(problems) => end(Some(Err(problems))),
        Reply::Failed => end(Some(Err(vec![lang.part_failed().to_owned()]))),
    });
    // An answer is only for the very scenario that was asked about.
    Effect::new(move || bench.scenario.with(|_| end(None)));
    let start = move || {
        outcome.set(None);
        job.set(Some(Seek { scenario: bench.scenario.get_untracked(), trials: Trials::default() }));
    };
    let is_running = Memo::new(move |_| job.read().is_some());
    let button = move || match is_running.get() {
        true => view! { <Button icon="close" label=lang.cancel_solving() press=move || end(None) /> },
        false => view! { <Button class="primary" icon="check" label=lang.solve() press=start /> },
    };
    let trials = move || job.read().as_ref().map(|job| lang.trials_made(&lang.number(job.trials.count() as u64)));
    let answer = move || {
        outcome.get().map(|outcome| match outcome {
            Ok(solution) => view! { <Found bench solution /> }.into_any(),
            Err(problems) => view! { <ProblemList problems /> }.into_any(),
        })
    };
    view! {
        <div class="actions">{button}<span class="hint trials">{trials}</span></div>
        {move || is_running.get().then(|| view! { <Progress label=lang.calculating() /> })}
        <div role="status">{answer}</div>
    }
}

#[component]
fn Found(bench: Bench, solution: Solution) -> impl IntoView {
    let Solution { verdict, changes, results, patch } = solution;
    let apply = patch.and_then(|file| Patch::read(&file).ok()).filter(|_| !changes.is_empty()).map(|patch| {
        let press = move || _ = bench.change(|draft| draft.replace(patch.clone()));
        view! { <div class="actions"><Button class="primary" icon="check" label=lang().use_these_figures() press /></div> }
    });
    let list = |lines: Vec<String>| lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    view! {
        <div class="solution">
            <p>{verdict}</p>
            <ul class="edits">{list(changes)}</ul>
            <ul class="hint">{list(results)}</ul>
            {apply}
        </div>
    }
}

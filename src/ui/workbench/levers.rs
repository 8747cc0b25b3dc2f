//! Sensitivity, and goal seek.

use leptos::prelude::*;

use super::bench::Bench;
use super::charts::Tornado;
use crate::api::typed::design::Sheet;
use crate::api::typed::design::levers::Sought;
use crate::app::jobs::design::{Seek, Sensitivity};
use crate::app::questions::Reply;
use crate::app::typed_number::Accepts;
use crate::model::{Habit, Item, limits};
use crate::ui::session::{ask, lang, names};
use crate::ui::widgets::{Awaited, Blocks, Button, CountField, Dropdown, Fold, NoticeBox, ProblemList};

#[component]
pub fn Levers(bench: Bench) -> impl IntoView {
    let (lang, rules) = (lang(), bench.before);
    let pieces = bench.pieces().into_iter().flat_map(|piece| rules.catalogue.variants(piece));
    let goals: Vec<Item> = pieces.filter(|item| rules.recipe(*item).is_some()).collect();
    let first = bench.goal.get_untracked().filter(|goal| goals.contains(goal)).or(goals.first().copied());
    bench.goal.set(first);
    let sheet = ask(move || measure(bench));
    // The figures on offer stay while the worker redraws the chart.
    let figures = Memo::new(move |last: Option<&Vec<(String, String)>>| match &*sheet.read() {
        Reply::Answered(sheet) => sheet.points.iter().map(|point| (point.label.clone(), point.id.clone())).collect(),
        _ => last.cloned().unwrap_or_default(),
    });
    let options = goals.into_iter().map(|goal| (names().item(goal), Some(goal))).collect();
    let units = vec![(lang.hours_of_play().to_owned(), false), (lang.days_heading().to_owned(), true)];
    first.is_some().then(|| {
        view! {
            <div class="fields">
                <Dropdown label=lang.goal() options chosen=first pick=move |goal| bench.goal.set(goal) />
                <Dropdown
                    label=lang.measure_in()
                    options=units
                    chosen=bench.is_in_days.get_untracked()
                    pick=move |unit| bench.is_in_days.set(unit)
                />
            </div>
            <GoalSeek bench figures />
            <Awaited reply=sheet let:sheet><SensitivityChart sheet /></Awaited>
        }
    })
}

fn measure(bench: Bench) -> Option<Sensitivity> {
    Some(Sensitivity { scenario: bench.scenario.get(), goal: bench.goal.get()?, is_in_days: bench.is_in_days.get() })
}

#[component]
fn SensitivityChart(sheet: Sheet) -> impl IntoView {
    let (now, table) = sheet.blocks.split_at(1);
    let (now, table) = (now.to_vec(), table.to_vec());
    view! {
        <Blocks blocks=now />
        <Tornado sheet />
        {(!table.is_empty()).then(|| view! {
            <Fold class="inner" title=lang().see_table()><Blocks blocks=table.clone() /></Fold>
        })}
    }
}

/// `figures` has the label and the path of each.
#[component]
fn GoalSeek(bench: Bench, figures: Memo<Vec<(String, String)>>) -> impl IntoView {
    let lang = lang();
    let path = Memo::new(move |_| {
        let figures = figures.read();
        figures.iter().find(|(_, path)| *path == *bench.figure.read()).or(figures.first()).map(|(_, path)| path.clone())
    });
    let choice = move || {
        view! {
            <Dropdown
                label=lang.figure()
                options=figures.get()
                chosen=path.get().unwrap_or_default()
                pick=move |path| bench.figure.set(path)
            />
        }
    };
    let aim = Callback::new(move |time| {
        // The figure stays picked though the chart's order changes.
        bench.figure.set(path.get_untracked().unwrap_or_default());
        bench.target.set(time);
    });
    let field = move || {
        let label = if bench.is_in_days.get() { lang.target_days() } else { lang.target_hours() };
        view! {
            <CountField
                name="target" label
                accepts=Accepts::Decimal { least: 1, most: limits::STOCK }
                value=bench.target
                set=aim
            />
        }
    };
    let reply = ask(move || {
        Some(Seek {
            measure: measure(bench)?,
            path: path.get()?,
            target: bench.target.get()? as f64 / Habit::ONE as f64,
        })
    });
    let is_asked = Memo::new(move |_| bench.target.read().is_some() && path.read().is_some());
    view! {
        <div class="seek" hidden=move || figures.read().is_empty()>
            <h3>{lang.seek_title()}</h3>
            <div class="fields">{choice}{field}</div>
            {move || is_asked.get().then(|| view! { <Awaited reply let:sought><Found bench sought /></Awaited> })}
        </div>
    }
}

#[component]
fn Found(bench: Bench, sought: Sought) -> impl IntoView {
    let ((sentences, changes), problems) = (sought, RwSignal::new(Vec::new()));
    let has_changes = !changes.is_empty();
    let press = move || {
        let edits = changes.iter().filter_map(|(path, json)| Some((path.clone(), json.parse().ok()?)));
        if let Err(refusal) = bench.change(|draft| draft.set_all(edits)) {
            problems.set(lang().rules_refusal(&refusal));
        }
    };
    view! {
        <NoticeBox text=sentences.join(" ")>
            {has_changes.then(|| view! { <Button label=lang().use_value() press /> })}
        </NoticeBox>
        {move || view! { <ProblemList problems=problems.get() /> }}
    }
}

//! Which figures move a goal's time.

use leptos::prelude::*;

use super::bench::Bench;
use super::charts::Tornado;
use crate::api::typed::design::Sheet;
use crate::app::jobs::design::Sensitivity;
use crate::model::Item;
use crate::ui::session::{ask, lang, names};
use crate::ui::widgets::{Awaited, Blocks, Dropdown, Fold};

#[component]
pub fn Levers(bench: Bench) -> impl IntoView {
    let (lang, rules) = (lang(), bench.before);
    let pieces = bench.pieces().into_iter().flat_map(|piece| rules.catalogue.variants(piece));
    let goals: Vec<Item> = pieces.filter(|item| rules.recipe(*item).is_some()).collect();
    let first = bench.goal.get_untracked().filter(|goal| goals.contains(goal)).or(goals.first().copied());
    bench.goal.set(first);
    let sheet = ask(move || measure(bench));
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

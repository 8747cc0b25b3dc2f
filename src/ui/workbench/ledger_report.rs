//! What a ledger comes to, with its charts, and the patch that it suggests.

use std::sync::Arc;

use leptos::prelude::*;

use super::bench::Bench;
use crate::api::typed::design::{Point, Sheet};
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::ledger::{Ledger, observed, sections};
use crate::api::typed::{Block, csv_file};
use crate::browser::files;
use crate::i18n::Names;
use crate::ui::session::{lang, names, rules};
use crate::ui::widgets::{Blocks, Button, Dropdown, Fold};

/// With more rows than this a table is folded, and its chart has columns in place of named bars.
const FEW: usize = 14;
const SERIES: [&str; 2] = ["more", "less"];

#[component]
pub fn LedgerReport(bench: Bench, ledger: Arc<Ledger>) -> impl IntoView {
    let (lang, sections) = (lang(), sections::all(&ledger, lang()));
    let blocks = Vec::from_iter(sections.iter().flat_map(|section| section.blocks.clone()));
    let download = move || files::download("ledger.csv", "text/csv", &csv_file::write(lang, &blocks));
    view! {
        <div class="ledger">
            {sections.into_iter().map(|sheet| view! { <Section sheet /> }).collect_view()}
            <Observed bench ledger />
            <div class="actions"><Button icon="download" label="CSV" press=download /></div>
        </div>
    }
}

#[component]
fn Section(sheet: Sheet) -> impl IntoView {
    let Sheet { mut blocks, series, points } = sheet;
    let rest: Vec<Block> = blocks.split_off(1);
    let table = match points.len() > FEW {
        true => view! { <Fold class="inner" title=lang().see_table()><Blocks blocks=rest.clone() /></Fold> }.into_any(),
        false => view! { <Blocks blocks=rest /> }.into_any(),
    };
    view! {
        <Blocks blocks />
        {(!points.is_empty()).then(|| view! { <Bars series points /> })}
        {table}
    }
}

/// The table beside it says the same in text.
#[component]
fn Bars(series: Vec<String>, points: Vec<Point>) -> impl IntoView {
    let largest =
        points.iter().flat_map(|point| point.values.iter().flatten().copied()).fold(f64::MIN_POSITIVE, f64::max);
    let point = |point: &Point| {
        let bar = |(value, class): (&f64, &'static str)| {
            view! { <span class=class style=format!("--share:{:.1}%", (value / largest * 100.0).max(0.0))></span> }
        };
        let bars = point.values.iter().flatten().zip(SERIES).map(bar).collect_view();
        view! { <li title=point.label.clone()><p>{point.label.clone()}</p><div>{bars}</div></li> }
    };
    let class = if points.len() > FEW { "bars upright" } else { "bars" };
    let legend = series.into_iter().zip(SERIES).map(|(name, class)| view! { <li><span class=class></span>{name}</li> });
    view! {
        <div aria-hidden="true">
            <ul class="legend">{legend.collect_view()}<li>{lang().longest_bar(&lang().estimate(largest))}</li></ul>
            <ul class=class>{points.iter().map(point).collect_view()}</ul>
        </div>
    }
}

#[component]
fn Observed(bench: Bench, ledger: Arc<Ledger>) -> impl IntoView {
    let (lang, currencies) = (lang(), observed::currencies(rules()));
    let currency = RwSignal::new(*currencies.first()?);
    let comparison = move || {
        let draft = bench.draft.read();
        let file = &draft.choice.with_patch(&draft.key).patched_file().ok()?;
        let names = FigureNames { names: Names { rules: &draft.after, lang }, file };
        let comparison = observed::compare(names, &ledger.books, currency.get());
        let (blocks, changes) = (comparison.blocks(names, currency.get()), comparison.changes);
        let has_changes = !changes.is_empty();
        let press = move || {
            let edits = changes.iter().map(|change| (change.path.clone(), change.to.clone()));
            bench.amend(|patch| edits.for_each(|(path, to)| patch.set(bench.file, &path, to)));
        };
        Some(view! {
            {blocks.is_empty().then(|| view! { <p class="hint">{lang.no_origin_is_source()}</p> })}
            <Blocks blocks />
            {has_changes.then(|| view! {
                <div class="actions"><Button class="primary" icon="check" label=lang.use_these_figures() press /></div>
            })}
        })
    };
    let options = currencies.iter().map(|item| (names().item(*item), *item)).collect();
    Some(view! {
        <Dropdown label=lang.log_counts() options chosen=currency.get_untracked() pick=move |item| currency.set(item) />
        {comparison}
    })
}

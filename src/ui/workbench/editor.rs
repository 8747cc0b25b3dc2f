//! The figures, edited in place.

use leptos::prelude::*;
use serde_json::Value;

use super::bench::Bench;
use crate::api::typed::ruleset::figures::Figure;
use crate::api::typed::ruleset::layout::{self, Grid, Row};
use crate::app::draft::read_figure;
use crate::ui::session::lang;
use crate::ui::widgets::{Card, Dropdown, FigureTable, Keyed};

/// A grid with more columns than this, or this many empty cells for each full one, reads better row by row.
const MOST_COLUMNS: usize = 8;
const MOST_GAPS: f64 = 0.5;

#[component]
pub fn Editor(bench: Bench) -> impl IntoView {
    let lang = lang();
    let mut tables: Vec<Vec<String>> = layout::grids(bench.file).into_iter().map(|grid| grid.table).collect();
    tables.dedup();
    let usual = tables.iter().position(|keys| keys[0] == "recipes").unwrap_or(0);
    let chosen = Memo::new(move |_| bench.table.get().unwrap_or(usual));
    let options = tables.iter().map(|keys| bench.names().table(keys)).zip(0..).collect();
    let pick = move |position| {
        bench.draft.write().held.clear();
        bench.table.set(Some(position));
    };
    let grids = move || {
        let shown = layout::grids(bench.file).into_iter().filter(|grid| Some(&grid.table) == tables.get(chosen.get()));
        shown.map(|grid| view! { <FigureGrid bench grid /> }).collect_view()
    };
    view! {
        <Card class="editor" title=lang.figures_title()>
            <Dropdown label=lang.table() options chosen=chosen.get_untracked() pick />
            <Keyed by=chosen>{grids()}</Keyed>
            <p class="hint">{lang.figures_hint()}</p>
        </Card>
    }
}

#[component]
fn FigureGrid(bench: Bench, grid: Grid) -> impl IntoView {
    let (names, filled) = (bench.names(), grid.rows.iter().map(|(_, cells)| cells.len()).sum::<usize>());
    let gaps = (grid.rows.len() * grid.columns.len() - filled) as f64 / filled as f64;
    let row_name = |keys: &[String]| names.words(keys, grid.table.len());
    let field = |figure: &Figure| view! { <FigureField bench figure=figure.clone() /> };
    if grid.rows.len() == 1 || grid.columns.len() > MOST_COLUMNS || gaps > MOST_GAPS {
        let row = |(keys, cells): &Row| {
            let cell = |(_, figure): &(usize, Figure)| {
                view! {
                    <div class="field">
                        <span class="caption">{names.words(&figure.keys, keys.len())}</span>{field(figure)}
                    </div>
                }
            };
            view! {
                <div class="group">
                    <h3>{row_name(keys)}</h3>
                    <div class="cells figures-row">{cells.iter().map(cell).collect_view()}</div>
                </div>
            }
        };
        return grid.rows.iter().map(row).collect_view().into_any();
    }
    let heading =
        |column: &Vec<String>| names.words(&[grid.rows[0].0.clone(), column.clone()].concat(), grid.rows[0].0.len());
    let row = |(keys, cells): &Row| {
        let cell = |column: usize| {
            view! {
                <td>{cells.iter().find(|(at, _)| *at == column).map(|(_, figure)| field(figure))}</td>
            }
        };
        view! { <tr><th scope="row">{row_name(keys)}</th>{(0..grid.columns.len()).map(cell).collect_view()}</tr> }
    };
    let headings = [names.table(&grid.table)].into_iter().chain(grid.columns.iter().map(heading)).collect();
    let rows = grid.rows.iter().map(row).collect_view();
    view! { <FigureTable class="figures-grid" headings>{rows}</FigureTable> }.into_any()
}

#[derive(Clone)]
struct Typed {
    text: String,
    problem: Option<String>,
    /// The change that it left in the patch.
    left: Option<Value>,
}

/// A bad entry keeps its text and gets a message; the last good rules stay in force.
#[component]
fn FigureField(bench: Bench, figure: Figure) -> impl IntoView {
    let (lang, label) = (lang(), bench.names().label(&figure.keys));
    let (is_switch, is_range) = (figure.value.is_boolean(), figure.value.is_array());
    let (path, figure) = (StoredValue::new(figure.path()), StoredValue::new(figure));
    let changed = Memo::new(move |_| {
        bench
            .patch
            .read()
            .changes
            .iter()
            .rfind(|change| change.path == *path.read_value())
            .map(|change| change.to.clone())
    });
    let value = move || changed.get().unwrap_or_else(|| figure.read_value().value.clone());
    let typed = RwSignal::new(None::<Typed>);
    let current = move || typed.get().filter(|typed| typed.left == changed.get());
    let error = Memo::new(move |_| {
        current()
            .and_then(|typed| typed.problem)
            .or_else(|| bench.draft.read().cause_of_holding(&path.read_value(), lang))
    });
    let at_focus = StoredValue::new(untrack(value));
    let type_in = move |event| {
        let text = event_target_value(&event);
        let read = read_figure(lang, &figure.read_value(), &text);
        bench.change(|draft| draft.type_in(&path.read_value(), read.clone().ok(), at_focus.get_value()));
        typed.set(Some(Typed { text, problem: read.err(), left: changed.get_untracked() }));
    };
    let toggle =
        move |event| _ = bench.change(|draft| draft.edit(&path.read_value(), event_target_checked(&event).into()));
    let leave = move |_| {
        if error.try_get_untracked() == Some(None) {
            typed.set(None);
        }
    };
    let input = match is_switch {
        true => view! {
            <label class="checkbox">
                <input type="checkbox" aria-label=label prop:checked=move || value() == true on:change=toggle />
            </label>
        }
        .into_any(),
        false => view! {
            <input
                type="text"
                autocomplete="off"
                name=path.get_value()
                aria-label=label
                aria-invalid=move || error.read().is_some().then_some("true")
                class:changed=move || changed.read().is_some()
                class:range=is_range
                prop:value=move || current().map_or_else(|| bench.names().value(&figure.read_value().keys, &value()), |typed| typed.text)
                on:focus=move |event| {
                    at_focus.set_value(untrack(value));
                    event_target::<web_sys::HtmlInputElement>(&event).select();
                }
                on:input=type_in
                on:blur=leave
            />
        }
        .into_any(),
    };
    view! { {input}{move || error.get().map(|cause| view! { <p class="field-error" role="alert">{cause}</p> })} }
}

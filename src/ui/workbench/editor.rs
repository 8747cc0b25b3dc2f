//! The figures, edited in place.

use leptos::prelude::*;
use serde_json::Value;

use super::draft::Draft;
use crate::api::typed::count;
use crate::api::typed::ruleset::figures::{self, Figure};
use crate::api::typed::ruleset::layout::{self, Grid, Row};
use crate::i18n::Lang;
use crate::ui::lean::{Derived, Var};
use crate::ui::widgets::{card, dropdown, figure_table, live, paragraph};

/// A grid with more columns than this, or this many empty cells for each full one, reads better row by row.
const MOST_COLUMNS: usize = 8;
const MOST_GAPS: f64 = 0.5;

pub fn editor(draft: Draft) -> AnyView {
    let (lang, grids) = (draft.app.lang(), layout::grids(draft.file));
    let mut tables: Vec<Vec<String>> = grids.iter().map(|grid| grid.table.clone()).collect();
    tables.dedup();
    let chosen = draft.picks.table;
    let first = chosen.get_untracked().or_else(|| tables.iter().position(|keys| keys[0] == "recipes")).unwrap_or(0);
    let names = tables.iter().map(|keys| draft.names().label(keys)).collect();
    let shown = move || {
        let table = tables.get(chosen.get().unwrap_or(first));
        draft.held.set(Vec::new());
        untrack(|| {
            grids.iter().filter(|grid| Some(&grid.table) == table).map(|grid| grid_view(draft, grid)).collect_view()
        })
    };
    let choice = dropdown(lang.table(), names, first, move |position| chosen.set(Some(position)));
    card("editor", lang.figures_title(), vec![choice, live(shown), paragraph("hint", lang.figures_hint())])
}

fn grid_view(draft: Draft, grid: &Grid) -> AnyView {
    let (names, filled) = (draft.names(), grid.rows.iter().map(|(_, cells)| cells.len()).sum::<usize>());
    let gaps = (grid.rows.len() * grid.columns.len() - filled) as f64 / filled as f64;
    let row_name = |keys: &[String]| names.words(keys, grid.table.len());
    if grid.rows.len() == 1 || grid.columns.len() > MOST_COLUMNS || gaps > MOST_GAPS {
        let row = |(keys, cells): &Row| {
            let cell = |(_, figure): &(usize, Figure)| {
                view! {
                    <div class="field">
                        <span class="caption">{names.words(&figure.keys, keys.len())}</span>
                        {field(draft, figure)}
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
    let heading = |column: &Vec<String>| {
        names.words(&[grid.rows[0].0.clone(), column.clone()].concat(), grid.rows[0].0.len()).into_any()
    };
    let row = |(keys, cells): &Row| {
        let cell = |column: usize| view! { <td>{cells.iter().find(|(at, _)| *at == column).map(|(_, figure)| field(draft, figure))}</td> };
        view! {
            <tr>
                <th scope="row">{row_name(keys)}</th>
                {(0..grid.columns.len()).map(cell).collect_view()}
            </tr>
        }
    };
    let headings = [names.label(&grid.table).into_any()].into_iter().chain(grid.columns.iter().map(heading)).collect();
    figure_table("figures-grid", headings, grid.rows.iter().map(row).collect_view().into_any())
}

/// A bad entry keeps its text and gets a message; the last good rules stay in force.
fn field(draft: Draft, figure: &Figure) -> AnyView {
    let (lang, names, label) = (draft.app.lang(), draft.names(), draft.names().label(&figure.keys));
    let (path, figure) = (Var::new(figure.path()), Var::new(figure.clone()));
    let changed = Derived::new(move |_| {
        draft
            .patch
            .read()
            .changes
            .iter()
            .rfind(|change| change.path == *path.read_untracked())
            .map(|change| change.to.clone())
    });
    let value = move || changed.get().unwrap_or_else(|| figure.read_untracked().value.clone());
    // What was typed, why it can't be read, and the value that it left.
    let typed = Var::new(None::<(String, Option<String>, Option<Value>)>);
    let current = move || typed.get().filter(|(.., left)| *left == changed.get());
    let error = Derived::new(move |_| {
        let held = draft
            .held
            .read()
            .iter()
            .find(|(held, ..)| *held == *path.read_untracked())
            .map(|(.., cause)| cause.clone());
        current().and_then(|(_, error, _)| error).or(held)
    });
    let at_focus = Var::new(untrack(value));
    let on_input = move |event| {
        let (text, path) = (event_target_value(&event), path.get_untracked());
        let read = read(lang, &figure.read_untracked(), &text);
        draft.release(&path);
        // The way to a refused 150 leads through a sound 15, which nobody meant.
        if !read.as_ref().is_ok_and(|value| draft.edit(&path, value.clone())) {
            _ = draft.set_all([(path, at_focus.get_untracked())]);
        }
        typed.set(Some((text, read.err(), changed.get_untracked())));
    };
    let input = if figure.read_untracked().value.is_boolean() {
        let toggle = move |event| _ = draft.edit(&path.get_untracked(), event_target_checked(&event).into());
        view! {
            <label class="checkbox">
                <input type="checkbox" aria-label=label prop:checked=move || value() == true on:change=toggle />
            </label>
        }
        .into_any()
    } else {
        view! {
            <input
                type="text"
                autocomplete="off"
                name=path.get_untracked()
                aria-label=label
                aria-invalid=move || error.read().is_some().then_some("true")
                class:changed=move || changed.read().is_some()
                class:range=figure.read_untracked().value.is_array()
                prop:value=move || {
                    current().map_or_else(|| names.value(&figure.read_untracked().keys, &value()), |(text, ..)| text)
                }
                on:focus=move |_| at_focus.set(untrack(value))
                on:input=on_input
                on:blur=move |_| {
                    if error.try_read_untracked().is_some_and(|error| error.is_none()) {
                        typed.set(None);
                    }
                }
            />
        }
        .into_any()
    };
    (
        input,
        live(move || {
            error.get().map(|cause| {
                view! {
                    <p class="field-error" role="alert">
                        {cause}
                    </p>
                }
            })
        }),
    )
        .into_any()
}

fn read(lang: Lang, figure: &Figure, text: &str) -> Result<Value, String> {
    let number = |text: &str| {
        count::parse_decimal(text.trim_end_matches('%'), lang.decimal_mark())
            .map(figures::number)
            .map_err(|error| lang.count_error(error))
    };
    let is_range = figure.keys.last().is_some_and(|field| field == "count");
    let value = match (text.trim(), text.trim().split(['-', '–']).collect::<Vec<_>>().as_slice()) {
        ("", _) => return Ok(figure.value.clone()),
        ("?", _) if !is_range && figure.keys.iter().any(|key| key == "inputs" || key == "fees") => Value::Null,
        (_, [least, most]) if is_range && !least.is_empty() => Value::from([number(least)?, number(most)?]),
        (_, [_, _, _, ..]) if is_range => return Err(lang.range_has_two().to_owned()),
        (text, _) if is_range => Value::from([number(text)?, number(text)?]),
        (text, _) => number(text)?,
    };
    // Typing a default that the file leaves out changes nothing.
    Ok(if figures::is_same(&value, &figure.meaning()) { figure.value.clone() } else { value })
}

//! A report's blocks on the page.

use leptos::prelude::*;

use crate::api::typed::{Block, Cell, Table, shown};
use crate::i18n::Lang;
use crate::ui::widgets::{figure_table, paragraph, progress};

pub fn blocks(lang: Lang, blocks: &[Block]) -> AnyView {
    let block = |block: &Block| match block {
        Block::Title(title) => view! { <h3>{title.clone()}</h3> }.into_any(),
        Block::Lines(lines) => paragraph("hint", lines.join(" ")),
        Block::Table(table) => self::table(lang, table),
        Block::Link { .. } => ().into_any(),
    };
    blocks.iter().map(block).collect_view().into_any()
}

fn table(lang: Lang, table: &Table) -> AnyView {
    let cell = |(column, cell): (usize, &Cell)| match (column, cell) {
        (0, _) => view! { <th scope="row">{shown(lang, cell, str::to_owned)}</th> }.into_any(),
        (_, Cell::List(texts)) => {
            view! { <td>{texts.first().cloned()}" "<small>{texts.get(1).cloned()}</small></td> }.into_any()
        }
        _ => {
            let text = shown(lang, cell, str::to_owned);
            view! {
                <td class:moved=text.contains('→') class:worded=matches!(cell, Cell::Text(_)) || text == "0">
                    {text.clone()}
                </td>
            }
            .into_any()
        }
    };
    let rows = table
        .rows
        .iter()
        .map(|row| view! { <tr>{row.iter().enumerate().map(cell).collect_view()}</tr> })
        .collect_view();
    figure_table("report", table.headings.iter().map(|heading| heading.clone().into_any()).collect(), rows.into_any())
}

/// What stands in for an answer that is not there.
pub fn when_ready<T>(
    lang: Lang,
    answer: Option<&Result<T, &'static str>>,
    draw: impl FnOnce(&T) -> AnyView,
) -> AnyView {
    match answer {
        None => progress(lang.calculating()),
        Some(Err(problem)) => paragraph("hint", *problem),
        Some(Ok(answer)) => draw(answer),
    }
}

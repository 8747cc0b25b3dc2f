//! A report's blocks on the page.

use leptos::prelude::*;

use super::layout::FigureTable;
use crate::api::typed::{Block, Cell, Table, shown};
use crate::ui::session::lang;

#[component]
pub fn Blocks(blocks: Vec<Block>) -> impl IntoView {
    let block = |block: Block| match block {
        Block::Title(title) => view! { <h3>{title}</h3> }.into_any(),
        Block::Lines(lines) => view! { <p class="hint">{lines.join(" ")}</p> }.into_any(),
        Block::Table(table) => view! { <ReportTable table /> }.into_any(),
        Block::Link { .. } => ().into_any(),
    };
    blocks.into_iter().map(block).collect_view()
}

#[component]
fn ReportTable(table: Table) -> impl IntoView {
    let cell = |(column, cell): (usize, &Cell)| {
        let text = shown(lang(), cell, str::to_owned);
        match (column, cell) {
            (0, _) => view! { <th scope="row">{text}</th> }.into_any(),
            (_, Cell::List(texts)) => {
                let lines = texts.iter().map(|text| view! { <span>{text.clone()}" "</span> }).collect_view();
                view! { <td class="list" data-heading=table.headings[column].clone()>{lines}</td> }.into_any()
            }
            _ => {
                let (is_moved, is_worded) = (text.contains('→'), matches!(cell, Cell::Text(_)) || text == "0");
                view! { <td class:moved=is_moved class:worded=is_worded>{text}</td> }.into_any()
            }
        }
    };
    let rows = table
        .rows
        .iter()
        .map(|row| view! { <tr>{row.iter().enumerate().map(cell).collect_view()}</tr> })
        .collect_view();
    view! { <FigureTable class="report" headings=table.headings>{rows}</FigureTable> }
}

//! Plain lines for Discord and its like, where a table would wrap into nonsense.

use super::{escaped, shown};
use crate::i18n::Lang;
use crate::model::lowercase;
use crate::report::{Block, Cell, Table};

pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let lines = |block: &Block| match block {
        Block::Title(title) => vec![text(title)],
        Block::Lines(lines) => lines.iter().map(|line| text(line)).collect(),
        Block::Table(table) => table.rows.iter().map(|row| line(lang, table, row)).collect(),
        Block::Link { address, .. } => vec![address.clone()],
    };
    blocks.iter().flat_map(lines).collect::<Vec<_>>().join("\n")
}

/// A backslash stops Discord's formatting, but only a break in the word stops a mention.
fn text(text: &str) -> String {
    escaped(text, "\\*_~`|<>#[]@", |c| if c == '@' { "@\u{200b}".to_owned() } else { format!("\\{c}") })
}

/// A table of two columns needs no headings.
fn line(lang: Lang, table: &Table, row: &[Cell]) -> String {
    let figure = |(heading, cell): (&String, &Cell)| {
        let (heading, shown) = (text(&lowercase(heading)), shown(lang, cell, text));
        (!shown.is_empty())
            .then(|| if row.len() == 2 || heading.is_empty() { shown } else { format!("{heading} {shown}") })
    };
    let figures: Vec<String> = table.headings.iter().zip(row).skip(1).filter_map(figure).collect();
    format!("• {}: {}", shown(lang, &row[0], text), figures.join(" · "))
}

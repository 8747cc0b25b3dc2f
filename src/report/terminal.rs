use super::{Block, Cell, Table};
use crate::i18n::Lang;

pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let lines = |block: &Block| match block {
        Block::Lines(lines) => lines.iter().map(|line| printable(line)).collect(),
        Block::Table(table) => table_lines(lang, table),
    };
    blocks.iter().map(|block| lines(block).join("\n")).collect::<Vec<_>>().join("\n\n")
}

/// A name from a file must not move the cursor or colour the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() || c == '\u{a0}' { ' ' } else { c }).collect()
}

fn table_lines(lang: Lang, table: &Table) -> Vec<String> {
    let text = |cell: &Cell| match cell {
        Cell::Text(text) => printable(text),
        Cell::Count(count) => lang.number(*count),
    };
    let mut rows: Vec<Vec<String>> = vec![table.headings.iter().map(|heading| printable(heading)).collect()];
    rows.extend(table.rows.iter().map(|row| row.iter().map(text).collect()));
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table.headings.len()).map(width).collect();
    rows.insert(1, widths.iter().map(|width| "-".repeat(*width)).collect());

    let padded = |(column, text): (usize, &String)| match (table.rows.first().map(|row| &row[column]), widths[column]) {
        (Some(Cell::Count(_)), width) => format!("{text:>width$}"),
        (_, width) => format!("{text:<width$}"),
    };
    let line =
        |row: &Vec<String>| row.iter().enumerate().map(padded).collect::<Vec<_>>().join("  ").trim_end().to_owned();
    rows.iter().map(line).collect()
}

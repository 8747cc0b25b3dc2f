use super::{one_line, shown};
use crate::i18n::Lang;
use crate::report::{Block, Cell, Table};

pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let lines = |block: &Block| match block {
        Block::Lines(lines) => lines.iter().map(|line| one_line(line)).collect(),
        Block::Title(title) => vec![one_line(title)],
        Block::Link { label, address } => vec![format!("{}: {address}", one_line(label))],
        Block::Table(table) => table_lines(lang, table),
    };
    blocks.iter().map(|block| lines(block).join("\n")).collect::<Vec<_>>().join("\n\n")
}

fn table_lines(lang: Lang, table: &Table) -> Vec<String> {
    let mut rows: Vec<Vec<String>> = vec![table.headings.iter().map(|heading| one_line(heading)).collect()];
    for row in &table.rows {
        let lines = |cell: &Cell| match cell {
            Cell::List(_) | Cell::Items(_) => cell.lines().into_iter().map(one_line).collect(),
            _ => vec![shown(lang, cell, one_line)],
        };
        let cells: Vec<Vec<String>> = row.iter().map(lines).collect();
        let line = |line: usize| cells.iter().map(|cell| cell.get(line).cloned().unwrap_or_default()).collect();
        rows.extend((0..cells.iter().map(Vec::len).max().unwrap_or(0)).map(line));
    }
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table.headings.len()).map(width).collect();
    rows.insert(1, widths.iter().map(|width| "-".repeat(*width)).collect());

    let is_numeric = table.numeric_columns();
    let padded = |(column, text): (usize, &String)| match (is_numeric[column], widths[column]) {
        (true, width) => format!("{text:>width$}"),
        (false, width) => format!("{text:<width$}"),
    };
    let line =
        |row: &Vec<String>| row.iter().enumerate().map(padded).collect::<Vec<_>>().join("  ").trim_end().to_owned();
    rows.iter().map(line).collect()
}

//! Splits text into rows of cells, by whichever separator sets the most item names apart.

use crate::format::item_name::{NameIndex, Named};
use crate::format::records::{self, Record, SEPARATORS};

/// Enough rows to get past any title.
const SAMPLE: usize = 200;

pub struct Row<'a> {
    pub line: usize,
    /// The row as it stands in the file.
    pub raw: &'a str,
    pub cells: Vec<Cell>,
    /// A quote that is never closed swallows the lines after it.
    pub has_unclosed_quote: bool,
}

#[derive(Clone, Default)]
pub struct Cell {
    pub text: String,
    pub named: Option<Named>,
}

impl Row<'_> {
    pub fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| !cell.text.is_empty())
    }

    pub fn has_digits(&self) -> bool {
        self.raw.contains(|c: char| c.is_ascii_digit())
    }

    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }
}

/// Leaves out rows with nothing in them. Lines must end in `\n` alone.
pub fn split<'a>(names: &'a NameIndex, text: &'a str) -> impl Iterator<Item = Row<'a>> {
    let score = |separator: &u8| {
        let sample = rows(names, text, *separator).take(SAMPLE).filter(|row| row.cells.len() > 1);
        sample.fold((0, 0), |(named, split), row| {
            (named + usize::from(row.filled().any(|c| c.named.is_some())), split + 1)
        })
    };
    rows(names, text, SEPARATORS.into_iter().rev().max_by_key(score).unwrap_or(SEPARATORS[0]))
}

fn rows<'a>(names: &'a NameIndex, text: &'a str, separator: u8) -> impl Iterator<Item = Row<'a>> {
    records::split(text, separator).map(|Record { line, raw, cells, has_unclosed_quote }| {
        let cells = cells.into_iter().map(|text| Cell { named: names.find(&text), text }).collect();
        Row { line, raw, cells, has_unclosed_quote }
    })
}

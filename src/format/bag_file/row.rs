//! Decides what kind of row this is, and has it read as one.

use super::header::Header;
use super::rows::Row;
use super::{Entry, Problem, grid, is_numeric, is_total, item_named, table, typed};
use crate::format::item_name::NameIndex;

/// A row that can hold no stock, such as a title, a section heading or a total, gives nothing.
pub fn entries(names: &NameIndex, row: &Row, header: Option<&Header>, is_past_titles: bool) -> Vec<Entry> {
    let names_something = row.filled().any(|cell| cell.named.is_some());
    if !names_something && is_aside(row) {
        return Vec::new();
    }
    let only_cell = row.filled().next().filter(|_| row.filled().count() == 1);
    let entry = match header {
        Some(Header::Grid(headings)) if row.cells.len() > 1 => {
            return grid::entries(names, row, headings);
        }
        Some(Header::Table(columns)) if names_something && row.cells.len() > 1 => table::entry(names, row, columns),
        _ if names_something && only_cell.is_none() => table::entry(names, row, &[]),
        // Typed lines may have commas in their counts, or sit in one column of a sheet.
        _ => match typed::entry(names, only_cell.map_or(row.raw, |cell| &cell.text)) {
            Some(Err(Problem::UnknownName(_, None)))
                if !is_past_titles && only_cell.is_some() && ends_on_a_year(row) =>
            {
                None
            }
            Some(Err(Problem::UnknownName(..) | Problem::NoName)) if only_cell.is_none() => {
                unread(names, row, is_past_titles)
            }
            None => unread(names, row, is_past_titles),
            entry => entry,
        },
    };
    entry.into_iter().collect()
}

/// A comment, or a sum of the rows above.
fn is_aside(row: &Row) -> bool {
    let first = row.filled().next().map_or("", |cell| &cell.text);
    let is_comment =
        first.starts_with("//") || (first.starts_with('#') && !row.filled().any(|cell| is_numeric(&cell.text)));
    is_comment || is_total(row.raw)
}

fn ends_on_a_year(row: &Row) -> bool {
    let last_word = row.filled().last().and_then(|cell| cell.text.split_whitespace().next_back());
    last_word.and_then(|word| word.parse::<u32>().ok()).is_some_and(|year| (2000..2100).contains(&year))
}

/// Digits are reported, except above the data in a line about no item, where they are likely a date.
fn unread(names: &NameIndex, row: &Row, is_past_titles: bool) -> Option<Entry> {
    let has_count = row.filled().any(|cell| is_numeric(&cell.text));
    let may_hold_stock = has_count || (row.has_digits() && (is_past_titles || names.is_mentioned_in(row.raw)));
    let name = row.filled().find(|cell| !is_numeric(&cell.text)).map_or("", |cell| &cell.text);
    may_hold_stock.then(|| item_named(names, name, None).map(|item| (item, 0)))
}

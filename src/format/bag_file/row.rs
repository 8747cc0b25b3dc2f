//! The items and counts in one row.

use super::header::Header;
use super::rows::{Cell, Row};
use super::{Entry, Problem, counted, grid, is_numeric, is_total, item_named, typed};
use crate::format::item_name::{NameIndex, Named};
use crate::model::Item;

/// A row that can hold no stock, such as a title, a section heading or a total, gives nothing.
pub fn entries(
    names: &NameIndex,
    row: &Row,
    header: Option<&Header>,
    is_past_titles: bool,
) -> Vec<Entry> {
    let names_something = row.filled().any(|cell| cell.named.is_some());
    if !names_something && is_aside(row) {
        return Vec::new();
    }
    let only_cell = row.filled().next().filter(|_| row.filled().count() == 1);
    match header {
        Some(Header::Grid(headings)) if row.cells.len() > 1 => grid::entries(names, row, headings),
        _ if names_something && only_cell.is_none() => vec![table_entry(names, row, header)],
        // Typed lines may have commas in their counts, or sit in one column of a sheet.
        _ => {
            match typed::entry(names, only_cell.map_or(row.raw, |cell| &cell.text), is_past_titles)
            {
                Some(Err(Problem::UnknownName(..) | Problem::NoName)) | None
                    if only_cell.is_none() =>
                {
                    unknown_row(names, row, is_past_titles).map(Err).into_iter().collect()
                }
                entry => entry.into_iter().collect(),
            }
        }
    }
}

/// A comment, or a sum of the rows above.
fn is_aside(row: &Row) -> bool {
    let first = row.filled().next().map_or("", |cell| &cell.text);
    let is_comment = first.starts_with("//")
        || (first.starts_with('#') && !row.filled().any(|cell| is_numeric(&cell.text)));
    is_comment || is_total(row.raw)
}

fn unknown_row(names: &NameIndex, row: &Row, is_past_titles: bool) -> Option<Problem> {
    let has_count = row.filled().any(|cell| is_numeric(&cell.text));
    let may_hold_stock =
        has_count || (is_past_titles && row.raw.contains(|c: char| c.is_ascii_digit()));
    let name = row.filled().find(|cell| !is_numeric(&cell.text)).map_or("", |cell| &cell.text);
    item_named(names, name, None).err().filter(|_| may_hold_stock)
}

fn table_entry(names: &NameIndex, row: &Row, header: Option<&Header>) -> Entry {
    let item = row_item(names, row)?;
    let numbers: Vec<&Cell> = row.filled().filter(|cell| is_numeric(&cell.text)).collect();
    match (header, numbers.as_slice()) {
        // Extra cells may be a count that its own comma has split.
        (Some(Header::Table { count_column: Some(column), width }), _)
            if !overflows(row, *width) =>
        {
            counted(item, row.text(*column))
        }
        (_, [only]) => counted(item, &only.text),
        (_, []) => counted(
            item,
            row.filled().find(|cell| cell.named.is_none()).map_or("", |cell| &cell.text),
        ),
        _ => Err(Problem::SeveralCounts(item)),
    }
}

fn overflows(row: &Row, width: usize) -> bool {
    row.cells.iter().skip(width).any(|cell| !cell.text.is_empty())
}

/// A name may be whole in one cell, be repeated as an id, or have its colour in a column of its own.
fn row_item(names: &NameIndex, row: &Row) -> Result<Item, Problem> {
    let named = || row.filled().filter(|cell| cell.named.is_some());
    let Some(first) = named().find(|cell| !matches!(cell.named, Some(Named::Grade(_)))) else {
        let name = row.filled().find(|cell| cell.named.is_none() && !is_numeric(&cell.text));
        return item_named(names, name.map_or("", |cell| &cell.text), None);
    };
    let grade = named().find(|cell| matches!(cell.named, Some(Named::Grade(_))));
    let whole = |cell: &Cell| match (cell.named, grade) {
        (Some(Named::Base(_)), Some(grade)) => names.find(&format!("{} {}", cell.text, grade.text)),
        (named, _) => named,
    };
    let mut items = named().filter_map(|cell| {
        if let Some(Named::Item(item)) = whole(cell) { Some(item) } else { None }
    });
    let Some(item) = items.next() else { return item_named(names, &first.text, whole(first)) };
    items
        .find(|other| *other != item)
        .map_or(Ok(item), |other| Err(Problem::SeveralItems(item, other)))
}

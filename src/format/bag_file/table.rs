//! A row that holds one item and its count.

use super::header::{Column, count_column};
use super::rows::{Cell, Row};
use super::{Entry, Problem, counted, is_blank, is_numeric, item_named};
use crate::format::item_name::{NameIndex, Named, is_attribute};
use crate::model::{Item, Kind};

/// `columns` is empty where there is no header. A count left blank under its heading gives nothing.
pub fn entry(names: &NameIndex, row: &Row, columns: &[Column]) -> Option<Entry> {
    let column = |at: usize| columns.get(at).copied().unwrap_or(Column::Other);
    let may_be_count = |(at, cell): &(usize, &Cell)| {
        is_numeric(&cell.text) && !matches!(column(*at), Column::Need | Column::Tier | Column::Refinement)
    };
    let numbers: Vec<(usize, &Cell)> = row.cells.iter().enumerate().filter(may_be_count).collect();
    let headed = count_column(columns).filter(|at| !spills(row, columns, *at));
    let item = match item(names, row, columns) {
        Ok(item) => item,
        Err(problem) => return Some(Err(problem)),
    };
    Some(match (headed, numbers.as_slice()) {
        (Some(at), _) if is_blank(row.text(at)) && numbers.iter().all(|(other, _)| *other < at) => {
            return None;
        }
        (Some(at), _) => counted(item, row.text(at)),
        (None, [(_, only)]) => counted(item, &only.text),
        (None, []) => counted(
            item,
            row.filled().find(|cell| cell.named.is_none() && !is_numeric(&cell.text)).map_or("", |cell| &cell.text),
        ),
        (None, _) => Err(Problem::SeveralCounts(item)),
    })
}

/// Whether the count's own comma may have split it, pushing digits past the header or into the notes.
fn spills(row: &Row, columns: &[Column], count: usize) -> bool {
    let next = row.text(count + 1);
    let is_thousands = next.len() == 3 && is_numeric(next) && row.raw.contains(&format!("{},{next}", row.text(count)));
    let is_past_header = row.cells.iter().skip(columns.len()).any(|cell| !cell.text.is_empty());
    is_past_header || (is_thousands && (next.starts_with('0') || columns.get(count + 1) == Some(&Column::Note)))
}

/// A name may be whole in one cell, be repeated as an id, or have its colour, tier and refinement in
/// columns of their own.
fn item(names: &NameIndex, row: &Row, columns: &[Column]) -> Result<Item, Problem> {
    let mut cells = row.filled().filter(|cell| !matches!(cell.named, None | Some(Named::Grade(_)))).peekable();
    let Some(first) = cells.peek().copied() else {
        let name = row.filled().find(|cell| cell.named.is_none() && !is_numeric(&cell.text));
        return item_named(names, name.map_or("", |cell| &cell.text), None);
    };
    let completed = |cell: &Cell| {
        let (base, is_whole) = match cell.named? {
            Named::Item(item) => (item.base, true),
            Named::Base(base) => (base, false),
            other => return Some(other),
        };
        let is_gear = names.rules.catalogue.base(base).kind == Kind::Gear;
        let part = |(at, other): (usize, &Cell)| match columns.get(at) {
            _ if is_blank(&other.text) => None,
            Some(Column::Tier) if is_gear && is_numeric(&other.text) => Some(format!("tier {}", other.text)),
            Some(Column::Refinement) if is_gear && is_numeric(&other.text) => Some(format!("+{}", other.text)),
            Some(Column::Tier | Column::Refinement) if is_gear => Some(other.text.clone()),
            _ if is_gear && is_attribute(&other.text) => Some(other.text.clone()),
            _ => (!is_whole && matches!(other.named, Some(Named::Grade(_)))).then(|| other.text.clone()),
        };
        let parts: Vec<String> = row.cells.iter().enumerate().filter_map(part).collect();
        // A name that gives its own tier or refinement is complete already.
        let is_complete = matches!(cell.named, Some(Named::Item(item)) if item != item.plain());
        if is_complete || parts.is_empty() {
            cell.named
        } else {
            names.find(&format!("{} {}", cell.text, parts.join(" ")))
        }
    };
    let mut items =
        cells.filter_map(|cell| if let Some(Named::Item(item)) = completed(cell) { Some(item) } else { None });
    let Some(item) = items.next() else { return item_named(names, row.raw, completed(first)) };
    items.find(|other| *other != item).map_or(Ok(item), |other| Err(Problem::SeveralItems(item, other)))
}

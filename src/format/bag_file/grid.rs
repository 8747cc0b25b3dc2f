//! A row of a grid of materials by colour, whichever way round.

use super::header::Column;
use super::rows::{Cell, Row};
use super::{Entry, Problem, counted, is_blank, is_numeric, item_named, parse_count};
use crate::format::item_name::{NameIndex, Named};
use crate::model::Item;

pub fn entries(names: &NameIndex, row: &Row, headings: &[Cell]) -> Vec<Entry> {
    let blank = Cell::default();
    // A grid copied without its corner cell has its headings one column early.
    let corner = (headings[0].named.is_some() && row.cells[0].named.is_some()).then_some(&blank);
    let columns =
        || row.cells.iter().zip(corner.into_iter().chain(headings).chain(std::iter::repeat(&blank))).enumerate();
    let labels = || {
        columns()
            .filter(|(_, (cell, heading))| heading.named.is_none() && !cell.text.is_empty() && !is_numeric(&cell.text))
    };
    let label = labels().find(|(_, (cell, _))| cell.named.is_some()).or_else(|| labels().next());
    let (label_column, label) = label.map_or((0, &blank), |(column, (cell, _))| (column, cell));

    let mut entries: Vec<Entry> = Vec::new();
    for (column, (cell, heading)) in columns().filter(|(_, (cell, _))| !is_blank(&cell.text)) {
        // A number under a misspelt colour must not go unnoticed.
        let is_aside = || {
            column <= label_column
                || !is_numeric(&cell.text)
                || !matches!(Column::of(heading), Column::Other | Column::Stock | Column::Count)
        };
        if heading.named.is_none() && is_aside() {
            continue;
        }
        let is_zero = cell.text != "000" && parse_count(&cell.text) == Ok(0);
        let is_counted = |item: Item| {
            !is_zero
                && entries
                    .iter()
                    .any(|entry| entry.as_ref().is_ok_and(|(earlier, count)| *earlier == item && *count > 0))
        };
        let entry = match item(names, label, heading) {
            Err(Problem::Impossible(_)) if is_zero => continue,
            // Two numbers for one item are have and need, or one count split at its comma.
            Ok(item) if heading.named.is_none() || is_counted(item) => Err(Problem::SeveralCounts(item)),
            item => item.and_then(|item| counted(item, &cell.text)),
        };
        if entry.is_ok() || !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    let is_doubtful = |item: &Item| entries.contains(&Err(Problem::SeveralCounts(*item)));
    entries.iter().filter(|entry| !entry.as_ref().is_ok_and(|(item, _)| is_doubtful(item))).cloned().collect()
}

fn item(names: &NameIndex, label: &Cell, heading: &Cell) -> Result<Item, Problem> {
    let name = format!("{} {}", label.text, heading.text);
    match (label.named, heading.named) {
        // An item with no grade, such as a currency, may stand under any colour.
        (Some(Named::Item(item)), _) | (_, Some(Named::Item(item))) => Ok(item),
        (None, _) => item_named(names, &label.text, None),
        _ => item_named(names, name.trim(), names.find(&name)),
    }
}

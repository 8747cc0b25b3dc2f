//! A row of a grid of materials by colour, whichever way round.

use super::rows::{Cell, Row};
use super::{Entry, Problem, counted, is_numeric, is_total, item_named, parse_count};
use crate::format::item_name::{NameIndex, Named, words};

/// Headings of columns whose numbers are not stock, as [`words`] gives them.
const NOTE_WORDS: [&str; 8] =
    ["note", "nota", "obs", "observacao", "observacoe", "comment", "comentario", "id"];

pub fn entries(names: &NameIndex, row: &Row, headings: &[Cell]) -> Vec<Entry> {
    let blank = Cell::default();
    let columns =
        || row.cells.iter().zip(headings.iter().chain(std::iter::repeat(&blank))).enumerate();
    let labels = || {
        columns().filter(|(_, (cell, heading))| {
            heading.named.is_none() && !cell.text.is_empty() && !is_numeric(&cell.text)
        })
    };
    let label = labels().find(|(_, (cell, _))| cell.named.is_some()).or_else(|| labels().next());
    let (label_column, label) = label.map_or((0, &blank), |(column, (cell, _))| (column, cell));

    let mut entries: Vec<Entry> = Vec::new();
    for (column, (cell, heading)) in
        columns().filter(|(_, (cell, _))| !matches!(cell.text.as_str(), "" | "-" | "–" | "—"))
    {
        let is_note = || {
            is_total(&heading.text)
                || words(&heading.text).iter().any(|word| NOTE_WORDS.contains(&word.as_str()))
        };
        // A number under a misspelt colour must not go unnoticed.
        if heading.named.is_none()
            && (column <= label_column || !is_numeric(&cell.text) || is_note())
        {
            continue;
        }
        let entry = match item(names, label, heading) {
            Err(Problem::Impossible(_)) if parse_count(&cell.text) == Ok(0) => continue,
            Ok(item) if heading.named.is_none() => Err(Problem::SeveralCounts(item)),
            item => item.and_then(|item| counted(item, &cell.text)),
        };
        if entry.is_ok() || !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    entries
}

fn item(names: &NameIndex, label: &Cell, heading: &Cell) -> Result<crate::model::Item, Problem> {
    let name = format!("{} {}", label.text, heading.text);
    match (label.named, heading.named) {
        // An item with no grade, such as a currency, may stand under any colour.
        (Some(Named::Item(item)), _) | (_, Some(Named::Item(item))) => Ok(item),
        (None, _) => item_named(names, &label.text, None),
        _ => item_named(names, name.trim(), names.find(&name)),
    }
}

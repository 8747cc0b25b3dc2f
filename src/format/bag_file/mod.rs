//! Bags as people save or type them: a table, a grid of materials by colour, typed lines, or JSON.

mod grid;
mod header;
mod json;
mod row;
mod rows;
mod table;
mod typed;

use std::collections::BTreeMap;

use header::Header;

use super::count::{self, CountError};
use super::file_kind::FileKind;
use super::item_name::{NameIndex, Named};
use super::records;
use super::syntax::SyntaxFault;
use super::typing::{is_blank, is_numeric, is_total, parse_count};
use super::upload::{Upload, UploadError};
use crate::model::{BaseId, Item, Lang, Ruleset, limits};

/// Why none of a file can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    NoItems,
    Upload(UploadError),
    BadJson(SyntaxFault),
    JsonList,
    Misplaced(FileKind),
    /// The names of two tabs of a workbook that both hold stock.
    SeveralTabs(String, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Count(Item, String, CountError),
    NoCount(Item),
    SeveralCounts(Item),
    SeveralItems(Item, Item),
    WhichGrade(BaseId),
    Impossible(Item),
    /// With the nearest item, and the language of its name that is near.
    UnknownName(String, Option<(Item, Lang)>),
    NoName,
    UnclosedQuote,
    TooLong,
}

impl Problem {
    fn may_be_a_title(&self) -> bool {
        use Problem::*;
        matches!(self, UnknownName(_, None) | NoName | NoCount(_) | Count(_, _, CountError::NotANumber))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The good lines, added up. A count of zero is kept, since it may be meant to empty a slot.
    pub counts: BTreeMap<Item, u64>,
    /// Each with its line number.
    pub problems: Vec<(usize, Problem)>,
}

impl Reading {
    /// Whether reading stopped at the limit on faults, before the end of the file.
    pub fn gave_up(&self) -> bool {
        self.problems.len() >= limits::FAULTS
    }

    /// A tier or a refinement names one particular piece, so it needs no count.
    fn count_lone_pieces(&mut self) {
        for (line, problem) in std::mem::take(&mut self.problems) {
            match problem {
                Problem::NoCount(piece) if piece != piece.plain() => self.record(line, Ok((piece, 1))),
                problem => self.problems.push((line, problem)),
            }
        }
    }

    fn record(&mut self, line: usize, entry: Entry) {
        let total = entry.and_then(|(item, count)| {
            let total = count + self.counts.get(&item).unwrap_or(&0);
            let over = |error| Problem::Count(item, total.to_string(), error);
            count::within(total, limits::STOCK).map(|total| (item, total)).map_err(over)
        });
        match total {
            Ok((item, total)) => _ = self.counts.insert(item, total),
            Err(problem) if !self.gave_up() => self.problems.push((line, problem)),
            Err(_) => {}
        }
    }
}

type Entry = Result<(Item, u64), Problem>;

/// Of a workbook, the one tab that holds stock is read.
pub fn read(rules: &Ruleset, file: &Upload) -> Result<Reading, FileError> {
    let (names, tabs) = (NameIndex::new(rules), file.tabs_of_known_names().map_err(FileError::Upload)?);
    let mut readings: Vec<_> = tabs.into_iter().map(|tab| (read_tab(&names, &tab.text), tab.name)).collect();
    let holds_stock = |reading: &Result<Reading, FileError>| reading.as_ref().is_ok_and(|read| !read.counts.is_empty());
    readings.sort_by_key(|(reading, _)| (!holds_stock(reading), *reading == Err(FileError::NoItems)));
    if let [(_, Some(first)), (reading, Some(second)), ..] = &readings[..]
        && holds_stock(reading)
    {
        return Err(FileError::SeveralTabs(first.clone(), second.clone()));
    }
    readings.into_iter().next().map_or(Err(FileError::NoItems), |(reading, _)| reading)
}

fn read_tab(names: &NameIndex, text: &str) -> Result<Reading, FileError> {
    let text = records::with_plain_line_ends(text);
    let reading = read_text(names, &text);
    // A stock sheet may have a recipe sheet's headings, so what reads as a bag is one.
    let is_mostly_read = reading.as_ref().is_ok_and(|reading| reading.counts.len() >= reading.problems.len());
    match FileKind::of(&text) {
        Some(FileKind::RecipeSheet) if is_mostly_read => reading,
        Some(FileKind::Bag) | None => reading,
        Some(kind) => Err(FileError::Misplaced(kind)),
    }
}

fn read_text(names: &NameIndex, text: &str) -> Result<Reading, FileError> {
    let is_array = text.trim_start().starts_with('[') && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    if is_array {
        return Err(FileError::JsonList);
    }
    if text.trim_start().starts_with('{') {
        return json::read(names, text);
    }

    let mut reading = Reading::default();
    let mut header = None;
    for row in rows::split(names, text) {
        if reading.gave_up() {
            break;
        }
        if row.has_unclosed_quote {
            reading.record(row.line, Err(Problem::UnclosedQuote));
        } else if row.raw.len() > limits::ROW {
            reading.record(row.line, Err(Problem::TooLong));
        } else if let Some(found) = Header::of(&row, header.is_some() || !reading.counts.is_empty()) {
            // What stands above the first header and holds no stock is a title.
            if header.is_none() && reading.counts.is_empty() {
                reading.problems.retain(|(_, problem)| !problem.may_be_a_title());
            }
            header = Some(found);
        } else {
            let is_past_titles = header.is_some() || !reading.counts.is_empty();
            for entry in row::entries(names, &row, header.as_ref(), is_past_titles) {
                reading.record(row.line, entry);
            }
        }
    }
    // Under a header, the number beside a piece may be in a column of needs.
    if header.is_none() && !reading.gave_up() {
        reading.count_lone_pieces();
    }
    if header.is_none() && reading == Reading::default() { Err(FileError::NoItems) } else { Ok(reading) }
}

/// The item that a name stands for, given what the index made of it.
fn item_named(names: &NameIndex, text: &str, named: Option<Named>) -> Result<Item, Problem> {
    match named {
        Some(Named::Item(item)) => Ok(item),
        Some(Named::Base(base)) => Err(Problem::WhichGrade(base)),
        Some(Named::Impossible(item)) => Err(Problem::Impossible(item)),
        Some(Named::Grade(_)) | None if text.is_empty() => Err(Problem::NoName),
        Some(Named::Grade(_)) | None => Err(Problem::UnknownName(text.to_owned(), names.nearest(text))),
    }
}

fn counted(item: Item, text: &str) -> Entry {
    if text.is_empty() {
        return Err(Problem::NoCount(item));
    }
    parse_count(text).map(|count| (item, count)).map_err(|error| Problem::Count(item, text.to_owned(), error))
}

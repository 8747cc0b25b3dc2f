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
use super::item_name::{NameIndex, Named, words};
use crate::model::{BaseId, Item, Ruleset, limits};

/// Why none of a file can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    NoItems,
    /// The JSON reader's own words.
    BadJson(String),
    /// A backup of characters, where one bag was expected.
    IsBackup,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Count(Item, String, CountError),
    NoCount(Item),
    SeveralCounts(Item),
    SeveralItems(Item, Item),
    WhichGrade(BaseId),
    Impossible(Item),
    /// With the nearest item, and whether it is its Portuguese name that is near.
    UnknownName(String, Option<(Item, bool)>),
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

pub fn read(rules: &Ruleset, text: &str) -> Result<Reading, FileError> {
    let names = NameIndex::new(rules);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_array = text.trim_start().starts_with('[') && serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok();
    if is_array || text.trim_start().starts_with('{') {
        return json::read(&names, &text);
    }

    let mut reading = Reading::default();
    let mut header = None;
    for row in rows::split(&names, &text) {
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
            for entry in row::entries(&names, &row, header.as_ref(), is_past_titles) {
                reading.record(row.line, entry);
            }
        }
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

/// A count, with the "x" that people put before or after one.
fn parse_count(text: &str) -> Result<u64, CountError> {
    let is_times = |c: char| matches!(c, 'x' | 'X' | '×');
    count::parse(text.strip_prefix(is_times).or_else(|| text.strip_suffix(is_times)).unwrap_or(text), limits::STOCK)
}

/// Whether the text is meant as a count, be it a good one or not.
fn is_numeric(text: &str) -> bool {
    parse_count(text) != Err(CountError::NotANumber)
}

fn is_blank(text: &str) -> bool {
    matches!(text, "" | "-" | "–" | "—")
}

/// Whether the text's only words say that it sums others up.
fn is_total(text: &str) -> bool {
    const WORDS: [&str; 7] = ["total", "totai", "subtotal", "soma", "sum", "geral", "grand"];
    let labels: Vec<String> = words(text).into_iter().filter(|word| !is_numeric(word)).collect();
    !labels.is_empty() && labels.iter().all(|word| WORDS.contains(&word.as_str()))
}

fn counted(item: Item, text: &str) -> Entry {
    if text.is_empty() {
        return Err(Problem::NoCount(item));
    }
    parse_count(text).map(|count| (item, count)).map_err(|error| Problem::Count(item, text.to_owned(), error))
}

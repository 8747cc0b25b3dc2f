//! The cells of one row, read by what their columns hold. A wrong one is a fault, and counts as empty.

use super::draft::{Draft, Figures};
use super::header::{Header, Shape};
use super::heading::Role;
use super::{Place, Problem};
use crate::format::count::{self, CountError};
use crate::format::item_name::words;
use crate::format::records::Record;
use crate::format::typing::{is_blank, is_numeric, parse_count};
use crate::model::limits;

/// An amount that nobody has published.
pub const UNKNOWN: &str = "?";

pub struct Cells<'a> {
    pub header: &'a Header,
    pub record: &'a Record<'a>,
}

impl Cells<'_> {
    pub fn row(&self) -> usize {
        self.record.line
    }

    pub fn at(&self, column: usize) -> Option<&str> {
        self.record.cells.get(column).map(String::as_str).filter(|text| !is_blank(text))
    }

    pub fn text(&self, role: Role) -> Option<&str> {
        self.at(self.header.column(role)?)
    }

    pub fn place(&self, role: Role) -> Place {
        self.header.column(role).map_or(Place::Row(self.row()), |column| self.header.place(self.row(), column))
    }

    /// The headings again, a comment, or a sum of the rows above.
    pub fn is_aside(&self, draft: &mut Draft) -> bool {
        let mut filled = self.record.cells.iter().filter(|text| !is_blank(text));
        let Some(first) = filled.next() else { return true };
        let label = words(first);
        if label.first().is_some_and(|word| ["total", "totai", "subtotal"].contains(&word.as_str())) {
            if label.len() > 1 {
                draft.warn(Place::Row(self.row()), Problem::TakenAsTotal(first.clone()));
            }
            return true;
        }
        let is_comment = first.starts_with("//") || first.starts_with('#') && !filled.any(|text| is_numeric(text));
        is_comment || self.record.cells.starts_with(&self.header.headings)
    }

    /// A number under no heading is most often one that its own comma has split.
    pub fn check_unread(&self, draft: &mut Draft) {
        let header = self.header;
        let lacks_count = header.shape == Shape::Long && !header.has(Role::Count);
        for (column, text) in self.record.cells.iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            match header.roles.get(column) {
                None | Some(Role::Unheaded) if is_numeric(text) => {
                    draft.fail(header.place(self.row(), column), Problem::Unheaded(text.clone()));
                }
                Some(Role::Other) if lacks_count && is_numeric(text) => {
                    draft.fail(header.place(header.line, column), Problem::MayBeTheCount);
                }
                _ => {}
            }
        }
    }

    fn number<T>(&self, column: usize, read: impl Fn(&str) -> Result<T, CountError>, draft: &mut Draft) -> Option<T> {
        let text = self.at(column)?;
        let fail = |error| draft.fail(self.header.place(self.row(), column), Problem::Number(text.to_owned(), error));
        read(text).map_err(fail).ok()
    }

    /// Within it, nothing for an amount that is unknown.
    pub fn amount(&self, column: usize, draft: &mut Draft) -> Option<Option<u64>> {
        self.number(column, |text| if text == UNKNOWN { Ok(None) } else { whole(text).map(Some) }, draft)
    }

    pub fn count(&self, draft: &mut Draft) -> Option<u64> {
        let read = |text: &str| whole(text).and_then(above_zero);
        self.number(self.header.column(Role::Count)?, read, draft)
    }

    pub fn figures(&self, draft: &mut Draft) -> Figures {
        let mut figure = |role: Role, read: fn(&str) -> Result<f64, CountError>| {
            Some((self.number(self.header.column(role)?, read, draft)?, self.place(role)))
        };
        Figures {
            level: figure(Role::Level, level),
            hours: figure(Role::Hours, hours),
            per_day: figure(Role::PerDay, runs_a_day),
        }
    }
}

/// In a recipe, "2 m" is likelier metres than millions.
fn whole(text: &str) -> Result<u64, CountError> {
    if text.ends_with('m') { Err(CountError::NotANumber) } else { parse_count(text) }
}

fn above_zero(count: u64) -> Result<u64, CountError> {
    const ONE_IN_HUNDREDTHS: u64 = 100;
    if count == 0 { Err(CountError::Under(ONE_IN_HUNDREDTHS)) } else { Ok(count) }
}

/// Some games count from level 0.
fn level(text: &str) -> Result<f64, CountError> {
    count::parse(text, limits::LEVEL.into()).map(|level| level.max(1) as f64)
}

/// `1,5`, `1.5` or `1:30`, with or without an `h`.
fn hours(text: &str) -> Result<f64, CountError> {
    let text = text.trim_end_matches(['h', 'H', ' ']);
    if text.contains(char::is_alphabetic) {
        Err(CountError::NotANumber)
    } else if text.contains(':') {
        let mut parts = text.splitn(3, ':').zip([1.0, 60.0, 3600.0]);
        parts.try_fold(0.0, |hours, (part, share)| Ok(hours + count::parse(part, limits::GOAL)? as f64 / share))
    } else {
        decimal(text)
    }
}

/// As in any count, `1.500` is whole.
fn runs_a_day(text: &str) -> Result<f64, CountError> {
    match whole(text) {
        Err(CountError::NotWhole) if decimal(text)? < 0.01 => Err(CountError::Under(1)),
        Err(CountError::NotWhole) => decimal(text),
        runs => runs.and_then(above_zero).map(|runs| runs as f64),
    }
}

fn decimal(text: &str) -> Result<f64, CountError> {
    match [".", ","].map(|mark| count::parse_decimal(text, mark)) {
        [Ok(one), Ok(other)] if one != other => Err(CountError::Ambiguous),
        [Ok(number), _] if number > limits::STOCK as f64 => Err(CountError::Over(limits::STOCK)),
        [reading, _] => reading,
    }
}

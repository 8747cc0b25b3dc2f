//! The cells of one row, read by what their columns hold. A wrong one is a fault, and counts as empty.

use super::draft::{Draft, Figures};
use super::header::{Header, Role};
use super::{Place, Problem};
use crate::format::count::{self, CountError};
use crate::format::records::Record;
use crate::format::typing::{is_blank, is_numeric, is_total, parse_count};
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
    pub fn is_aside(&self) -> bool {
        let mut filled = self.record.cells.iter().filter(|text| !is_blank(text));
        let Some(first) = filled.next() else { return true };
        let is_comment = first.starts_with("//") || first.starts_with('#') && !filled.any(|text| is_numeric(text));
        is_comment || self.record.cells == self.header.headings || is_total(first) && is_total(self.record.raw)
    }

    /// A number under no heading is most often one that its own comma has split.
    pub fn check_unheaded(&self, draft: &mut Draft) {
        for (column, text) in self.record.cells.iter().enumerate() {
            if self.header.roles.get(column).is_none_or(|role| *role == Role::Unheaded) && is_numeric(text) {
                draft.fail(self.header.place(self.row(), column), Problem::Unheaded(text.clone()));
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
        self.number(column, |text| if text == UNKNOWN { Ok(None) } else { parse_count(text).map(Some) }, draft)
    }

    pub fn count(&self, draft: &mut Draft) -> Option<u64> {
        let read = |text: &str| parse_count(text).and_then(|count| at_least_one(count, count));
        self.number(self.header.column(Role::Count)?, read, draft)
    }

    pub fn figures(&self, draft: &mut Draft) -> Figures {
        let mut figure = |role: Role, read: fn(&str) -> Result<f64, CountError>| {
            Some((self.number(self.header.column(role)?, read, draft)?, self.place(role)))
        };
        [figure(Role::Level, level), figure(Role::Hours, hours), figure(Role::PerDay, runs_a_day)]
    }
}

fn at_least_one<T>(count: u64, value: T) -> Result<T, CountError> {
    if count == 0 { Err(CountError::Under(100)) } else { Ok(value) }
}

/// Some games count from level 0.
fn level(text: &str) -> Result<f64, CountError> {
    count::parse(text, limits::LEVEL.into()).map(|level| level.max(1) as f64)
}

/// `1,5`, `1.5` or `1:30`, with or without an `h`.
fn hours(text: &str) -> Result<f64, CountError> {
    let text = text.trim_end_matches(['h', 'H', ' ']);
    if text.contains(':') {
        let mut parts = text.splitn(3, ':').zip([1.0, 60.0, 3600.0]);
        return parts
            .try_fold(0.0, |hours, (part, share)| Ok(hours + count::parse(part, limits::GOAL)? as f64 / share));
    }
    match [".", ","].map(|mark| count::parse_decimal(text, mark)) {
        [Ok(one), Ok(other)] if one != other => Err(CountError::Ambiguous),
        [Ok(hours), _] if hours > limits::STOCK as f64 => Err(CountError::Over(limits::STOCK)),
        [reading, _] => reading,
    }
}

/// As in any count, `1.500` is whole.
fn runs_a_day(text: &str) -> Result<f64, CountError> {
    match parse_count(text) {
        Err(CountError::NotWhole) => {
            hours(text).and_then(|runs| if runs < 0.01 { Err(CountError::Under(1)) } else { Ok(runs) })
        }
        whole => whole.and_then(|runs| at_least_one(runs, runs as f64)),
    }
}

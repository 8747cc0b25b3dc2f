//! A number as it is being typed. A bad entry leaves the value as it was before the typing began.

use crate::api::typed::count::{self, CountError};
use crate::i18n::Lang;
use crate::model::{Habit, limits};

/// What a field takes. Those with decimals count in hundredths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accepts {
    Whole {
        least: u64,
        most: u64,
    },
    /// A count in a bag, which `+120` and `-30` adjust.
    Stock,
    Decimal {
        least: u64,
        most: u64,
    },
    Hours {
        least: u64,
        most: u64,
    },
}

impl Accepts {
    pub fn up_to(most: u64) -> Self {
        Self::Whole { least: 0, most }
    }

    /// Nothing for an empty field.
    pub fn read(self, lang: Lang, text: &str) -> Result<Option<u64>, CountError> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        Ok(Some(match self {
            Self::Whole { least, most } => match count::parse(text, most)? {
                count if count < least => return Err(CountError::Under(least * Habit::ONE)),
                count => count,
            },
            Self::Stock => count::parse(text, limits::STOCK)?,
            Self::Decimal { least, most } => count::parse_hundredths(text, lang.decimal_mark(), (least, most))?,
            Self::Hours { least, most } => count::parse_hours(text, lang.decimal_mark(), (least, most))?,
        }))
    }

    pub fn has_decimals(self) -> bool {
        matches!(self, Self::Decimal { .. } | Self::Hours { .. })
    }

    pub fn written(self, lang: Lang, value: Option<u64>) -> String {
        let places = if self.has_decimals() { 2 } else { 0 };
        value.map(|value| lang.fixed_point(value, places)).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TypedNumber {
    pub text: String,
    pub error: Option<CountError>,
    /// What the text stands for, or what stands while it is bad.
    pub value: Option<u64>,
    /// What an adjustment comes to. It counts only once the field is left, since `+1` is on the way to `+120`.
    pub adjusted: Option<u64>,
    before: Option<u64>,
    /// What a sign alone adjusts.
    start: u64,
}

impl TypedNumber {
    /// The text has no thousands marks, since deleting a digit of "45.000" would leave 45.
    pub fn begin(lang: Lang, accepts: Accepts, value: Option<u64>) -> Self {
        let text = accepts.written(lang, value).replace(lang.thousands_mark(), "");
        Self { text, error: None, value, adjusted: None, before: value, start: value.unwrap_or(0) }
    }

    /// Part of the value is a guess, which an adjustment takes the place of.
    pub fn without_guess(self, guessed: i64) -> Self {
        Self { start: self.start.saturating_add_signed(-guessed), ..self }
    }

    pub fn typed(&self, lang: Lang, accepts: Accepts, text: String) -> Self {
        if let Some(sum) = Self::sum(self.start, &text).filter(|_| accepts == Accepts::Stock) {
            return Self { text, error: sum.err(), value: self.before, adjusted: sum.ok(), ..*self };
        }
        let read = accepts.read(lang, &text);
        let is_required = matches!(accepts, Accepts::Whole { least: 1.., .. });
        let value = match read {
            Ok(value) if value.is_some() || !is_required => value,
            _ => self.before,
        };
        Self { text, error: read.err(), value, adjusted: None, ..*self }
    }

    /// Nothing unless the text is a sign and a count, alone or after another count.
    fn sum(start: u64, text: &str) -> Option<Result<u64, CountError>> {
        let (at, sign) = text.match_indices(['+', '-', '−']).next()?;
        let count = |text: &str, if_empty: u64| {
            if text.trim().is_empty() { Ok(if_empty) } else { count::parse(text, limits::STOCK) }
        };
        let start = count(&text[..at], start).ok()?;
        Some(count(&text[at + sign.len()..], 0).and_then(|change| match sign {
            "+" => count::within(start + change, limits::STOCK),
            _ => start.checked_sub(change).ok_or(CountError::Negative),
        }))
    }
}

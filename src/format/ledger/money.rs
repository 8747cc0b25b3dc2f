//! Amounts of money, with either decimal mark.

use super::fault::Problem;
use super::field::Field;
use crate::model::ledger::Money;
use crate::model::limits;

const MARKS: [char; 2] = ['.', ','];
const SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];

pub enum Slip {
    NotMoney(String),
    MarkIsBoth(String, u64),
}

impl Slip {
    pub fn in_field(self, field: Field) -> Problem {
        match self {
            Self::NotMoney(text) => Problem::NotMoney(field, text),
            Self::MarkIsBoth(text, line) => Problem::MarkIsBoth(text, line),
        }
    }
}

/// Amounts have at most two decimals, so a mark before three digits parts thousands. A file that uses one mark for
/// both shows that it has three after all.
#[derive(Default)]
pub struct MoneyReader {
    /// For each mark, the first line on which it parted decimals, and the first on which it parted thousands.
    seen: [[Option<u64>; 2]; 2],
}

impl MoneyReader {
    pub fn read(&mut self, text: &str, line: u64) -> Result<Money, Slip> {
        let (amount, uses) = parsed(text).ok_or_else(|| Slip::NotMoney(text.to_owned()))?;
        for (purpose, mark) in uses.into_iter().enumerate().filter_map(|(purpose, mark)| Some((purpose, mark?))) {
            self.seen[mark][purpose].get_or_insert(line);
            if let Some(other) = self.seen[mark][1 - purpose] {
                return Err(Slip::MarkIsBoth(text.to_owned(), other));
            }
        }
        Ok(amount)
    }
}

/// For an amount that stands alone.
pub fn read(text: &str) -> Option<Money> {
    parsed(text.trim()).map(|(amount, _)| amount)
}

/// With the positions among the marks of its decimal mark and of its mark of thousands.
fn parsed(text: &str) -> Option<(Money, [Option<usize>; 2])> {
    let bracketed = text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
    let unsigned = bracketed.unwrap_or(text);
    let (sign, digits) = unsigned.split_at(unsigned.find(|letter: char| letter.is_ascii_digit())?);
    let is_negative = match sign.trim_matches(|letter| "R$€£".contains(letter) || SPACES.contains(&letter)) {
        "" | "+" => bracketed.is_some(),
        "-" | "−" if bracketed.is_none() => true,
        _ => return None,
    };
    let mark_in = |text: &str| MARKS.iter().position(|mark| text.contains(*mark));
    let (whole, decimals, decimal_mark) = match digits.rfind(MARKS) {
        Some(at) if digits.len() - at != 4 || ungrouped(digits).is_none() => {
            (&digits[..at], &digits[at + 1..], mark_in(&digits[at..]))
        }
        _ => (digits, "", None),
    };
    let (cents, finer) = decimals.split_at_checked(decimals.len().min(2))?;
    if !cents.bytes().all(|byte| byte.is_ascii_digit()) || finer.bytes().any(|byte| byte != b'0') {
        return None;
    }
    let cents = cents.bytes().chain([b'0'; 2]).take(2).fold(0, |sum, digit| sum * 10 + Money::from(digit - b'0'));
    let amount = ungrouped(whole).filter(|whole| *whole <= limits::STOCK as Money)? * 100 + cents;
    let marks = [decimal_mark, mark_in(whole)];
    (marks[0].is_none() || marks[0] != marks[1]).then_some((if is_negative { -amount } else { amount }, marks))
}

/// Digits alone, or in threes with one mark or space between.
fn ungrouped(text: &str) -> Option<Money> {
    let Some(mark) = text.chars().find(|letter| !letter.is_ascii_digit()) else { return text.parse().ok() };
    let mut groups = text.split(Some(mark).filter(|mark| MARKS.contains(mark) || SPACES.contains(mark))?);
    let number = |group: &str| group.parse::<Money>().ok().filter(|_| group.bytes().all(|byte| byte.is_ascii_digit()));
    let first = groups.next().filter(|first| first.len() <= 3 && !first.starts_with('0')).and_then(number)?;
    groups.try_fold(first, |sum, group| sum.checked_mul(1000)?.checked_add(number(group).filter(|_| group.len() == 3)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn money_reads_as_people_and_databases_write_it() {
        for text in ["1234.5", "1234,50", "1.234,50", "1,234.50", "R$ 1.234,5", "+1 234,50", "1234.5000", "1234.500"] {
            assert_eq!(read(text), Some(123_450), "{text}");
        }
        for text in ["-1.000", "−1,000", "(1000)", "-R$ 1.000,00", "R$ -1000"] {
            assert_eq!(read(text), Some(-100_000), "{text}");
        }
        for text in
            ["", "-", "1.2.3", "0.125", "1,23,456", "1.000.50", "1e5", "12k", ".5", "1.-5", "(-1)", "1000000000001"]
        {
            assert_eq!(read(text), None, "{text}");
        }
    }
}

//! What people type in the cells of any table.

use super::count::{self, CountError};
use super::item_name::words;
use crate::model::limits;

/// A count, with the "x" that people put before or after one.
pub fn parse_count(text: &str) -> Result<u64, CountError> {
    let is_times = |c: char| matches!(c, 'x' | 'X' | '×');
    count::parse(text.strip_prefix(is_times).or_else(|| text.strip_suffix(is_times)).unwrap_or(text), limits::STOCK)
}

/// Whether the text is meant as a count, be it a good one or not.
pub fn is_numeric(text: &str) -> bool {
    parse_count(text) != Err(CountError::NotANumber)
}

pub fn is_blank(text: &str) -> bool {
    matches!(text, "" | "-" | "–" | "—")
}

/// Whether the text's only words say that it sums others up.
pub fn is_total(text: &str) -> bool {
    const WORDS: [&str; 7] = ["total", "totai", "subtotal", "soma", "sum", "geral", "grand"];
    let labels: Vec<String> = words(text).into_iter().filter(|word| !is_numeric(word)).collect();
    !labels.is_empty() && labels.iter().all(|word| WORDS.contains(&word.as_str()))
}

/// Without a formula's rounding error, and never with three decimals, which would read as thousands.
pub fn plain_decimal(number: f64) -> String {
    let written = format!("{number:.8}");
    let written = written.trim_end_matches('0').trim_end_matches('.');
    let has_three = written.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
    if has_three { format!("{written}0") } else { written.to_owned() }
}

//! A line that someone typed, with its count before or after the name.

use super::{Entry, Problem, counted, is_numeric, item_named};
use crate::format::item_name::{NameIndex, Named};

/// The most words that a count takes, as in "(x 1 000 000 000 000)".
const COUNT_WORDS: usize = 7;
/// Stands for any mark between the parts of a line. No count runs across one: "12 (300)" is not 12300.
const DIVIDER: &str = "|";

/// Nothing for a line that can hold no stock. Above the data, digits in such a line may be a date.
pub fn entry(names: &NameIndex, line: &str, is_past_titles: bool) -> Option<Entry> {
    let spaced = line
        .replace([':', '=', '(', ')', '\t', ';'], " | ")
        .replace(", ", " | ")
        .replace('×', " x");
    let is_divider = |word: &str| matches!(word, "-" | "–" | "—" | "->" | "→" | "*" | "•" | "·");
    let words: Vec<&str> = spaced
        .split_whitespace()
        .map(|word| if is_divider(word) { DIVIDER } else { word })
        .collect();
    let joined = |words: &[&str]| words.join(" ").trim_matches([' ', ',', '|']).to_owned();

    // Longer counts come first, so that a bad line's message shows the whole count.
    let lengths = || (1..words.len().min(COUNT_WORDS + 1)).rev();
    let splits = lengths().flat_map(|length| {
        let ((count_first, name_last), (name_first, count_last)) =
            (words.split_at(length), words.split_at(words.len() - length));
        [(name_last, count_first), (name_first, count_last)]
    });
    let splits = splits.map(|(name, count)| (joined(name), joined(count)));
    let splits = splits.filter(|(name, count)| !name.is_empty() && !count.is_empty());
    let (numeric, others): (Vec<_>, Vec<_>) = splits.partition(|(_, count)| is_numeric(count));
    let as_entry = |(name, count): &(String, String), named| {
        item_named(names, name, named).and_then(|item| counted(item, count))
    };

    let mut readings =
        numeric.iter().filter_map(|split| names.find(&split.0).map(|named| (split, named)));
    let whole_line = names.find(&joined(&words));
    if let Some((split, named)) = readings
        .clone()
        .find(|(_, named)| matches!(named, Named::Item(_)))
        .or_else(|| readings.next())
    {
        return Some(as_entry(split, Some(named)));
    }
    match whole_line {
        Some(Named::Item(item)) => return Some(Err(Problem::NoCount(item))),
        Some(Named::Base(base)) => return Some(Err(Problem::WhichGrade(base))),
        _ => {}
    }
    // A known name, the longest there is, beside something that is no count.
    for (name, count) in others.iter().rev() {
        if let Some(Named::Item(item)) = names.find(name) {
            return Some(counted(item, count));
        }
    }
    match numeric.first() {
        Some(split) => Some(as_entry(split, None)),
        None if is_numeric(line) => Some(Err(Problem::NoName)),
        None => {
            let may_hold_stock = is_past_titles && line.contains(|c: char| c.is_ascii_digit());
            may_hold_stock.then(|| item_named(names, line, None).map(|item| (item, 0)))
        }
    }
}

//! A line that someone typed, with its count before or after the name.

use super::{Entry, Problem, counted, is_numeric, item_named};
use crate::format::item_name::{NameIndex, Named};

/// The most words that a count takes, as in "(x 1 000 000 000 000)".
const COUNT_WORDS: usize = 7;
/// Stands for any mark between the parts of a line. No count runs across one: "12 (300)" is not 12300.
const DIVIDER: &str = "…";
const DIVIDING_WORDS: [&str; 14] =
    ["-", "–", "—", "->", "→", "*", "•", "·", "un", "und", "unidade", "unidades", "units", "pcs"];

/// Nothing for a line with neither an item nor a count.
pub fn entry(names: &NameIndex, line: &str) -> Option<Entry> {
    let whole = read(names, line);
    // Brackets may hold a colour or a count, so they are taken for a remark only if nothing else works.
    let remarked = line
        .rsplit_once('(')
        .filter(|(_, remark)| remark.ends_with(')') && !remark.contains(|c: char| c.is_ascii_digit()));
    let without_remark = remarked.filter(|_| matches!(whole, Some(Err(_)))).and_then(|(line, _)| read(names, line));
    without_remark.filter(Result::is_ok).or(whole)
}

fn read(names: &NameIndex, line: &str) -> Option<Entry> {
    let spaced = spaced(line);
    let is_divider = |word: &str| DIVIDING_WORDS.contains(&word.to_lowercase().as_str());
    let words: Vec<&str> =
        spaced.split_whitespace().map(|word| if is_divider(word) { DIVIDER } else { word }).collect();
    let joined = |words: &[&str]| words.join(" ").trim_matches([' ', ',', '…']).to_owned();

    // Longer counts come first, so that a bad line's message shows the whole count.
    let splits = (1..words.len().min(COUNT_WORDS + 1)).rev().flat_map(|length| {
        let ((count_first, name_last), (name_first, count_last)) =
            (words.split_at(length), words.split_at(words.len() - length));
        [(joined(name_last), joined(count_first)), (joined(name_first), joined(count_last))]
    });
    let splits = splits.filter(|(name, count)| !name.is_empty() && !count.is_empty());
    let (numeric, others): (Vec<_>, Vec<_>) = splits.partition(|(_, count)| is_numeric(count));
    let as_entry =
        |(name, count): &(String, String), named| item_named(names, name, named).and_then(|item| counted(item, count));

    let mut readings = numeric.iter().filter_map(|split| names.find(&split.0).map(|named| (split, named)));
    if let Some((split, named)) =
        readings.clone().find(|(_, named)| matches!(named, Named::Item(_))).or_else(|| readings.next())
    {
        return Some(as_entry(split, Some(named)));
    }
    match names.find(&joined(&words)) {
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
    numeric.first().map(|split| as_entry(split, None))
}

/// Puts a divider for each mark. A comma is one unless it stands between digits.
fn spaced(line: &str) -> String {
    let is_digit_at = |at: Option<usize>| at.and_then(|at| line.as_bytes().get(at)).is_some_and(u8::is_ascii_digit);
    let mut spaced = String::new();
    for (at, c) in line.char_indices() {
        match c {
            ',' if is_digit_at(at.checked_sub(1)) && is_digit_at(Some(at + 1)) => spaced.push(c),
            ',' | ':' | '=' | '(' | ')' | '\t' | ';' => spaced.extend([" ", DIVIDER, " "]),
            '×' => spaced.push_str(" x"),
            _ => spaced.push(c),
        }
    }
    spaced
}

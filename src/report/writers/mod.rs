pub mod chat;
pub mod csv_file;
pub mod html;
pub mod markdown;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
pub mod wikitext;

use super::Cell;
use crate::i18n::Lang;

/// A name from a file must not start a line, move a cursor or colour a terminal.
pub fn one_line(text: &str) -> String {
    let is_blank = |c: char| c.is_control() || matches!(c, '\u{a0}' | '\u{2028}' | '\u{2029}');
    text.chars().map(|c| if is_blank(c) { ' ' } else { c }).collect()
}

/// Text on one line, with each of the `special` characters replaced.
fn escaped(text: &str, special: &str, escape: impl Fn(char) -> String) -> String {
    one_line(text).trim().chars().map(|c| if special.contains(c) { escape(c) } else { c.to_string() }).collect()
}

pub fn shown(lang: Lang, cell: &Cell, escape: fn(&str) -> String) -> String {
    match cell {
        Cell::Text(text) | Cell::Worded(_, text) => escape(text),
        Cell::List(texts) => escape(&texts.join(", ")),
        Cell::Amount(amount) if *amount < 100.0 => lang.decimal(*amount, 2),
        Cell::Amount(amount) => lang.number(amount.round() as u64),
        Cell::Count(count) => lang.number(*count),
    }
}

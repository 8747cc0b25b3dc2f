//! Editors read what they paste, so each writer escapes only what would act where it stands.

pub mod chat;
pub mod csv_file;
pub mod html;
pub mod lua;
pub mod markdown;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
pub mod wikitext;

use super::Cell;
use crate::i18n::Lang;

/// A name from a file must not start a line, move a cursor or colour a terminal.
pub fn one_line(text: &str) -> String {
    let is_blank = |c: char| c.is_control() || matches!(c, '\u{a0}' | '\u{2028}' | '\u{2029}' | '\u{feff}');
    text.chars().map(|c| if is_blank(c) { ' ' } else { c }).collect()
}

/// One character of a text, with what is on either side.
#[derive(Clone, Copy)]
struct Mark<'a> {
    before: &'a str,
    mark: char,
    after: &'a str,
}

impl Mark<'_> {
    fn is_first(self) -> bool {
        self.before.is_empty()
    }

    /// Whether it is one of at least this many alike in a row.
    fn is_in_run_of(self, length: usize) -> bool {
        let is_same = |other: &char| *other == self.mark;
        let earlier = self.before.chars().rev().take(length).take_while(is_same).count();
        earlier + 1 + self.after.chars().take(length).take_while(is_same).count() >= length
    }

    fn touches_next(self) -> bool {
        self.after.starts_with(|next: char| next != ' ')
    }

    /// Whether it is the colon of what could be an address, as in `https://` or `mailto:a`.
    fn ends_scheme(self) -> bool {
        const BARE: [&str; 12] =
            ["bitcoin", "geo", "magnet", "mailto", "matrix", "news", "sip", "sips", "sms", "tel", "urn", "xmpp"];
        let word = || self.before.rsplit(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default();
        let is_bare = || self.touches_next() && BARE.iter().any(|scheme| word().eq_ignore_ascii_case(scheme));
        self.mark == ':' && (self.after.starts_with("//") || is_bare())
    }
}

/// Text on one line, with each character that `acts` replaced.
fn escaped(text: &str, acts: impl Fn(Mark) -> bool, escape: fn(char) -> String) -> String {
    let line = one_line(text);
    let (line, mut written) = (line.trim(), String::new());
    for (position, mark) in line.char_indices() {
        if acts(Mark { before: &line[..position], mark, after: &line[position + mark.len_utf8()..] }) {
            written.push_str(&escape(mark));
        } else {
            written.push(mark);
        }
    }
    written
}

fn entity(mark: char) -> String {
    match mark {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        other => format!("&#{};", u32::from(other)),
    }
}

pub fn shown(lang: Lang, cell: &Cell, escape: fn(&str) -> String) -> String {
    match cell {
        Cell::Text(text) | Cell::Worded(_, text) => escape(text),
        Cell::List(_) | Cell::Items(_) => escape(&cell.lines().join(", ")),
        Cell::Amount(amount) if *amount < 100.0 => lang.decimal(*amount, 2),
        Cell::Amount(amount) => lang.number(amount.round() as u64),
        Cell::Money(amount) => lang.amount(*amount),
        Cell::Count(count) => lang.number(*count),
    }
}

//! Plain lines for Discord and its like, where a table would wrap into nonsense.

use super::{Mark, escaped, shown};
use crate::i18n::Lang;
use crate::model::lowercase;
use crate::report::{Block, Cell, Table};

/// Discord's limit on a message, which it counts in UTF-16.
pub const LONGEST_MESSAGE: usize = 2000;
/// No message holds an empty line.
pub const BETWEEN_MESSAGES: &str = "\n\n";

/// In as many messages as it takes. Only a link can make one too long, since a cut link is of no use.
pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let mut lines = Vec::new();
    for block in blocks {
        match block {
            Block::Title(title) => lines.extend(wrapped(&text(title))),
            Block::Lines(own) => lines.extend(own.iter().flat_map(|line| wrapped(&text(line)))),
            Block::Table(table) => lines.extend(table.rows.iter().flat_map(|row| wrapped(&line(lang, table, row)))),
            Block::Link { address, .. } => lines.push(address.clone()),
        }
    }
    filled(lines.iter().map(String::as_str).filter(|line| !line.is_empty()), '\n').join(BETWEEN_MESSAGES)
}

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

fn wrapped(line: &str) -> Vec<String> {
    filled(line.split(' '), ' ')
}

/// Joins as many of the parts as fit a message.
fn filled<'a>(parts: impl Iterator<Item = &'a str>, separator: char) -> Vec<String> {
    let (mut joined, mut room) = (Vec::<String>::new(), 0);
    for part in parts {
        match joined.last_mut() {
            Some(last) if length(part) < room => {
                last.extend([separator].into_iter().chain(part.chars()));
                room -= 1 + length(part);
            }
            _ => {
                joined.push(part.to_owned());
                room = LONGEST_MESSAGE.saturating_sub(length(part));
            }
        }
    }
    joined
}

/// A backslash stops Discord's formatting, but only a break in the word stops a mention.
fn text(text: &str) -> String {
    let acts = |at: Mark| match at.mark {
        '\\' | '*' | '_' | '`' | '[' => true,
        '~' | '|' => at.is_in_run_of(2),
        '<' | '@' => at.touches_next(),
        '#' | '>' | '-' => at.is_first(),
        _ => false,
    };
    escaped(text, acts, |mark| if mark == '@' { "@\u{200b}".to_owned() } else { format!("\\{mark}") })
}

/// A table of two columns needs no headings.
fn line(lang: Lang, table: &Table, row: &[Cell]) -> String {
    let figure = |(heading, cell): (&String, &Cell)| {
        let (heading, shown) = (text(&lowercase(heading)), shown(lang, cell, text));
        (!shown.is_empty())
            .then(|| if row.len() == 2 || heading.is_empty() { shown } else { format!("{heading} {shown}") })
    };
    let figures: Vec<String> = table.headings.iter().zip(row).skip(1).filter_map(figure).collect();
    format!("• {}: {}", shown(lang, &row[0], text), figures.join(" · "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_takes_lines_up_to_the_limit_and_a_longer_line_is_cut_between_words() {
        let lengths = |lines: Vec<String>| {
            Vec::from_iter(write(Lang::En, &[Block::Lines(lines)]).split(BETWEEN_MESSAGES).map(length))
        };
        assert_eq!(lengths(vec!["a".repeat(999), "🗡".repeat(500), "b".to_owned()]), [2000, 1]);
        assert_eq!(lengths(vec!["a".repeat(1000), "🗡".repeat(500)]), [1000, 1000]);
        assert_eq!(lengths(vec!["word ".repeat(500)]), [1999, 499]);
    }
}

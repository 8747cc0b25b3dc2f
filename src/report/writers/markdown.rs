use super::{Mark, escaped, shown};
use crate::i18n::Lang;
use crate::report::{Block, Table};

pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Title(title) => format!("**{}**", text(title)),
        Block::Lines(lines) => lines.iter().map(|own| line(own)).collect::<Vec<_>>().join("  \n"),
        Block::Table(table) => self::table(lang, table),
        Block::Link { label, address } => format!("[{}]({address})", text(label)),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join("\n\n")
}

fn acts_anywhere(at: Mark) -> bool {
    let is_in_word = at.before.ends_with(char::is_alphanumeric) && at.after.starts_with(char::is_alphanumeric);
    match at.mark {
        '\\' | '*' | '`' | '[' | '|' | '~' => true,
        '_' => !is_in_word,
        '<' | '$' | '^' => at.touches_next(),
        '&' => at.after.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || next == '#').starts_with(';'),
        '.' => at.before.ends_with("www"),
        _ => at.ends_scheme(),
    }
}

fn text(text: &str) -> String {
    escaped(text, acts_anywhere, |mark| format!("\\{mark}"))
}

/// At the start of a line, more marks begin a heading, a quotation or a list.
fn line(text: &str) -> String {
    let starts_block = |at: Mark| match at.mark {
        '#' | '>' | '-' | '+' | '=' | ':' => at.is_first(),
        '.' | ')' => !at.is_first() && at.before.bytes().all(|byte| byte.is_ascii_digit()) && !at.touches_next(),
        _ => false,
    };
    escaped(text, |at| acts_anywhere(at) || starts_block(at), |mark| format!("\\{mark}"))
}

fn table(lang: Lang, table: &Table) -> String {
    let rule = table.numeric_columns().into_iter().map(|is_numeric| if is_numeric { "--:" } else { "---" }.to_owned());
    let mut rows: Vec<Vec<String>> = vec![table.headings.iter().map(|heading| text(heading)).collect(), rule.collect()];
    rows.extend(table.rows.iter().map(|row| row.iter().map(|cell| shown(lang, cell, text)).collect()));
    rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect::<Vec<_>>().join("\n")
}

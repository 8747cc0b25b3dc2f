use super::{Mark, entity, escaped, shown};
use crate::i18n::Lang;
use crate::report::{Block, Table};

const STARTS_MARKUP: &str = "-+*#:;=!";

pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Title(title) => format!("'''{}'''", text(title)),
        Block::Lines(lines) => lines.iter().map(|line| text(line)).collect::<Vec<_>>().join("<br>\n"),
        Block::Table(table) => self::table(lang, table),
        Block::Link { label, address } => format!("[{address} {}]", text(label)),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join("\n\n")
}

/// Tildes are among them because they expand when a page is saved.
fn acts_anywhere(at: Mark) -> bool {
    match at.mark {
        '|' | '<' | '&' => true,
        // One at either end would join the marks of bold text.
        '\'' => at.is_in_run_of(2) || at.is_first() || at.after.is_empty(),
        '[' => at.is_in_run_of(2) || at.after.starts_with("//"),
        // After a hyphen it calls for a conversion of the language.
        '{' => at.is_in_run_of(2) || at.before.ends_with('-'),
        ']' | '}' | '_' | '!' => at.is_in_run_of(2),
        '~' => at.is_in_run_of(3),
        _ => at.ends_scheme(),
    }
}

fn text(text: &str) -> String {
    escaped(text, |at| acts_anywhere(at) || at.is_first() && STARTS_MARKUP.contains(at.mark), entity)
}

/// A cell never starts its line, so a lone mark and a signed number stay as they are.
fn cell_text(content: &str) -> String {
    let is_figure = content.chars().skip(1).all(|letter| letter.is_ascii_digit());
    if is_figure { escaped(content, acts_anywhere, entity) } else { text(content) }
}

fn table(lang: Lang, table: &Table) -> String {
    let is_numeric = table.numeric_columns();
    let headings: Vec<String> = table.headings.iter().map(|heading| cell_text(heading)).collect();
    let mut lines = vec!["{| class=\"wikitable\"".to_owned(), format!("! {}", headings.join(" !! "))];
    for row in &table.rows {
        let cell = |(column, cell)| {
            let alignment = if is_numeric[column] { "style=\"text-align:right\" | " } else { "" };
            format!("{alignment}{}", shown(lang, cell, cell_text))
        };
        lines.extend([
            "|-".to_owned(),
            format!("| {}", row.iter().enumerate().map(cell).collect::<Vec<_>>().join(" || ")),
        ]);
    }
    lines.join("\n") + "\n|}"
}

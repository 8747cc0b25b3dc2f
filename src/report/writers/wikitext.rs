use super::{escaped, shown};
use crate::i18n::Lang;
use crate::report::{Block, Table};

/// Tildes are among them because they expand when a page is saved.
const MARKUP: &str = "\"&'<=>[]{|};!#*:_~+-";

pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Title(title) => format!("'''{}'''", text(title)),
        Block::Lines(lines) => lines.iter().map(|line| text(line)).collect::<Vec<_>>().join("<br>\n"),
        Block::Table(table) => self::table(lang, table),
        Block::Link { label, address } => format!("[{address} {}]", text(label)),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join("\n\n")
}

fn text(text: &str) -> String {
    escaped(text, MARKUP, |c| format!("&#{};", u32::from(c)))
}

fn table(lang: Lang, table: &Table) -> String {
    let is_numeric = table.numeric_columns();
    let headings: Vec<String> = table.headings.iter().map(|heading| text(heading)).collect();
    let mut lines = vec!["{| class=\"wikitable\"".to_owned(), format!("! {}", headings.join(" !! "))];
    for row in &table.rows {
        let cell = |(column, cell)| {
            let alignment = if is_numeric[column] { "style=\"text-align:right\" | " } else { "" };
            format!("{alignment}{}", shown(lang, cell, text))
        };
        lines.extend([
            "|-".to_owned(),
            format!("| {}", row.iter().enumerate().map(cell).collect::<Vec<_>>().join(" || ")),
        ]);
    }
    lines.join("\n") + "\n|}"
}

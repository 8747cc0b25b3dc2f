use super::{escaped, shown};
use crate::i18n::Lang;
use crate::report::{Block, Table};

const PUNCTUATION: &str = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Title(title) => format!("**{}**", text(title)),
        Block::Lines(lines) => lines.iter().map(|line| text(line)).collect::<Vec<_>>().join("  \n"),
        Block::Table(table) => self::table(lang, table),
        Block::Link { label, address } => format!("[{}]({address})", text(label)),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join("\n\n")
}

fn text(text: &str) -> String {
    escaped(text, PUNCTUATION, |c| format!("\\{c}"))
}

fn table(lang: Lang, table: &Table) -> String {
    let rule = table.numeric_columns().into_iter().map(|is_numeric| if is_numeric { "--:" } else { "---" }.to_owned());
    let mut rows: Vec<Vec<String>> = vec![table.headings.iter().map(|heading| text(heading)).collect(), rule.collect()];
    rows.extend(table.rows.iter().map(|row| row.iter().map(|cell| shown(lang, cell, text)).collect()));
    rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect::<Vec<_>>().join("\n")
}

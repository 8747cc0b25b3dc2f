use super::{escaped, shown};
use crate::i18n::Lang;
use crate::report::{Block, Table};

pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Title(title) => format!("<p><strong>{}</strong></p>", text(title)),
        Block::Lines(lines) => {
            format!("<p>{}</p>", lines.iter().map(|line| text(line)).collect::<Vec<_>>().join("<br>\n"))
        }
        Block::Table(table) => self::table(lang, table),
        Block::Link { label, address } => format!("<p><a href=\"{}\">{}</a></p>", text(address), text(label)),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

/// Safe between tags, and in a quoted attribute.
pub fn text(text: &str) -> String {
    escaped(text, "&<>\"'", |c| format!("&#{};", u32::from(c)))
}

fn table(lang: Lang, table: &Table) -> String {
    let is_numeric = table.numeric_columns();
    let alignment = |column: usize| if is_numeric[column] { " style=\"text-align:right\"" } else { "" };
    let heading =
        |(column, heading): (usize, &String)| format!("<th scope=\"col\"{}>{}</th>", alignment(column), text(heading));
    let cell = |(column, cell)| format!("<td{}>{}</td>", alignment(column), shown(lang, cell, text));
    let headings: String = table.headings.iter().enumerate().map(heading).collect();
    let rows =
        table.rows.iter().map(|row| format!("<tr>{}</tr>", row.iter().enumerate().map(cell).collect::<String>()));
    format!(
        "<table>\n<thead><tr>{headings}</tr></thead>\n<tbody>\n{}\n</tbody>\n</table>",
        rows.collect::<Vec<_>>().join("\n")
    )
}

use super::{entity, escaped, shown};
use crate::i18n::Lang;
use crate::report::{Block, Cell, Table};

pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let block = |block: &Block| match block {
        Block::Title(title) => format!("<p><strong>{}</strong></p>", text(title)),
        Block::Lines(lines) => {
            format!("<p>{}</p>", lines.iter().map(|line| text(line)).collect::<Vec<_>>().join("<br>\n"))
        }
        Block::Table(table) => self::table(table, &|cell| shown(lang, cell, text)),
        Block::Link { label, address } => format!("<p><a href=\"{}\">{}</a></p>", attribute(address), text(label)),
    };
    blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

/// Safe between tags.
pub fn text(text: &str) -> String {
    escaped(text, |at| "&<>".contains(at.mark), entity)
}

/// Safe between double quotes.
pub fn attribute(text: &str) -> String {
    escaped(text, |at| "&<>\"".contains(at.mark), entity)
}

/// For XML, which keeps every space and has no way to write the two characters that are none.
pub fn verbatim(text: &str) -> String {
    let letter = |letter: char| if "&<>".contains(letter) { entity(letter) } else { letter.to_string() };
    text.chars().filter(|letter| !matches!(letter, '\u{fffe}' | '\u{ffff}')).map(letter).collect()
}

/// `content` writes the inside of a cell.
pub fn table(table: &Table, content: &dyn Fn(&Cell) -> String) -> String {
    let is_numeric = table.numeric_columns();
    let alignment = |column: usize| if is_numeric[column] { " style=\"text-align:right\"" } else { "" };
    let heading =
        |(column, heading): (usize, &String)| format!("<th scope=\"col\"{}>{}</th>", alignment(column), text(heading));
    let cell = |(column, cell)| format!("<td{}>{}</td>", alignment(column), content(cell));
    let headings: String = table.headings.iter().enumerate().map(heading).collect();
    let rows =
        table.rows.iter().map(|row| format!("<tr>{}</tr>", row.iter().enumerate().map(cell).collect::<String>()));
    format!(
        "<table>\n<thead><tr>{headings}</tr></thead>\n<tbody>\n{}\n</tbody>\n</table>",
        rows.collect::<Vec<_>>().join("\n")
    )
}

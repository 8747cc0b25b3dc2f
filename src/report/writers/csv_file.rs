use crate::i18n::Lang;
use crate::report::{Block, Cell};

pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// CSV that a spreadsheet set to this language opens as it is: it starts with the UTF-8 mark, and
/// is split by semicolons where the comma marks decimals. An empty row parts the blocks.
pub fn write(lang: Lang, blocks: &[Block]) -> String {
    let field = |cell: &Cell| match cell {
        Cell::Text(text) => inert(text),
        Cell::Amount(amount) => lang.decimal(*amount, 3).replace(lang.thousands_mark(), ""),
        Cell::Money(amount) => lang.amount(*amount).replace(lang.thousands_mark(), ""),
        Cell::List(_) | Cell::Items(_) => inert(&cell.lines().join(", ")),
        Cell::Count(count) | Cell::Worded(count, _) => count.to_string(),
    };
    let records = |block: &Block| -> Vec<Vec<String>> {
        match block {
            Block::Title(title) => vec![vec![inert(title)]],
            Block::Lines(lines) => lines.iter().map(|line| vec![inert(line)]).collect(),
            Block::Link { label, address } => vec![vec![inert(label), inert(address)]],
            Block::Table(table) => {
                let headings = table.headings.iter().map(|heading| inert(heading)).collect();
                std::iter::once(headings).chain(table.rows.iter().map(|row| row.iter().map(field).collect())).collect()
            }
        }
    };
    let records = blocks.iter().map(records).collect::<Vec<_>>().join(&Vec::new());
    let width = records.iter().map(Vec::len).max().unwrap_or(0);
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if lang.decimal_mark() == "," { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for mut record in records {
        record.resize(width, String::new());
        writer.write_record(record).expect("the records are all as wide");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Keeps a spreadsheet from running text as a formula.
fn inert(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{text}") } else { text.to_owned() }
}

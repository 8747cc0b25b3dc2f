use super::{Cell, Table};
use crate::i18n::Lang;

/// CSV that a spreadsheet set to this language opens as it is: it starts with the UTF-8 mark, and
/// is split by semicolons where the comma marks decimals.
pub fn write(lang: Lang, table: &Table) -> String {
    let field = |cell: &Cell| match cell {
        Cell::Text(text) => inert(text),
        Cell::Count(count) => count.to_string(),
    };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if lang.decimal_mark() == "," { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let headings = table.headings.iter().map(|heading| inert(heading)).collect();
    for record in std::iter::once(headings).chain(table.rows.iter().map(|row| row.iter().map(field).collect())) {
        writer.write_record::<Vec<String>, _>(record).expect("rows are as wide as their headings");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Keeps a spreadsheet from running text as a formula.
fn inert(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{text}") } else { text.to_owned() }
}

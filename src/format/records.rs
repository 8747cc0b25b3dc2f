//! Separated text as rows of cells, each with its line number.

pub const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

pub struct Record<'a> {
    pub line: usize,
    /// The row as it stands in the file.
    pub raw: &'a str,
    /// Trimmed.
    pub cells: Vec<String>,
    /// A quote that is never closed swallows the lines after it.
    pub has_unclosed_quote: bool,
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Leaves out rows with nothing in them. Lines must end in `\n` alone.
pub fn split(text: &str, separator: u8) -> impl Iterator<Item = Record<'_>> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut start, mut lines_before) = (0, 0);
    let mut record = csv::StringRecord::new();
    let all = std::iter::from_fn(move || {
        reader.read_record(&mut record).ok().filter(|has_more| *has_more)?;
        let end = reader.position().byte() as usize;
        let span = &text[std::mem::replace(&mut start, end)..end];
        let line = 1 + lines_before + span.bytes().take_while(|byte| *byte == b'\n').count();
        lines_before += span.matches('\n').count();

        let raw = span.trim_matches('\n');
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{200b}');
        let cells = record.iter().map(|text| text.trim_matches(is_padding).to_owned()).collect();
        let has_unclosed_quote = raw.contains('\n') && raw.matches('"').count() % 2 == 1;
        Some(Record { line, raw, cells, has_unclosed_quote })
    });
    all.filter(|record| record.cells.iter().any(|cell| !cell.is_empty()))
}

//! Names the slip in JSON that someone typed.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Comment,
    /// `2,5` or `6,000`.
    CommaInNumber,
    /// `1.500.000`, `6 000` or `12%`.
    MarkInNumber,
    CurlyQuotes,
    SingleQuotes,
    TrailingComma,
    MissingComma,
    CutShort,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SyntaxFault {
    pub line: usize,
    /// In letters, from 1.
    pub column: usize,
    pub slip: Slip,
}

const CURLY: [char; 6] = ['“', '”', '„', '‘', '’', '«'];

pub fn fault_at(json: &str, error: &serde_json::Error) -> SyntaxFault {
    let line_start: usize = json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let mut at = (line_start + error.column()).saturating_sub(1).min(json.len());
    while !json.is_char_boundary(at) {
        at -= 1;
    }
    let (before, rest) = json.split_at(at);
    let own_line = before.rsplit('\n').next().unwrap_or(before);
    let slip = if error.is_eof() { Slip::CutShort } else { slip(before, own_line, rest) };
    SyntaxFault { line: 1 + before.matches('\n').count(), column: 1 + own_line.chars().count(), slip }
}

fn slip(before: &str, own_line: &str, rest: &str) -> Slip {
    let is_digit = |c: char| c.is_ascii_digit();
    let (last, previous) = (before.trim_end(), before.trim_end_matches(is_digit));
    let is_in_text = own_line.matches('"').count() % 2 == 1;
    let ends_value = |c: char| c.is_ascii_alphanumeric() || "\"}]".contains(c);
    match rest.chars().next().unwrap_or(' ') {
        '/' | '#' => Slip::Comment,
        quote if CURLY.contains(&quote) => Slip::CurlyQuotes,
        '\'' => Slip::SingleQuotes,
        '0'..='9' if previous.strip_suffix(',').is_some_and(|number| number.ends_with(is_digit)) => Slip::CommaInNumber,
        '0'..='9' | '.' | '%' | '_' if last.ends_with(is_digit) => Slip::MarkInNumber,
        '}' | ']' if last.ends_with(',') => Slip::TrailingComma,
        '"' | '{' | '[' if last.ends_with(ends_value) && !is_in_text => Slip::MissingComma,
        // A text that opens straight and closes curly fails further on.
        _ if own_line.contains(CURLY) => Slip::CurlyQuotes,
        _ => Slip::Other,
    }
}

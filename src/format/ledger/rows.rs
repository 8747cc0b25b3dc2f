//! Bytes of UTF-8 that come in pieces, as rows of cells with their line numbers.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::fault::{Fault, Problem};
use crate::format::records::SEPARATORS;
use crate::format::upload::{is_unicode, is_workbook};
use crate::model::limits;

pub const LINES_BEFORE_HEADINGS: u64 = 10;
/// Enough text to tell the separator by.
const SAMPLE: usize = 16_000;
const MOST_CELLS: usize = 1000;

pub struct Row<'a> {
    pub line: u64,
    text: &'a str,
    ends: &'a [usize],
}

impl<'a> Row<'a> {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Trimmed, and empty past the last.
    pub fn cell(&self, column: usize) -> &'a str {
        let Some(&end) = self.ends.get(column) else { return "" };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.text[start..end].trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '"' | '\u{feff}'))
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).map(|column| self.cell(column))
    }
}

pub struct Rows {
    /// What has come and is not yet split.
    text: Vec<u8>,
    splitter: Option<csv_core::Reader>,
    /// What ends a line: an old Mac's files have only returns.
    line_end: u8,
    separator: u8,
    /// The row so far: its cells end to end and where each ends, with how much of both is filled, and its quotation marks.
    cells: Vec<u8>,
    ends: Vec<usize>,
    filled: (usize, usize),
    quotes: usize,
    /// The line that is being read, and the one on which the row began, if it has.
    line: u64,
    first_line: Option<u64>,
}

impl Rows {
    pub fn new() -> Self {
        Self {
            text: Vec::new(),
            splitter: None,
            line_end: b'\n',
            separator: b',',
            cells: vec![0; limits::ROW],
            ends: vec![0; MOST_CELLS],
            filled: (0, 0),
            quotes: 0,
            line: 1,
            first_line: None,
        }
    }

    /// No bytes are the end. Rows with nothing in them are left out.
    pub fn feed(&mut self, bytes: &[u8], visit: &mut dyn FnMut(&Row)) -> Result<(), Fault> {
        if self.splitter.is_none() && self.text.is_empty() && is_workbook(bytes) {
            return Err(self.fault(Problem::IsWorkbook));
        }
        let is_last = bytes.is_empty();
        self.text.extend(bytes);
        if self.splitter.is_none() && self.text.len() < SAMPLE && !is_last {
            return Ok(());
        }
        let mut splitter = self.splitter.take().unwrap_or_else(|| self.splitter_for_sample());
        let text = std::mem::take(&mut self.text);
        let mut rest = &text[..];
        while !rest.is_empty() {
            rest = &rest[self.read(&mut splitter, rest, visit)?..];
        }
        if is_last {
            self.read(&mut splitter, &[], visit)?;
        }
        self.splitter = Some(splitter);
        Ok(())
    }

    /// The separator is the one that most of the first lines have, since the headings have no other, and then the commonest.
    fn splitter_for_sample(&mut self) -> csv_core::Reader {
        self.line_end = if self.text.contains(&b'\n') { b'\n' } else { b'\r' };
        let lines = || self.text.split(|byte| *byte == self.line_end).take(LINES_BEFORE_HEADINGS as usize);
        let votes = |separator: &u8| {
            let counts = || lines().map(|line| line.iter().filter(|byte| *byte == separator).count());
            (counts().filter(|count| *count > 1).count(), counts().sum::<usize>())
        };
        self.separator = SEPARATORS.into_iter().rev().max_by_key(votes).unwrap_or(b',');
        ReaderBuilder::new().delimiter(self.separator).build()
    }

    /// As when the stray quotation marks of two rows pair up.
    fn has_swallowed_a_row(&self, row: &Row) -> bool {
        let separators = |cell: &str| cell.bytes().filter(|byte| *byte == self.separator).count();
        row.cells().any(|cell| cell.as_bytes().contains(&self.line_end) && separators(cell) + 1 >= row.len())
    }

    fn fault(&self, problem: Problem) -> Fault {
        Fault { line: self.first_line.unwrap_or(self.line), problem }
    }

    /// Up to the end of one row. Gives the bytes taken.
    fn read(
        &mut self,
        splitter: &mut csv_core::Reader,
        input: &[u8],
        visit: &mut dyn FnMut(&Row),
    ) -> Result<usize, Fault> {
        let (result, taken, written, ended) =
            splitter.read_record(input, &mut self.cells[self.filled.0..], &mut self.ends[self.filled.1..]);
        self.filled = (self.filled.0 + written, self.filled.1 + ended);
        for &byte in &input[..taken] {
            if byte != b'\n' && byte != b'\r' {
                self.first_line.get_or_insert(self.line);
            }
            self.line += u64::from(byte == self.line_end);
            self.quotes += usize::from(byte == b'"');
        }
        let is_open = self.quotes % 2 == 1 && self.cells[..self.filled.0].contains(&self.line_end);
        match result {
            ReadRecordResult::InputEmpty | ReadRecordResult::End => return Ok(taken),
            _ if is_open => return Err(self.fault(Problem::UnclosedQuote)),
            ReadRecordResult::OutputFull | ReadRecordResult::OutputEndsFull => {
                return Err(self.fault(Problem::RowTooLong));
            }
            ReadRecordResult::Record => {}
        }
        let ends = &self.ends[..self.filled.1];
        let is_text = |text: &&str| is_unicode(text) && ends.iter().all(|end| text.is_char_boundary(*end));
        let text = str::from_utf8(&self.cells[..self.filled.0]).ok().filter(is_text);
        let text = text.ok_or_else(|| self.fault(Problem::NotUnicode))?;
        let row = Row { line: self.first_line.unwrap_or(self.line), text, ends };
        if self.quotes > 0 && self.has_swallowed_a_row(&row) {
            return Err(self.fault(Problem::UnclosedQuote));
        }
        if !text.trim().is_empty() {
            visit(&row);
        }
        (self.filled, self.quotes, self.first_line) = ((0, 0), 0, None);
        Ok(taken)
    }
}

//! A workbook of every figure, read back as a patch. Each row has the value that was published beside the one
//! to edit, so a workbook made under older rules undoes none of their changes.

use serde_json::Value;

use super::figures::{self, Figure};
use super::patch::{Change, Patch};
use super::{Choice, Fault, Given, Problem, Refusal, built_in_ids};
use crate::format::count;
use crate::format::item_id::Unknown;
use crate::format::item_name::folded;
use crate::format::records::{self, Record};
use crate::format::upload::{Tab, Upload};
use crate::model::limits;

/// In English and in Portuguese.
pub type Heading = [&'static str; 2];
pub const VALUE: [Heading; 2] = [["Value", "Valor"], ["Up to", "Até"]];
pub const PUBLISHED: [Heading; 2] = [["Published", "Publicado"], ["Published up to", "Publicado até"]];
pub const PATH: Heading = ["Figure's id", "Id do número"];
/// Stands before the id of the ruleset, on any tab.
pub const RULESET: &str = "ruleset";
const SWITCHES: [(bool, &str); 2] = [(true, "true verdadeiro yes sim 1"), (false, "false falso no nao 0")];
/// A workbook's numbers are read to this many places.
const PRECISION: f64 = 1e-8;

/// The patch, or nothing if the file is no such workbook. Each fault's path is its cell. A workbook of a built-in
/// ruleset brings that with it, unless `ruleset` has the same id.
pub fn read(file: &Upload, ruleset: Option<Given>) -> Option<Result<Patch, Refusal>> {
    let Upload::Workbook(Ok(tabs)) = file else { return None };
    let rows = || tabs.iter().flat_map(|tab| records::split(&tab.text, b'\t'));
    rows().find(is_headings)?;
    let choice = Choice { ruleset, patch: None };
    let id = rows().find_map(|row| row.cells.get(1).filter(|_| row.cells[0] == RULESET).cloned());
    Some(match id.filter(|id| choice.rules().is_ok_and(|rules| rules.id != *id)) {
        None => patch(tabs, choice),
        Some(id) if built_in_ids().any(|known| known == id) => patch(tabs, Choice::named(&id)),
        Some(id) => Err(Refusal::Patch(Fault::only(RULESET, Problem::ForOtherRules(id)))),
    })
}

fn patch(tabs: &[Tab], choice: Choice) -> Result<Patch, Refusal> {
    let (mut file, id) = (choice.file()?, choice.rules()?.id.clone());
    let mut book = Book { all: figures::all(&file), edits: Vec::new(), faults: Vec::new() };
    tabs.iter().for_each(|tab| book.read_tab(tab));
    let mut patch = Patch::empty(&id);
    patch.changes = book.edits.iter().map(|(change, _)| change.clone()).collect();
    let refused = patch.apply(&mut file).and_then(|()| super::read(&file.to_string())).err().unwrap_or_default();
    let refused = Vec::from_iter(refused.into_iter().map(|fault| book.placed(fault)));
    let faults = Vec::from_iter(book.faults.into_iter().chain(refused).take(limits::FAULTS));
    if faults.is_empty() { Ok(patch) } else { Err(Refusal::Patch(faults)) }
}

fn column(row: &Record, heading: Heading) -> Option<usize> {
    row.cells.iter().position(|cell| heading.contains(&cell.as_str()))
}

fn is_headings(row: &Record) -> bool {
    column(row, PATH).or(column(row, PUBLISHED[1])).is_some()
}

fn address(tab: &Tab, row: &Record, column: usize) -> String {
    let letters = std::iter::successors(Some(column), |column| (column / 26).checked_sub(1));
    let letters = Vec::from_iter(letters.map(|column| char::from(b'A' + (column % 26) as u8)));
    format!("{}!{}{}", tab.name.as_deref().unwrap_or_default(), String::from_iter(letters.iter().rev()), row.line)
}

#[derive(Clone, Copy)]
struct Columns {
    value: [usize; 2],
    published: [usize; 2],
    path: usize,
}

impl Columns {
    /// Or the heading that is missing.
    fn of(headings: &Record) -> Result<Self, &'static str> {
        let is_english = headings.cells.iter().any(|cell| [PATH[0], PUBLISHED[1][0]].contains(&cell.as_str()));
        let language = usize::from(!is_english);
        let find = |heading: Heading| column(headings, heading).ok_or(heading[language]);
        let pair = |[first, second]: [Heading; 2]| Ok::<_, &str>([find(first)?, find(second)?]);
        Ok(Self { value: pair(VALUE)?, published: pair(PUBLISHED)?, path: find(PATH)? })
    }
}

struct Book {
    all: Vec<Figure>,
    /// Each with its cell.
    edits: Vec<(Change, String)>,
    faults: Vec<Fault>,
}

impl Book {
    /// A tab or a row of the designer's own is left alone.
    fn read_tab(&mut self, tab: &Tab) {
        let mut rows = records::split(&tab.text, b'\t');
        let Some(headings) = rows.find(is_headings) else { return };
        match Columns::of(&headings) {
            Ok(columns) => {
                for row in rows {
                    if let Err((column, problem)) = self.read_row(tab, &row, columns) {
                        self.faults.push(Fault { path: address(tab, &row, column), problem });
                    }
                }
            }
            Err(heading) => {
                let path = format!("{}!{heading}", tab.name.as_deref().unwrap_or_default());
                self.faults.push(Fault { path, problem: Problem::Missing });
            }
        }
    }

    /// A problem comes with its column.
    fn read_row(&mut self, tab: &Tab, row: &Record, columns: Columns) -> Result<(), (usize, Problem)> {
        let cell = |column: usize| row.cells.get(column).map_or("", String::as_str);
        let (path, is_untouched) = (cell(columns.path), columns.value.map(cell) == columns.published.map(cell));
        if is_untouched
            || path.is_empty() && cell(columns.published[0]).is_empty()
            || self.faults.len() >= limits::FAULTS
        {
            return Ok(());
        }
        let unknown = || match path {
            "" => Problem::Missing,
            _ => Problem::Unknown(Unknown::among(path, self.all.iter().map(Figure::path))),
        };
        let figure = self.all.iter().find(|figure| figure.path() == path).ok_or_else(|| (columns.path, unknown()))?;
        let read = |pair: [usize; 2]| value(figure, pair.map(cell)).map_err(|(end, problem)| (pair[end], problem));
        let (to, published) = (read(columns.value)?, read(columns.published)?);
        if is_about(&to, &published) {
            return Ok(());
        }
        if self.edits.iter().any(|(change, _)| change.path == path) {
            return Err((columns.path, Problem::Repeated(path.to_owned())));
        }
        let from = if is_about(&published, &figure.meaning()) { figure.value.clone() } else { published };
        self.edits.push((Change { path: path.to_owned(), from, to }, address(tab, row, columns.value[0])));
        Ok(())
    }

    /// At the edited cells that it is about.
    fn placed(&self, fault: Fault) -> Fault {
        let is_within = |inner: &str, outer: &str| {
            inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let is_about = |path: &str| is_within(path, &fault.path) || is_within(&fault.path, path);
        let cells = Vec::from_iter(
            self.edits.iter().filter(|(change, _)| is_about(&change.path)).map(|(_, cell)| cell.as_str()),
        );
        if cells.is_empty() { fault } else { Fault { path: cells.join(", "), ..fault } }
    }
}

/// A problem comes with the end of the pair that has it.
fn value(figure: &Figure, [first, second]: [&str; 2]) -> Result<Value, (usize, Problem)> {
    let read = |end: usize, text: &str| number(figure, text).map_err(|problem| (end, problem));
    match figure.meaning() {
        _ if first.is_empty() => Err((0, Problem::Empty)),
        Value::Array(_) => Ok([read(0, first)?, read(1, if second.is_empty() { first } else { second })?].into()),
        _ if !second.is_empty() => Err((1, Problem::NotARange)),
        Value::Bool(_) => {
            let switch = SWITCHES.into_iter().find(|(_, words)| words.split(' ').any(|word| word == folded(first)));
            switch.map(|(is_on, _)| is_on.into()).ok_or((0, Problem::WrongType("boolean".to_owned())))
        }
        _ if first == "?" && figure.may_be_unknown() => Ok(Value::Null),
        _ => read(0, first),
    }
}

/// A percentage's cell holds a fraction, unless it is text with its sign.
fn number(figure: &Figure, text: &str) -> Result<Value, Problem> {
    let (digits, scale) = match text.strip_suffix('%').filter(|_| figure.is_percentage()) {
        Some(percent) => (percent, 1.0),
        None => (text, if figure.is_percentage() { 100.0 } else { 1.0 }),
    };
    match [".", ","].map(|mark| count::parse_decimal(digits, mark)) {
        // Only text can be either, since a workbook's own numbers never come with three decimals.
        [Ok(one), Ok(other)]
            if one != other && digits.rsplit(['.', ',']).next().is_some_and(|last| last.len() == 3) =>
        {
            Err(Problem::MaybeThousands { written: digits.replace(',', "."), is_refused: true })
        }
        [number, _] => {
            Ok(figures::number((number.map_err(Problem::Count)? * scale / PRECISION).round() / (1.0 / PRECISION)))
        }
    }
}

fn is_about(first: &Value, second: &Value) -> bool {
    match (first.as_f64(), second.as_f64()) {
        (Some(first), Some(second)) => (first - second).abs() <= PRECISION * 100.0,
        _ => figures::is_same(first, second),
    }
}

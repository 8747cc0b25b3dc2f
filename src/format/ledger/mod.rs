//! A server's logs, read a piece at a time: its flows of money, and its stored balances.

pub mod columns;
pub mod fault;
mod field;
pub mod money;
mod rows;
pub mod time;

use columns::{Columns, Mapping, Shape};
use fault::{Fault, Problem};
use field::Field;
use money::MoneyReader;
use rows::{Row, Rows};
use time::{DateOrder, TimeReader};

use super::item_name::folded;
use crate::model::ledger::{Balance, Entry, Money, Movement, Uncounted};
use crate::model::limits;

const PLAYERS: [&str; 5] = ["", "player", "character", "jogador", "personagem"];
const ORGANISATIONS: [&str; 8] =
    ["organisation", "organization", "org", "company", "guild", "organizacao", "empresa", "faccao"];
/// The kinds of a one-sided row whose amount is a loss, even with no sign.
const DEBITS: [&str; 8] = ["debit", "d", "out", "withdrawal", "withdraw", "debito", "saida", "saque"];

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Flows,
    Balances,
}

/// What the files don't say of themselves.
#[derive(Clone, Default)]
pub struct Layout {
    pub mappings: Vec<Mapping>,
    pub date_order: Option<DateOrder>,
}

pub enum Record<'a> {
    Flow(Entry<'a>),
    Stored(&'a str, Balance),
}

pub type Sink<'a> = &'a mut dyn FnMut(Record) -> Result<(), Uncounted>;

pub struct Reader {
    rows: Rows,
    cells: CellReader,
}

impl Reader {
    pub fn new(kind: FileKind, layout: &Layout) -> Self {
        let cells = CellReader {
            kind,
            mappings: layout.mappings.clone(),
            columns: None,
            closest: None,
            money: MoneyReader::default(),
            time: TimeReader::new(layout.date_order),
            faults: Vec::new(),
        };
        Self { rows: Rows::new(), cells }
    }

    /// Takes the next bytes, or none at the end. Says whether reading on is of any use.
    pub fn feed(&mut self, bytes: &[u8], sink: Sink) -> bool {
        let cells = &mut self.cells;
        if let Err(fault) = self.rows.feed(bytes, &mut |row| cells.read(row, sink)) {
            cells.faults.push(fault);
            return false;
        }
        !cells.has_given_up()
    }

    pub fn is_one_sided(&self) -> bool {
        self.cells.columns.as_ref().is_some_and(|columns| columns.shape == Shape::OneSided)
    }

    /// The order of day and month, if the file showed it; or its faults.
    pub fn finish(&self) -> Result<Option<DateOrder>, Vec<Fault>> {
        let (CellReader { columns, closest, time, .. }, mut faults) = (&self.cells, self.cells.faults.clone());
        if faults.is_empty() && columns.is_none() {
            faults.push(closest.clone().map_or(Fault { line: 1, problem: Problem::Empty }, |(_, fault)| fault));
        }
        faults.extend(time.doubt().filter(|_| faults.is_empty()));
        if faults.is_empty() { Ok(time.order()) } else { Err(faults) }
    }
}

struct CellReader {
    kind: FileKind,
    mappings: Vec<Mapping>,
    columns: Option<Columns>,
    /// Of the lines that may have been meant as headings, how many the likeliest has, and what is wrong with it.
    closest: Option<(usize, Fault)>,
    money: MoneyReader,
    time: TimeReader,
    faults: Vec<Fault>,
}

impl CellReader {
    fn has_given_up(&self) -> bool {
        self.faults.len() >= limits::LEDGER_FAULTS || self.faults.last().is_some_and(|fault| fault.problem.is_final())
    }

    fn read(&mut self, row: &Row, sink: Sink) {
        if self.has_given_up() {
            return;
        }
        let Some(columns) = self.columns.take() else { return self.look_for_headings(row) };
        let outcome = self.record(&columns, row).and_then(|record| sink(record).map_err(Problem::Uncounted));
        // Logs that were joined end to end have their headings again.
        if let Some(problem) = outcome.err().filter(|_| !columns.are_in(row)) {
            self.faults.push(Fault { line: row.line, problem });
        }
        self.columns = Some(columns);
    }

    /// A title or two may stand above them.
    fn look_for_headings(&mut self, row: &Row) {
        match Columns::of(row, self.kind, &self.mappings) {
            Ok(columns) => self.columns = Some(columns),
            Err((found, problem)) if self.closest.as_ref().is_none_or(|(most, _)| found > *most) => {
                self.closest = Some((found, Fault { line: row.line, problem }));
            }
            Err(_) => {}
        }
        // A line with a figure in several cells is no title, and must not be passed over.
        let is_data = row.cells().filter(|cell| cell.starts_with(|first: char| first.is_ascii_digit())).count() > 1;
        if self.columns.is_none() && (is_data || row.line >= rows::LINES_BEFORE_HEADINGS) {
            self.faults.extend(self.closest.take().map(|(_, fault)| fault));
        }
    }

    fn record<'r>(&mut self, columns: &Columns, row: &'r Row) -> Result<Record<'r>, Problem> {
        if row.len() > columns.count() {
            return Err(Problem::TooManyCells);
        }
        if columns.outrun(row) {
            return Err(Problem::TooFewCells);
        }
        let cell = |field: Field| columns.cell(row, field);
        let required = |field: Field| Some(cell(field)).filter(|text| !text.is_empty()).ok_or(Problem::Missing(field));
        let mut money = |field: Field| self.money.read(required(field)?, row.line).map_err(|slip| slip.in_field(field));
        let movement = match columns.shape {
            Shape::Balances => {
                let (opening, closing) = (money(Field::Opening)?, money(Field::Closing)?);
                let joined = required(Field::Joined).ok().map(|text| self.time.read(text, row.line)).transpose()?;
                let is_organisation = is_organisation(cell(Field::Kind))?;
                let balance = Balance { opening, closing, is_organisation, joined: joined.map(|moment| moment.date) };
                return Ok(Record::Stored(required(Field::Account)?, balance));
            }
            Shape::OneSided if !is_blank(cell(Field::Fee)) && money(Field::Fee)? != 0 => {
                return Err(Problem::FeeOutsideTransfer);
            }
            Shape::OneSided => {
                let (amount, kind) = (money(Field::Amount)?, cell(Field::Kind));
                let is_debit = !kind.is_empty() && DEBITS.contains(&folded(kind).as_str());
                let change = if is_debit { -amount.abs() } else { amount };
                Movement::OneSided { account: required(Field::Account)?, change }
            }
            Shape::TwoSided => {
                let (amount, fee) =
                    (money(Field::Amount)?, if is_blank(cell(Field::Fee)) { 0 } else { money(Field::Fee)? });
                two_sided(
                    [Field::From, Field::To].map(|field| Some(cell(field)).filter(|name| !is_blank(name))),
                    amount,
                    fee,
                )?
            }
        };
        let moment = self.time.read(required(Field::Time)?, row.line)?;
        Ok(Record::Flow(Entry { moment, origin: required(Field::Origin)?, movement }))
    }
}

/// As databases write an empty field.
fn is_blank(cell: &str) -> bool {
    ["", "null", "none", "nil", "n/a", "\\N", "-"].iter().any(|blank| cell.eq_ignore_ascii_case(blank))
}

fn two_sided(sides: [Option<&str>; 2], amount: Money, fee: Money) -> Result<Movement<'_>, Problem> {
    match sides {
        _ if amount < 0 || fee < 0 => Err(Problem::Negative),
        [None, None] => Err(Problem::NoSides),
        [Some(from), Some(to)] if fee <= amount => Ok(Movement::Transfer { from, to, amount, fee }),
        [Some(_), Some(_)] => Err(Problem::FeeOverAmount),
        _ if fee > 0 => Err(Problem::FeeOutsideTransfer),
        [None, Some(to)] => Ok(Movement::Created { to, amount }),
        [Some(from), None] => Ok(Movement::Removed { from, amount }),
    }
}

fn is_organisation(kind: &str) -> Result<bool, Problem> {
    match folded(kind).as_str() {
        word if PLAYERS.contains(&word) => Ok(false),
        word if ORGANISATIONS.contains(&word) => Ok(true),
        _ => Err(Problem::NoKind(kind.to_owned())),
    }
}

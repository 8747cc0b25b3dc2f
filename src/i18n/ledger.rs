//! What is said of a server's ledger, and of what is wrong with its files.

use jiff::civil::Date;

use super::{Lang, excerpt};
use crate::format::ledger::fault::{Fault, Problem};
use crate::model::ledger::{Money, Uncounted};
use crate::model::limits;

impl Lang {
    pub fn date(self, date: Date) -> String {
        self.version(&format!("{:04}-{:02}-{:02}", date.year(), date.month(), date.day()))
    }

    /// With both decimals, if it has any.
    pub fn amount(self, amount: Money) -> String {
        let (sign, size) = (if amount < 0 { "-" } else { "" }, amount.unsigned_abs());
        let cents = if size % 100 == 0 { String::new() } else { format!("{}{:02}", self.decimal_mark(), size % 100) };
        format!("{sign}{}{cents}", self.number(size / 100))
    }

    pub fn ledger_faults(self, faults: &[Fault]) -> Vec<String> {
        let lines =
            faults.iter().map(|fault| self.on_line(&self.number(fault.line), &self.ledger_problem(&fault.problem)));
        lines.chain((faults.len() >= limits::LEDGER_FAULTS).then(|| self.stopped_reading().to_owned())).collect()
    }

    pub fn ledger_problem(self, problem: &Problem) -> String {
        let limit = |limit: usize| self.number(limit as u64);
        match problem {
            Problem::Empty => self.ledger_is_empty().to_owned(),
            Problem::NotUnicode => self.ledger_not_unicode().to_owned(),
            Problem::IsWorkbook => self.ledger_is_workbook().to_owned(),
            Problem::RowTooLong => self.ledger_row_too_long().to_owned(),
            Problem::UnclosedQuote => self.ledger_open_quote().to_owned(),
            Problem::NoHeading(field) => self.no_heading(field.id()),
            Problem::NoSuchHeading(heading) => self.no_such_heading(&excerpt(heading)),
            Problem::TwoHeadings(field, [first, second]) => {
                self.two_headings(field.id(), &excerpt(first), &excerpt(second))
            }
            Problem::TooManyCells => self.more_cells_than_headings().to_owned(),
            Problem::TooFewCells => self.row_cut_short().to_owned(),
            Problem::Missing(field) => self.cell_is_empty(field.id()),
            Problem::NotMoney(field, text) => self.not_money(field.id(), &excerpt(text)),
            Problem::MarkIsBoth(text, line) => self.mark_is_both(&excerpt(text), &self.number(*line)),
            Problem::Negative => self.negative_flow().to_owned(),
            Problem::NoSides => self.no_sides().to_owned(),
            Problem::FeeOverAmount => self.fee_over_amount().to_owned(),
            Problem::FeeOutsideTransfer => self.fee_outside_transfer().to_owned(),
            Problem::NoKind(text) => self.no_kind(&excerpt(text)),
            Problem::NotATime(text) => self.not_a_time(&excerpt(text)),
            Problem::MonthFirst(text) => self.month_is_first(&excerpt(text)),
            Problem::DayOrMonth(text) => self.day_or_month(&excerpt(text)),
            Problem::Uncounted(Uncounted::TooManyAccounts) => self.too_many_accounts(&limit(limits::ACCOUNTS)),
            Problem::Uncounted(Uncounted::TooManyOrigins) => self.too_many_origins(&limit(limits::ORIGINS)),
            Problem::Uncounted(Uncounted::TooManyDays) => self.too_many_days(&limit(limits::ORIGIN_DAYS)),
            Problem::Uncounted(Uncounted::TooMuchMoney) => self.too_much_money().to_owned(),
            Problem::Uncounted(Uncounted::OutOfOrder) => self.out_of_order().to_owned(),
            Problem::Uncounted(Uncounted::SecondBalance) => self.second_balance().to_owned(),
        }
    }
}

use super::field::Field;
use crate::model::ledger::Uncounted;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub line: u64,
    pub problem: Problem,
}

/// A text is that of the cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Empty,
    NotUnicode,
    IsWorkbook,
    RowTooLong,
    UnclosedQuote,
    NoHeading(Field),
    /// The heading that a field was mapped to.
    NoSuchHeading(String),
    TwoHeadings(Field, [String; 2]),
    TooManyCells,
    TooFewCells,
    Missing(Field),
    NotMoney(Field, String),
    /// The mark parts thousands in one cell and decimals in the other, which is on this line.
    MarkIsBoth(String, u64),
    Negative,
    NoSides,
    FeeOverAmount,
    FeeOutsideTransfer,
    NoKind(String),
    NotATime(String),
    MonthFirst(String),
    DayOrMonth(String),
    Uncounted(Uncounted),
}

impl Problem {
    /// Whether every later row would only have it again.
    pub fn is_final(&self) -> bool {
        match self {
            Self::Uncounted(cause) => *cause != Uncounted::SecondBalance,
            other => matches!(
                other,
                Self::NoHeading(_)
                    | Self::NoSuchHeading(_)
                    | Self::TwoHeadings(..)
                    | Self::MarkIsBoth(..)
                    | Self::MonthFirst(_)
            ),
        }
    }
}

//! Recognises the row that says what the columns hold.

use super::is_numeric;
use super::rows::{Cell, Row};
use crate::format::item_name::{Named, words};

/// Headings of the count column, the surest first, as [`words`] gives them.
const COUNT_WORDS: [&[&str]; 3] = [
    &["have", "owned", "tenho", "tem", "stock", "estoque"],
    &["count", "qty", "quantity", "amount", "quantidade", "qtd", "qtde", "qtdade", "quant", "qnt"],
    &["total"],
];
const NAME_WORDS: [&str; 7] = ["item", "iten", "name", "nome", "material", "materiai", "id"];

pub enum Header {
    Table {
        count_column: Option<usize>,
        width: usize,
    },
    /// Columns are headed by the part of a name that the rows lack.
    Grid(Vec<Cell>),
}

impl Header {
    /// Once there is data, a row with one colour in it is more likely a bad line than a new grid.
    pub fn of(row: &Row, is_past_titles: bool) -> Option<Self> {
        let width = row.cells.len();
        if width < 2 || row.filled().any(|cell| is_numeric(&cell.text)) {
            return None;
        }
        let count = |is_kind: fn(&Named) -> bool| {
            row.filled().filter_map(|cell| cell.named).filter(is_kind).count()
        };
        let (grades, bases) =
            (count(|n| matches!(n, Named::Grade(_))), count(|n| matches!(n, Named::Base(_))));
        let others = count(|_| true) - grades - bases;
        let by_grade = grades > usize::from(is_past_titles)
            && bases + others == 0
            && row.cells[0].named.is_none();
        if by_grade || (grades == 0 && bases > 1) || (grades > 1 && bases + others == 0) {
            return Some(Self::Grid(row.cells.clone()));
        }
        if grades + bases + others > 0 || row.filled().count() < 2 {
            return None;
        }

        let headed = |known: &[&str]| -> Vec<usize> {
            let is_known =
                |cell: &Cell| words(&cell.text).iter().any(|word| known.contains(&word.as_str()));
            (0..width).filter(|column| is_known(&row.cells[*column])).collect()
        };
        let counts = COUNT_WORDS
            .into_iter()
            .map(headed)
            .find(|columns| !columns.is_empty())
            .unwrap_or_default();
        let has_digits = row.raw.contains(|c: char| c.is_ascii_digit());
        if has_digits && is_past_titles {
            return None;
        }
        let is_header = counts.len() + headed(&NAME_WORDS).len() > 0;
        is_header.then(|| Self::Table {
            count_column: counts.first().copied().filter(|_| counts.len() == 1),
            width,
        })
    }
}

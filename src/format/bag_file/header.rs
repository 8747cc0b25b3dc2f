//! Recognises the row that says what the columns hold.

use super::is_numeric;
use super::rows::{Cell, Row};
use crate::format::item_name::{Named, could_be, words};

/// What a heading says of its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// An amount that is wanted, and so is not stock.
    Need,
    Stock,
    Count,
    Total,
    Tier,
    Refinement,
    Note,
    Name,
    Other,
}

/// Headings in English, Portuguese and Spanish, as [`words`] gives them. The first row that matches decides, as in
/// "Amount needed".
const HEADINGS: [(Column, &str); 8] = [
    (
        Column::Need,
        "need needed required missing goal preciso precisa necessario necessaria falta faltam meta \
         necesito necesita necesario necesaria faltan",
    ),
    (Column::Stock, "have owned stock bag tenho tem possuo estoque bolsa tengo tiene inventario"),
    (Column::Count, "count qty quantity amount quantidade qtd qtde qtdade quant qnt cantidad cant"),
    (Column::Total, "total"),
    (Column::Tier, "tier"),
    (Column::Refinement, "refinement refine enhancement refino refinado refinamiento"),
    (Column::Note, "note comment nota obs observacao observacoe comentario observacion observacione"),
    (Column::Name, "item iten name nome material materiai id objeto nombre materiale"),
];

impl Column {
    pub fn of(heading: &Cell) -> Self {
        let words = words(&heading.text);
        let matches = |known: &str| words.iter().any(|word| known.split(' ').any(|heading| could_be(word, heading)));
        HEADINGS.iter().find(|(_, known)| matches(known)).map_or(Self::Other, |(column, _)| *column)
    }
}

pub enum Header {
    Table(Vec<Column>),
    /// Columns are headed by the part of a name that the rows lack.
    Grid(Vec<Cell>),
}

impl Header {
    /// Once there is data, a row with one colour in it is more likely a bad line than a new grid.
    pub fn of(row: &Row, is_past_titles: bool) -> Option<Self> {
        if row.cells.len() < 2 || row.filled().any(|cell| is_numeric(&cell.text)) {
            return None;
        }
        let count = |is_kind: fn(&Named) -> bool| row.filled().filter_map(|cell| cell.named).filter(is_kind).count();
        let (grades, bases) = (count(|n| matches!(n, Named::Grade(_))), count(|n| matches!(n, Named::Base(_))));
        let named = count(|_| true);
        let is_lone_grade_enough = !is_past_titles && row.cells[0].named.is_none();
        if (grades == named && grades > usize::from(!is_lone_grade_enough)) || (grades == 0 && bases > 1) {
            return Some(Self::Grid(row.cells.clone()));
        }
        if named > 0 || row.filled().count() < 2 || (is_past_titles && row.has_digits()) {
            return None;
        }
        let columns: Vec<Column> = row.cells.iter().map(Column::of).collect();
        let is_telling =
            |column: &Column| matches!(column, Column::Name | Column::Stock | Column::Count | Column::Total);
        columns.iter().any(is_telling).then_some(Self::Table(columns))
    }
}

/// The column of counts, if the headings leave no doubt.
pub fn count_column(columns: &[Column]) -> Option<usize> {
    let surest = [Column::Stock, Column::Count, Column::Total].into_iter().find(|kind| columns.contains(kind))?;
    let first = columns.iter().position(|column| *column == surest)?;
    (!columns[first + 1..].contains(&surest)).then_some(first)
}

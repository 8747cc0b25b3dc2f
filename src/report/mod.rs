//! Results as neutral tables, and a writer for each kind of output, which does its own escaping.

pub mod bill_report;
pub mod terminal;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    Count(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Lines(Vec<String>),
    Table(Table),
}

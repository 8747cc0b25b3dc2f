//! Results as neutral tables, and a writer for each kind of output, which does its own escaping.

pub mod bag_report;
#[cfg(not(target_arch = "wasm32"))]
pub mod bill_report;
pub mod csv_file;
#[cfg(not(target_arch = "wasm32"))]
pub mod odds_report;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
pub mod time;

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

#[cfg(not(target_arch = "wasm32"))]
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Lines(Vec<String>),
    Table(Table),
}

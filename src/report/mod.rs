//! Results as neutral blocks, and a writer for each kind of output, which does its own escaping.

pub mod advice;
pub mod bag_report;
pub mod bill_report;
pub mod book_report;
pub mod design;
#[cfg(not(target_arch = "wasm32"))]
pub mod diff;
pub mod entry_report;
pub mod export;
#[cfg(not(target_arch = "wasm32"))]
pub mod farm_report;
pub mod figure_names;
pub mod item_report;
pub mod ledger;
pub mod loot_report;
pub mod odds_report;
pub mod party_report;
pub mod plan_report;
pub mod plan_summary;
pub mod progress;
pub mod refining_report;
pub mod site;
pub mod wiki_data;
pub mod worth;
pub mod writers;

use serde::{Deserialize, Serialize};

use crate::i18n::Lang;
use crate::model::ledger::Money;
use crate::model::{Bag, Item, Kind, Ruleset, limits};

/// The currencies among some items, unless there are too many for a column each.
fn currency_columns(rules: &Ruleset, items: impl Iterator<Item = Item>) -> Bag {
    let currencies: Bag =
        items.filter(|item| rules.catalogue.kind(*item) == Kind::Currency).map(|item| (item, 1)).collect();
    if currencies.iter().count() <= limits::RANKS { currencies } else { Bag::default() }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    Text(String),
    Count(u64),
    /// An average, or anything else that has decimals.
    Amount(f64),
    /// In hundredths.
    Money(Money),
    /// A count for spreadsheets, and how people read it.
    Worded(u64, String),
    /// Several short texts, which a narrow output may put on lines of their own.
    List(Vec<String>),
    /// The same, each about an item that a page may link to.
    Items(Vec<(Item, String)>),
}

impl Cell {
    fn amount(lang: Lang, known: u64, has_unknown: bool) -> Self {
        if has_unknown { Self::Text(lang.partly_known(known, true)) } else { Self::Count(known) }
    }

    /// Those of a list.
    fn lines(&self) -> Vec<&str> {
        match self {
            Self::List(texts) => texts.iter().map(String::as_str).collect(),
            Self::Items(items) => items.iter().map(|(_, text)| text.as_str()).collect(),
            _ => Vec::new(),
        }
    }

    fn is_empty(&self) -> bool {
        match self {
            Self::Text(text) => text.is_empty(),
            Self::List(_) | Self::Items(_) => self.lines().is_empty(),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    /// For each column, whether it holds counts, which are set to the right.
    fn numeric_columns(&self) -> Vec<bool> {
        let is_numeric = |column: usize| {
            self.rows.iter().any(|row| matches!(row[column], Cell::Count(_) | Cell::Amount(_) | Cell::Money(_)))
        };
        (0..self.headings.len()).map(is_numeric).collect()
    }

    fn without_column(mut self, column: usize) -> Self {
        self.headings.remove(column);
        self.rows.iter_mut().for_each(|row| _ = row.remove(column));
        self
    }

    fn without_empty_columns(self) -> Self {
        let is_empty = |column: &usize| self.rows.iter().all(|row| row[*column].is_empty());
        let empty = Vec::from_iter((0..self.headings.len()).rev().filter(is_empty));
        empty.into_iter().fold(self, Self::without_column)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Title(String),
    Lines(Vec<String>),
    Table(Table),
    Link { label: String, address: String },
}

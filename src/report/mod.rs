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
pub mod odds_report;
pub mod party_report;
pub mod plan_report;
pub mod plan_summary;
pub mod progress;
pub mod worth;
pub mod writers;

use serde::{Deserialize, Serialize};

use crate::i18n::Lang;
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
    /// A count for spreadsheets, and how people read it.
    Worded(u64, String),
    /// Several short texts, which a narrow output may put on lines of their own.
    List(Vec<String>),
}

impl Cell {
    fn amount(lang: Lang, known: u64, has_unknown: bool) -> Self {
        if has_unknown { Self::Text(lang.partly_known(known, true)) } else { Self::Count(known) }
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
        let is_numeric =
            |column: usize| self.rows.iter().any(|row| matches!(row[column], Cell::Count(_) | Cell::Amount(_)));
        (0..self.headings.len()).map(is_numeric).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Title(String),
    Lines(Vec<String>),
    Table(Table),
    Link { label: String, address: String },
}

//! What a designer wants of one item's pace.

use serde::{Deserialize, Serialize};

use super::Item;

/// Whose pace it is. Both start from an empty bag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Experience {
    /// At the least level that the item needs, with the usual sources.
    #[default]
    New,
    /// At the top level, with every source and the gamble.
    Established,
}

impl Experience {
    pub const ALL: [Self; 2] = [Self::New, Self::Established];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub item: Item,
    pub player: Experience,
    /// On average yields.
    pub least_days: Option<f64>,
    pub most_days: Option<f64>,
    pub key_holds_back: bool,
}

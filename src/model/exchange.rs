//! Certain gains that a bill never counts on.

use serde::{Deserialize, Serialize};

use super::{Cost, Item, Noun, Origin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum ExchangeKind {
    /// Another way to make something, which a farming plan may use.
    Recipe,
    /// A deal with another player: only its fee leaves the economy.
    Trade,
    /// Given once.
    Reward,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Exchange {
    pub id: String,
    pub name: Noun,
    pub kind: ExchangeKind,
    pub origin: Origin,
    pub cost: Cost,
    pub gives: Vec<(Item, u64)>,
    /// What the game keeps of a trade.
    pub fee: Vec<(Item, u64)>,
    pub note: Option<Noun>,
}

/// How an item comes by itself, day after day.
#[derive(Debug, Serialize, Deserialize)]
pub struct Income {
    pub item: Item,
    /// What regenerates.
    pub per_day: f64,
    /// The stock at which regeneration stops.
    pub most: Option<u64>,
    /// What a player's own daily income is multiplied by.
    pub share: f64,
    pub origin: Origin,
}

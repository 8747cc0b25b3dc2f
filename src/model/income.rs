use serde::{Deserialize, Serialize};

use super::{Item, Origin};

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

/// What an item costs in real money.
#[derive(Debug, Serialize, Deserialize)]
pub struct Price {
    pub item: Item,
    /// As it is written before an amount.
    pub currency: String,
    /// How many each pack holds, and its price in hundredths.
    pub packs: Vec<(u64, u64)>,
    pub origin: Origin,
}

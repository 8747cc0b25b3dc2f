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

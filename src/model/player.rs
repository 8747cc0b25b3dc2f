use serde::{Deserialize, Serialize};

use super::Origin;

/// The habits of the ruleset's default player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Player {
    pub hours_per_day: f64,
    /// From one spot of a source to the next.
    pub walk_seconds: f64,
    pub origin: Origin,
}

impl Default for Player {
    fn default() -> Self {
        Self { hours_per_day: 2.0, walk_seconds: 0.0, origin: Origin::Assumed }
    }
}

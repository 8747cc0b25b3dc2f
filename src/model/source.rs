//! The ways of getting items by luck.

use serde::{Deserialize, Serialize};

use super::{Cost, DropTable, GradeId, Item, Noun, Origin, Quality, TryNames};

/// What is tried again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Via {
    /// A position in [`Ruleset::sources`](super::Ruleset::sources).
    Source(usize),
    /// The gamble that stakes keys of this grade.
    Gamble(GradeId),
}

/// Something a player does again and again for its drops.
#[derive(Debug, Serialize, Deserialize)]
pub struct Source {
    pub id: String,
    pub name: Noun,
    /// The name of the table that it shares with its like.
    pub table: Noun,
    pub tries: Option<TryNames>,
    /// Qualifies the name.
    pub grade: Option<GradeId>,
    /// The level that a player needs.
    pub level: u32,
    /// The level of the content itself, where it has one.
    pub content_level: Option<u64>,
    /// What a try costs.
    pub cost: Cost,
    /// Its own, and then those that it also rolls, all before any modifier.
    pub tables: Vec<DropTable>,
    /// All that they can give, sorted.
    pub items: Vec<Item>,
    /// The values that its pieces roll.
    pub quality: Option<Quality>,
    pub seconds: Option<(f64, Origin)>,
    /// The tries after which the player walks to the next spot.
    pub tries_per_spot: Option<f64>,
    /// The seconds of play from one try to the next.
    pub cooldown: Option<f64>,
    /// A position in [`Ruleset::caps`](super::Ruleset::caps).
    pub cap: Option<usize>,
    /// How much of the cap a try uses.
    pub cap_use: f64,
    /// Whether the default player uses it.
    pub is_usual: bool,
}

/// A daily limit on tries, which several sources may share.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cap {
    pub id: String,
    pub name: Option<Noun>,
    pub per_day: f64,
    pub origin: Origin,
}

impl Source {
    /// By its own id, or by that of its table.
    pub fn is_called(&self, id: &str) -> bool {
        self.id == id || self.id.split('.').next() == Some(id)
    }

    pub fn gives(&self, item: Item) -> bool {
        self.items.binary_search(&item).is_ok()
    }
}

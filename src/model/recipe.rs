use serde::{Deserialize, Serialize};

use super::Item;

/// Where a figure comes from, the most trustworthy first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Design,
    Game,
    Community,
    Extrapolated,
    Planned,
    Assumed,
    Unknown,
}

impl Origin {
    pub fn is_doubtful(self) -> bool {
        self > Self::Game
    }
}

/// What one try or one batch consumes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    /// Each item once, never zero of it.
    pub inputs: Vec<(Item, u64)>,
    /// Also consumed, in amounts that nobody has published.
    pub unknown: Vec<Item>,
}

impl Cost {
    /// Every item that it takes, in a known amount or not.
    pub fn items(&self) -> impl Iterator<Item = Item> + '_ {
        self.inputs.iter().map(|(item, _)| *item).chain(self.unknown.iter().copied())
    }
}

/// The kind of work a recipe is, for naming it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Method {
    /// A position in [`Ruleset::tables`](super::Ruleset::tables).
    Table(usize),
    TierUpgrade,
    Refining,
}

/// A certain way to make one of an item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub makes: Item,
    pub method: Method,
    pub cost: Cost,
    pub level: u32,
    pub wait_hours: f64,
    pub origin: Origin,
    pub game_id: Option<u64>,
    pub item_level: Option<u64>,
    /// A position in [`Ruleset::notes`](super::Ruleset::notes).
    pub note: Option<usize>,
    /// Greater than the depth of the recipe of every ingredient.
    pub depth: u32,
}

impl Recipe {
    /// With no cost, level or wait.
    pub fn bare(makes: Item, method: Method, origin: Origin, depth: u32) -> Self {
        Self {
            makes,
            method,
            cost: Cost::default(),
            level: 1,
            wait_hours: 0.0,
            origin,
            game_id: None,
            item_level: None,
            note: None,
            depth,
        }
    }

    /// The lower grade of the same item that this recipe raises, and how many of it.
    pub fn raises(&self) -> Option<(Item, u64)> {
        let is_lower = |item: &Item| item.base == self.makes.base && item.grade < self.makes.grade;
        self.cost.inputs.iter().copied().find(|(item, _)| is_lower(item))
    }
}

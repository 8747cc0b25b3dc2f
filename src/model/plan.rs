use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{GradeId, Item, Recipe, Ruleset};

/// End up holding `count` of this item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub item: Item,
    pub count: u64,
}

/// How lucky to assume the player is, where a goal depends on luck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Luck {
    Mean,
    #[default]
    P50,
    P90,
    P99,
}

impl Luck {
    pub const ALL: [Self; 4] = [Self::P50, Self::P90, Self::P99, Self::Mean];
    /// Each with the share of players who do at least that well.
    pub const PERCENTILES: [(Self, f64); 3] = [(Self::P50, 0.5), (Self::P90, 0.9), (Self::P99, 0.99)];

    pub fn share(self) -> Option<f64> {
        Self::PERCENTILES.into_iter().find(|(luck, _)| *luck == self).map(|(_, share)| share)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Mean => "mean",
            Self::P50 => "p50",
            Self::P90 => "p90",
            Self::P99 => "p99",
        }
    }
}

/// The recipes that a player has chosen, by their positions in the book, in item order. Nothing stands
/// for "don't make it".
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices(Vec<(Item, Option<usize>)>);

impl Choices {
    pub fn get(&self, item: Item) -> Option<Option<usize>> {
        self.0.binary_search_by_key(&item, |(chosen, _)| *chosen).ok().map(|at| self.0[at].1)
    }

    /// The item must have no choice yet.
    pub fn add(&mut self, item: Item, recipe: Option<usize>) {
        self.0.insert(self.0.partition_point(|(chosen, _)| *chosen < item), (item, recipe));
    }

    /// Goes back to the item's default.
    pub fn remove(&mut self, item: Item) {
        self.0.retain(|(chosen, _)| *chosen != item);
    }

    pub fn iter(&self) -> impl Iterator<Item = (Item, Option<usize>)> + '_ {
        self.0.iter().copied()
    }

    pub fn items(&self) -> impl Iterator<Item = Item> + '_ {
        self.iter().map(|(item, _)| item)
    }

    /// The one chosen, or else the default.
    pub fn recipe(&self, rules: &Ruleset, item: Item) -> Option<Arc<Recipe>> {
        match self.get(item) {
            Some(chosen) => chosen.map(|position| Arc::clone(rules.recipes.get(position))),
            None => rules.recipe(item),
        }
    }
}

/// How owned gear counts toward goals that it is not exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reuse {
    Never,
    HardestFirst,
    /// As that, but a piece that is part of the way goes to the earliest goal.
    InOrder,
}

/// What a player wants, and the ways they accept of getting it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Lines of the same item add up.
    pub goals: Vec<Goal>,
    /// The grade in which materials are gathered.
    pub from: GradeId,
    pub trade_in: bool,
    /// Whether refining spends a protective item wherever one applies.
    pub ward: bool,
    pub reuse: Reuse,
    pub luck: Luck,
    pub choices: Choices,
}

impl Plan {
    /// From the lowest grade, with no trade-in, ward, reuse or choice, at typical luck.
    pub fn new(goals: Vec<Goal>) -> Self {
        Self {
            goals,
            from: GradeId(0),
            trade_in: false,
            ward: false,
            reuse: Reuse::Never,
            luck: Luck::default(),
            choices: Choices::default(),
        }
    }

    /// As people ask: owned gear counts.
    pub fn reusing(goals: Vec<Goal>) -> Self {
        Self { reuse: Reuse::HardestFirst, ..Self::new(goals) }
    }
}

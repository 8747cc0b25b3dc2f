use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Item, Noun};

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

/// What one try or one run needs.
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

    /// The same cost, with one more input before the others.
    pub fn after(&self, item: Item, count: u64) -> Self {
        Self { inputs: [&[(item, count)], &self.inputs[..]].concat(), unknown: self.unknown.clone() }
    }
}

/// The kind of work a recipe is: what it is called, and whether a plan may count on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Method {
    /// A position in [`Ruleset::tables`](super::Ruleset::tables).
    Table(usize),
    Fusing,
    Refining,
    Gamble,
    Salvage,
    /// Another way to make something, or a shop's offer, which is never the default.
    Exchange,
    /// A deal with another player: only its fee leaves the economy.
    Trade,
    /// Given once.
    Reward,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Output {
    pub item: Item,
    pub count: u64,
    pub chance: f64,
}

impl Output {
    pub fn certain(item: Item, count: u64) -> Self {
        Self { item, count, chance: 1.0 }
    }

    pub fn one(item: Item, chance: f64) -> Self {
        Self { item, count: 1, chance }
    }
}

/// What one run of a recipe does, for certain, to the count of one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    pub item: Item,
    pub spent: u64,
    pub gained: u64,
    /// Needed and handed back, as a tool is.
    pub kept: u64,
}

/// Anything that turns items into others, whichever table of the file it comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    /// Tells it from the other recipes of its product.
    pub id: String,
    /// Without one, it goes by its method's name.
    pub name: Option<Arc<Noun>>,
    pub method: Method,
    pub cost: Cost,
    /// Each item once, its own product first. Those that are not certain exclude each other.
    pub outputs: Vec<Output>,
    /// Whether a bill runs it when the player has not chosen.
    pub is_default: bool,
    pub level: u32,
    pub wait_hours: f64,
    /// The most runs a day.
    pub per_day: Option<f64>,
    /// Every run of this number gives one of its outputs, whatever the luck of those before.
    pub sure_every: Option<u64>,
    /// One of this is spent when a run doesn't give its product.
    pub spent_on_failure: Option<Item>,
    /// The piece among its inputs that stands in for a key.
    pub traded_in: Option<Item>,
    /// What the game keeps of a trade.
    pub fee: Vec<(Item, u64)>,
    pub origin: Origin,
    pub game_id: Option<u64>,
    pub item_level: Option<u64>,
    pub note: Option<Arc<Noun>>,
}

impl Recipe {
    /// With no name, level, wait or limit.
    pub fn new(method: Method, origin: Origin, cost: Cost, outputs: Vec<Output>) -> Self {
        Self {
            id: String::new(),
            name: None,
            method,
            cost,
            outputs,
            is_default: false,
            level: 1,
            wait_hours: 0.0,
            per_day: None,
            sure_every: None,
            spent_on_failure: None,
            traded_in: None,
            fee: Vec::new(),
            origin,
            game_id: None,
            item_level: None,
            note: None,
        }
    }

    /// Its own product. Only an exchange, trade, reward or salvage can lack one, and is then no item's recipe.
    pub fn makes(&self) -> Item {
        self.outputs[0].item
    }

    pub fn chance_of(&self, item: Item) -> f64 {
        self.outputs.iter().find(|output| output.item == item).map_or(0.0, |output| output.chance)
    }

    /// For a recipe that rests on luck, the chance that a run gives anything.
    pub fn chance_of_any(&self) -> f64 {
        self.outputs.iter().map(|output| output.chance).sum()
    }

    /// The chance of one of its outputs over many runs, the sure ones included.
    pub fn long_run_chance(&self, output: &Output) -> f64 {
        let with_sure = |every: u64| output.chance + (1.0 / self.outputs.len() as f64 - output.chance) / every as f64;
        self.sure_every.map_or(output.chance, with_sure)
    }

    pub fn is_certain(&self) -> bool {
        self.outputs.iter().all(|output| output.chance == 1.0)
    }

    pub fn takes(&self, item: Item) -> u64 {
        self.cost.inputs.iter().find(|(input, _)| *input == item).map_or(0, |(_, each)| *each)
    }

    /// What it gives for certain, what it hands back included.
    pub fn gives(&self) -> impl Iterator<Item = (Item, u64)> + '_ {
        self.outputs.iter().filter(|output| output.chance == 1.0).map(|output| (output.item, output.count))
    }

    pub fn flow(&self, item: Item) -> Flow {
        self.flow_taking(item, self.takes(item))
    }

    /// One for each input, and then one for each other certain output.
    pub fn flows(&self) -> impl Iterator<Item = Flow> + '_ {
        let new = self.gives().filter(|(item, _)| self.takes(*item) == 0).map(|(item, _)| (item, 0));
        self.cost.inputs.iter().copied().chain(new).map(|(item, taken)| self.flow_taking(item, taken))
    }

    fn flow_taking(&self, item: Item, taken: u64) -> Flow {
        let given = self.gives().find(|(output, _)| *output == item).map_or(0, |(_, count)| count);
        let kept = taken.min(given);
        Flow { item, spent: taken - kept, gained: given - kept, kept }
    }

    /// Whether a run gives one of its product and nothing else.
    pub fn makes_just_one(&self) -> bool {
        matches!(self.outputs[..], [Output { count: 1, .. }])
    }

    /// The lower grade of the same item that this recipe raises, and how many of it.
    pub fn raises(&self) -> Option<(Item, u64)> {
        let made = self.makes();
        let is_lower = |item: &Item| item.base == made.base && item.grade < made.grade;
        self.cost.inputs.iter().copied().find(|(item, _)| is_lower(item))
    }
}

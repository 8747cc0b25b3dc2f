//! What it takes to reach a plan's goals from a bag.

mod ledger;
mod low_stock;
mod refining;
mod trade_in;

use ledger::Ledger;
pub use trade_in::trade_in_pieces;

use super::Step;
use crate::model::{Bag, Item, Plan, Ruleset, TooLarge};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bill {
    /// What is still to be got.
    pub missing: Bag,
    /// What the goals and steps call for, wherever it comes from.
    pub needed: Bag,
    /// What leaves the bag.
    pub used: Bag,
    /// Playable in this order from the bag plus `missing`.
    pub steps: Vec<Step>,
    /// The part of the fees that goes on raising stock from below the starting grade.
    pub raising_fees: Bag,
    /// Where unlike goals are each billed at their own luck, the chance that all get by on their pieces.
    pub joint_chance: Option<f64>,
    unknown: Vec<Item>,
}

impl Bill {
    pub fn min_level(&self) -> u32 {
        self.steps.iter().map(|step| step.recipe.level).fold(1, u32::max)
    }

    pub fn wait_hours(&self) -> f64 {
        self.steps.iter().fold(0.0, |hours, step| hours + step.recipe.wait_hours * step.times as f64)
    }

    pub fn is_certain(&self) -> bool {
        self.steps.iter().all(|step| step.attempts.is_none())
    }

    /// What the steps consume in amounts that nobody has published.
    pub fn unknown(&self) -> impl Iterator<Item = Item> + '_ {
        self.unknown.iter().copied()
    }

    pub fn has_unknown(&self, item: Item) -> bool {
        self.unknown.contains(&item)
    }

    pub fn is_complete(&self) -> bool {
        self.unknown.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BillError {
    TooLarge(Item),
    /// A refinement that has no chance of being reached.
    Unreachable(Item),
}

impl BillError {
    pub fn item(self) -> Item {
        let (Self::TooLarge(item) | Self::Unreachable(item)) = self;
        item
    }
}

impl From<TooLarge> for BillError {
    fn from(TooLarge(item): TooLarge) -> Self {
        Self::TooLarge(item)
    }
}

pub fn bill(rules: &Ruleset, plan: &Plan, bag: &Bag) -> Result<Bill, BillError> {
    let mut ledger = Ledger::new(rules, plan, bag);
    let mut wanted = Bag::default();
    for goal in &plan.goals {
        wanted.add(goal.item, goal.count)?;
    }
    let joint_chance = refining::plan(&mut ledger, &wanted)?;
    for (item, count) in wanted.iter().filter(|(item, _)| item.refinement == 0) {
        ledger.demand(item, count)?;
    }
    ledger.settle()?;
    let raising_fees = low_stock::raise(&mut ledger)?;
    ledger.settle()?;

    let Ledger { missing, needed, taken: mut used, mut steps, .. } = ledger;
    // Stock that meets a goal as it is stays in the bag.
    for (item, count) in wanted.iter() {
        used.take(item, count);
    }
    steps.sort_by_key(|step| (step.recipe.depth, step.make(), step.trade_in.is_some()));
    let mut unknown = Vec::new();
    steps.iter().for_each(|step| unknown.extend_from_slice(&step.recipe.cost.unknown));
    Ok(Bill { missing, needed, used, steps, raising_fees, joint_chance, unknown })
}

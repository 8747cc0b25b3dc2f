use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::odds::Climb;
use crate::model::{Bag, Flow, Item, Method, Recipe, Ruleset, TooLarge, limits, scaled};

/// One recipe, run a number of times.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub recipe: Arc<Recipe>,
    pub times: u64,
    /// Given where the step depends on luck. The recipe is then what one run takes at best.
    pub attempts: Option<u64>,
    /// What all the runs consume together.
    pub cost: Vec<(Item, u64)>,
}

impl Step {
    pub fn new(recipe: Arc<Recipe>, times: u64) -> Result<Self, TooLarge> {
        let mut cost = Vec::with_capacity(recipe.cost.inputs.len());
        for Flow { item, spent, gained, .. } in recipe.flows() {
            scaled(item, gained, times)?;
            if spent > 0 {
                cost.push((item, scaled(item, spent, times)?));
            }
        }
        Ok(Self { recipe, times, attempts: None, cost })
    }

    pub fn make(&self) -> Item {
        self.recipe.makes()
    }

    /// What all the runs add to the bag, its own product first.
    pub fn gains(&self) -> impl Iterator<Item = (Item, u64)> + '_ {
        let flows = self.recipe.gives().map(|(item, _)| self.recipe.flow(item));
        flows.filter(|flow| flow.gained > 0).map(|flow| (flow.item, flow.gained * self.times))
    }

    /// How many of its own product this many runs add.
    pub fn made_by(&self, times: u64) -> u64 {
        self.recipe.flow(self.make()).gained.saturating_mul(times)
    }

    /// The partly refined pieces that it refines onward.
    pub fn head_starts(&self) -> impl Iterator<Item = (Item, u64)> + '_ {
        let is_refining = self.recipe.method == Method::Refining;
        self.cost.iter().copied().filter(move |(item, _)| is_refining && item.refinement > 0)
    }

    /// Nothing unless it refines.
    pub fn climb(&self, rules: &Ruleset, ward: bool) -> Option<Climb> {
        if self.recipe.method != Method::Refining {
            return None;
        }
        let starts = self.head_starts().map(|(piece, count)| (piece.refinement, count)).collect();
        Some(Climb { starts, ..Climb::with_ward(rules, self.make(), ward)? })
    }

    /// What it needs and hands back.
    pub fn tools(&self) -> impl Iterator<Item = (Item, u64)> + '_ {
        let flows = self.recipe.gives().map(|(item, _)| self.recipe.flow(item));
        flows.filter(|flow| flow.kept > 0).map(|flow| (flow.item, flow.kept))
    }

    /// How many of the step's runs the bag is sure to pay for as it is.
    pub fn affordable(&self, bag: &Bag) -> u64 {
        if self.attempts.is_some() {
            return 0;
        }
        let runs = |flow: Flow| {
            let beyond_tools = bag.count(flow.item).checked_sub(flow.kept);
            beyond_tools.map_or(0, |held| held.checked_div(flow.spent).unwrap_or(u64::MAX))
        };
        self.recipe.flows().map(runs).fold(self.times, u64::min)
    }

    /// Plays all of a step that the bag is known to pay for.
    pub fn apply_to(&self, bag: &mut Bag) -> Result<(), TooLarge> {
        self.cost.iter().for_each(|&(item, count)| _ = bag.take(item, count));
        self.gains().try_for_each(|(item, count)| bag.add(item, count))
    }

    /// The bag after `times` runs. It is all or nothing.
    pub fn play(&self, bag: &Bag, times: u64) -> Result<Bag, Refusal> {
        let mut after = bag.clone();
        let mut short = Vec::new();
        for Flow { item, spent, gained, kept } in self.recipe.flows() {
            let (have, spent) = (bag.count(item), spent.saturating_mul(times));
            let need = spent.saturating_add(kept);
            if have < need {
                short.push((item, have, need));
            }
            after.set(item, have.saturating_sub(spent).saturating_add(gained.saturating_mul(times)));
        }
        if !short.is_empty() {
            return Err(Refusal::Short(short));
        }
        match self.gains().find(|(item, _)| after.count(*item) > limits::STOCK) {
            Some((item, _)) => Err(Refusal::Overfull(item)),
            None => Ok(after),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Each short ingredient, as have and need.
    Short(Vec<(Item, u64, u64)>),
    /// The bag would hold more of this than its limit.
    Overfull(Item),
}

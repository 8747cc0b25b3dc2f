use std::collections::BinaryHeap;

use super::trade_in;
use crate::engine::Step;
use crate::model::{Bag, Item, Plan, Recipe, Ruleset, TooLarge};

/// A bill being worked out. Demands are met deepest recipe first, so all the demand for an item
/// is known before any stock of it is handed out, and no stock is handed out twice.
pub struct Ledger<'a> {
    pub rules: &'a Ruleset,
    pub plan: &'a Plan,
    pub bag: &'a Bag,
    pub missing: Bag,
    pub needed: Bag,
    pub taken: Bag,
    pub steps: Vec<Step>,
    pending: Bag,
    queue: BinaryHeap<(u32, Item)>,
}

impl<'a> Ledger<'a> {
    pub fn new(rules: &'a Ruleset, plan: &'a Plan, bag: &'a Bag) -> Self {
        Self {
            rules,
            plan,
            bag,
            missing: Bag::default(),
            needed: Bag::default(),
            taken: Bag::default(),
            steps: Vec::new(),
            pending: Bag::default(),
            queue: BinaryHeap::new(),
        }
    }

    pub fn demand(&mut self, item: Item, count: u64) -> Result<(), TooLarge> {
        if count > 0 && self.pending.count(item) == 0 {
            self.queue.push((self.rules.recipe(item).map_or(0, |recipe| recipe.depth), item));
        }
        self.needed.add(item, count)?;
        self.pending.add(item, count)
    }

    /// Stock that nothing has claimed.
    pub fn spare(&self, item: Item) -> u64 {
        (self.bag.count(item) - self.taken.count(item)).saturating_sub(self.pending.count(item))
    }

    /// Meets up to `count` from the bag, and says how many are still short.
    pub fn draw(&mut self, item: Item, count: u64) -> Result<u64, TooLarge> {
        let drawn = count.min(self.spare(item));
        self.taken.add(item, drawn)?;
        Ok(count - drawn)
    }

    /// Meets every pending demand: from the bag, else by a step, else as missing.
    pub fn settle(&mut self) -> Result<(), TooLarge> {
        while let Some((_, item)) = self.queue.pop() {
            let count = self.pending.take(item, u64::MAX);
            let short = self.draw(item, count)?;
            if short == 0 {
                continue;
            }
            let is_gathered = item.grade <= Some(self.plan.from) && self.rules.synthesis(item).is_some();
            match self.rules.recipe(item).filter(|_| !is_gathered) {
                Some(recipe) => {
                    let traded = trade_in::replace_keys(self, &recipe, short)?;
                    self.run(recipe.into_owned(), short - traded, None)?;
                }
                None => self.missing.add(item, short)?,
            }
        }
        Ok(())
    }

    pub fn run(&mut self, recipe: Recipe, times: u64, trade_in: Option<Item>) -> Result<(), TooLarge> {
        if times == 0 { Ok(()) } else { self.record(Step::new(recipe, times, trade_in)?) }
    }

    /// Adds a step and demands its ingredients.
    pub fn record(&mut self, step: Step) -> Result<(), TooLarge> {
        for &(item, count) in &step.cost {
            self.demand(item, count)?;
        }
        self.steps.push(step);
        Ok(())
    }
}

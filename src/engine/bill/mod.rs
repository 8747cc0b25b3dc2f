//! What it takes to reach a plan's goals from a bag.

mod by_products;
mod effort;
mod fewest;
mod graph;
mod low_stock;
mod owned;
mod refining;
mod runs;
mod trade_in;

use std::borrow::Cow;
use std::sync::Arc;

pub use effort::Effort;
pub use graph::{BUILDING_EFFORT, Graph};
use refining::Refining;
pub use runs::Runs;
use runs::Trade;
use serde::{Deserialize, Serialize};

use super::Step;
use crate::model::{Bag, Item, Plan, Reuse, Ruleset, TooLarge};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bill {
    /// What the bag ends up holding for the goals: owned pieces stand in for those that they meet.
    pub goals: Bag,
    /// What is still to be got.
    pub missing: Bag,
    /// What the goals and steps call for, wherever it comes from.
    pub needed: Bag,
    /// What leaves the bag.
    pub used: Bag,
    /// What the steps make beyond what is needed.
    pub left: Bag,
    /// Playable in this order from the bag plus `missing`.
    pub steps: Vec<Step>,
    /// The part of the fees that goes on raising stock from below the starting grade.
    pub raising_fees: Bag,
    /// Where unlike goals are each billed at their own luck, the chance that all get by on their pieces.
    pub joint_chance: Option<f64>,
    unknown: Vec<Item>,
}

impl Bill {
    /// For steps that play in order from the bag plus `missing`, and end with the goals.
    pub fn of_steps(goals: Bag, steps: Vec<Step>, missing: Bag, bag: &Bag) -> Result<Self, TooLarge> {
        let mut bill = Self { missing, steps, ..Self::default() };
        bill.add_totals(&goals, bag)?;
        Ok(Self { goals, ..bill })
    }

    pub fn min_level(&self) -> u32 {
        self.steps.iter().map(|step| step.recipe.level).fold(1, u32::max)
    }

    pub fn wait_hours(&self) -> f64 {
        self.steps.iter().fold(0.0, |hours, step| hours + step.recipe.wait_hours * step.times as f64)
    }

    /// The step whose daily limit takes longest, and the days that it takes.
    pub fn slowest_step(&self) -> Option<(&Step, f64)> {
        let limited = self.steps.iter().filter_map(|step| Some((step, step.times as f64 / step.recipe.per_day?)));
        limited.max_by(|a, b| a.1.total_cmp(&b.1))
    }

    pub fn is_certain(&self) -> bool {
        self.steps.iter().all(|step| step.attempts.is_none())
    }

    /// What the steps consume in amounts that nobody has published.
    pub fn unknown(&self) -> impl Iterator<Item = Item> + '_ {
        self.unknown.iter().copied()
    }

    /// What is missing, with whatever is consumed in an unknown amount.
    pub fn lacking(&self) -> Vec<Item> {
        self.missing.items().chain(self.unknown()).map(|item| (item, 1)).collect::<Bag>().items().collect()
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
    /// The recipe chosen for one item needs another, which leads back to it.
    Loop {
        chosen: Item,
        through: Item,
    },
    /// The question passes a limit on its work.
    TooInvolved,
}

impl From<TooLarge> for BillError {
    fn from(TooLarge(item): TooLarge) -> Self {
        Self::TooLarge(item)
    }
}

pub fn bill(rules: &Ruleset, plan: &Plan, bag: &Bag) -> Result<Bill, BillError> {
    check_choices(rules, plan)?;
    bill_within(rules, plan, bag, &Effort::default())
}

/// A choice that makes a loop is refused even where the goals don't reach it.
pub fn check_choices(rules: &Ruleset, plan: &Plan) -> Result<(), BillError> {
    Graph::new(rules, plan, &Bag::default(), &mut plan.choices.items(), &Effort::default()).map(drop)
}

/// For a question that works out many bills.
pub fn bill_within(rules: &Ruleset, plan: &Plan, bag: &Bag, effort: &Effort) -> Result<Bill, BillError> {
    let (goals, Refining { steps: refining, chances }) = settle_gear(rules, plan, bag)?;
    let joint_chance = (chances.len() > 1).then(|| chances.iter().product());
    let mut before_refining = goals.clone();
    for step in &refining {
        before_refining.take(step.make(), step.times);
        step.cost.iter().try_for_each(|&(item, count)| before_refining.add(item, count))?;
    }
    let graph = Graph::new(rules, plan, bag, &mut before_refining.items(), effort)?;
    let runs = Runs::fewest(&graph, &before_refining)?;

    effort.spend(graph.size * BUILDING_EFFORT)?;
    let missing = graph.slots.iter().map(|(item, slot)| (*item, runs.missing(*slot))).collect();
    let mut bill = Bill { missing, joint_chance, ..Bill::default() };
    bill.add_steps(rules, &runs)?;
    bill.steps.extend(refining);
    bill.add_totals(&goals, bag)?;
    Ok(Bill { goals, ..bill })
}

/// The exact items to end up holding, and the refining that they take.
fn settle_gear(rules: &Ruleset, plan: &Plan, bag: &Bag) -> Result<(Bag, Refining), BillError> {
    let (mut asked, mut exact, mut all) = (Bag::default(), Bag::default(), Refining::default());
    let mut held = Cow::Borrowed(bag);
    for goals in plan.goals.chunks(if plan.reuse == Reuse::InOrder { 1 } else { usize::MAX }) {
        goals.iter().try_for_each(|goal| asked.add(goal.item, goal.count))?;
        exact = if plan.reuse == Reuse::Never { asked.clone() } else { owned::matched(rules, &asked, &held)? };
        let Refining { steps, chances } = refining::refine(rules, plan, &exact, &held)?;
        for step in &steps {
            step.head_starts().for_each(|(piece, count)| _ = held.to_mut().take(piece, count));
            held.to_mut().add(step.make(), step.times)?;
        }
        all.steps.extend(steps);
        all.chances.extend(chances);
    }
    Ok((exact, all))
}

impl Bill {
    fn add_steps(&mut self, rules: &Ruleset, runs: &Runs) -> Result<(), TooLarge> {
        for &slot in &runs.graph.order {
            let node = &runs.graph.nodes[slot];
            let Some(recipe) = &node.recipe else { continue };
            let trades = || runs.trades.iter().filter(|trade| trade.craft == slot);
            let untraded = runs.times[slot] - trades().map(|trade| trade.times).sum::<u64>();
            if untraded > 0 {
                let step = Step::new(Arc::clone(recipe), untraded)?;
                if node.is_gathered {
                    let mut fees = step.cost.iter().filter(|(input, _)| input.base != node.item.base);
                    fees.try_for_each(|&(input, count)| self.raising_fees.add(input, count))?;
                }
                self.steps.push(step);
            }
            for &Trade { piece, times, .. } in trades() {
                let traded = rules.trading_in(recipe, piece).map(|traded| Step::new(Arc::new(traded), times));
                self.steps.extend(traded.transpose()?);
            }
        }
        Ok(())
    }

    /// Stock is spent before anything that a step makes, and stock that meets a goal as it is stays.
    fn add_totals(&mut self, goals: &Bag, bag: &Bag) -> Result<(), TooLarge> {
        let (mut needed, mut made) = (goals.clone(), Bag::default());
        for step in &self.steps {
            step.cost.iter().try_for_each(|&(item, count)| needed.add(item, count))?;
            step.gains().try_for_each(|(item, count)| made.add(item, count))?;
            self.unknown.extend_from_slice(&step.recipe.cost.unknown);
        }
        let used = |(item, need): (Item, u64)| (item, need.min(bag.count(item)).saturating_sub(goals.count(item)));
        self.used = needed.iter().map(used).collect();
        let left = |(item, count): (Item, u64)| {
            let unmet = needed.count(item).saturating_sub(bag.count(item) + self.missing.count(item));
            (item, count - unmet)
        };
        self.left = made.iter().map(left).collect();
        for (tool, count) in self.steps.iter().flat_map(Step::tools) {
            needed.set(tool, needed.count(tool).max(count));
        }
        self.needed = needed;
        Ok(())
    }
}

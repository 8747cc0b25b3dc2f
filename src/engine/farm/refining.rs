//! Refined pieces still to be made, for which luck decides the fresh pieces and the fees.

use std::collections::BTreeMap;

use crate::engine::odds::Climb;
use crate::engine::{Bill, Step};
use crate::model::{Bag, Item, Plan, Ruleset};

#[derive(Clone, Debug)]
pub struct RefinedGoal {
    pub count: u64,
    pub climb: Climb,
    pub mean: Spent,
    fresh: usize,
    fee: Vec<(usize, f64)>,
    ward: Option<usize>,
    /// The slot of a fresh piece's key, and how many it takes.
    key: Option<(usize, f64)>,
    billed_pieces: f64,
}

/// What refining goes through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    /// The fresh ones.
    pub pieces: f64,
    pub attempts: f64,
    pub wards: f64,
}

impl RefinedGoal {
    pub fn new(rules: &Ruleset, plan: &Plan, climb: &Climb, step: &Step, slots: &BTreeMap<Item, usize>) -> Self {
        let (count, fresh) = (step.times, climb.piece_at(0));
        let crafts = rules.tiers.as_ref().map_or(1.0, |tiers| (tiers.takes as f64).powi(i32::from(fresh.tier) - 1));
        let key = key_for(rules, plan, fresh.plain());
        Self {
            count,
            climb: climb.clone(),
            mean: Spent {
                pieces: climb.mean_pieces(count),
                attempts: climb.mean_attempts(count),
                wards: climb.mean_wards(count),
            },
            fresh: slots[&fresh],
            fee: climb.fee.inputs.iter().map(|(item, each)| (slots[item], *each as f64)).collect(),
            ward: climb.ward.map(|ward| slots[&ward]),
            key: key.and_then(|(key, each)| Some((*slots.get(&key)?, each as f64 * crafts))),
            billed_pieces: step.cost.iter().find(|(item, _)| *item == fresh).map_or(0.0, |(_, count)| *count as f64),
        }
    }

    /// If its failures cost this many times their average.
    pub fn at(&self, bad_luck: f64) -> Spent {
        let (mut pieces, mut attempts) = (self.count as f64, self.count as f64 * self.climb.levels.len() as f64);
        for &(start, owned) in &self.climb.starts {
            pieces -= owned as f64;
            attempts -= owned as f64 * f64::from(start);
        }
        let at = |least: f64, mean: f64| least + (mean - least) * bad_luck;
        let mean = self.mean;
        Spent { pieces: at(pieces, mean.pieces), attempts: at(attempts, mean.attempts), wards: at(0.0, mean.wards) }
    }

    pub fn add_to(&self, goals: &mut [f64], Spent { pieces, attempts, wards }: Spent) {
        goals[self.fresh] += pieces;
        self.ward.into_iter().for_each(|slot| goals[slot] += wards);
        self.fee.iter().for_each(|&(slot, each)| goals[slot] += each * attempts);
    }

    /// The key's slot, and how many of it the pieces take that the bill didn't count on.
    pub fn keys_beyond_bill(&self, spent: Spent) -> Option<(usize, f64)> {
        self.key.map(|(slot, each)| (slot, each * (spent.pieces - self.billed_pieces).max(0.0)))
    }
}

fn key_for(rules: &Ruleset, plan: &Plan, craft: Item) -> Option<(Item, u64)> {
    rules.key_of(plan.choices.recipe(rules, craft)?.as_ref())
}

/// The keys that the bill's trade-ins replace.
pub fn traded_keys(rules: &Ruleset, plan: &Plan, bill: &Bill) -> Vec<(Item, u64)> {
    let traded = bill.steps.iter().filter(|step| step.recipe.traded_in.is_some());
    let keys =
        |step: &Step| key_for(rules, plan, step.make()).map(|(key, each)| (key, each.saturating_mul(step.times)));
    traded.filter_map(keys).collect()
}

/// The keys that the pieces which the bill leaves in the bag could replace, in the crafts of its refined goals.
pub fn spare_keys(rules: &Ruleset, plan: &Plan, bag: &Bag, bill: &Bill) -> Vec<(Item, f64)> {
    let mut spare: Bag = bag.iter().map(|(item, held)| (item, held.saturating_sub(bill.needed.count(item)))).collect();
    let mut keys = Vec::new();
    for step in bill.steps.iter().filter(|step| plan.trade_in && step.attempts.is_some()) {
        let craft = step.make().plain();
        let Some((key, each)) = key_for(rules, plan, craft) else { continue };
        for piece in spare.at_least(&rules.trade_in_pieces(craft)) {
            keys.push((key, spare.take(piece, u64::MAX) as f64 * each as f64));
        }
    }
    keys
}

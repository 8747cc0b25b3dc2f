//! The part of the rules that bears on some goals, in plain numbers. Each item has a slot.

use std::collections::{BTreeMap, BTreeSet};

use super::activity::{Activity, Doing};
use super::{FarmError, Routine};
use crate::engine::Bill;
use crate::engine::odds::Climb;
use crate::model::{Bag, Item, Kind, Plan, Ruleset, limits};

/// Refined pieces still to be made, for which luck decides the fresh pieces and the fees.
#[derive(Clone, Debug)]
pub struct RefinedGoal {
    pub count: u64,
    pub fresh: usize,
    pub fee: Vec<(usize, f64)>,
    /// The chance of each level, and whether failing it destroys the piece.
    pub levels: Vec<(f64, bool)>,
    pub mean_pieces: f64,
    pub mean_attempts: f64,
}

impl RefinedGoal {
    pub fn add_to(&self, goals: &mut [f64], pieces: f64, attempts: f64) {
        goals[self.fresh] += pieces;
        self.fee.iter().for_each(|&(slot, each)| goals[slot] += each * attempts);
    }
}

#[derive(Clone, Debug)]
pub struct Network {
    /// An item comes before its ingredients.
    pub items: Vec<Item>,
    pub is_key: Vec<bool>,
    /// Without the refined ones.
    pub goals: Vec<f64>,
    pub refined: Vec<RefinedGoal>,
    pub stock: Vec<f64>,
    pub income: Vec<f64>,
    /// The ingredients of one.
    pub recipes: Vec<Option<Vec<(usize, f64)>>>,
    pub activities: Vec<Activity>,
    pub caps: Vec<f64>,
    pub seconds_per_day: f64,
}

impl Network {
    /// `bill` is that of the plan from the lowest grade.
    pub fn new(
        rules: &Ruleset,
        plan: &Plan,
        bag: &Bag,
        bill: &Bill,
        routine: &Routine,
        level: u32,
    ) -> Result<Self, FarmError> {
        let climbs: Vec<(Climb, u64)> = bill
            .steps
            .iter()
            .filter(|step| step.make().refinement > 0)
            .filter_map(|step| Some((Climb::to(rules, step.make())?, step.times)))
            .collect();
        let unrefined = || plan.goals.iter().filter(|goal| goal.item.refinement == 0);
        let mut wanted: Vec<Item> = unrefined().map(|goal| goal.item).collect();
        for (climb, _) in &climbs {
            wanted.push(Item { refinement: 0, ..climb.target });
            wanted.extend(climb.fee.inputs.iter().map(|(item, _)| *item));
        }
        let recipe = |item: Item| rules.recipe(item).filter(|recipe| recipe.level <= level);
        let ingredients = |item: Item| recipe(item).map(|recipe| recipe.cost.inputs.clone()).unwrap_or_default();
        let (mut items, doings) = involved(rules, routine, level, wanted, &ingredients)?;
        items.sort_by_key(|item| std::cmp::Reverse(recipe(*item).map_or(0, |recipe| recipe.depth)));

        let slots: BTreeMap<Item, usize> = items.iter().copied().zip(0..).collect();
        let in_slots =
            |counts: &[(Item, u64)]| counts.iter().map(|(item, count)| (slots[item], *count as f64)).collect();
        let by_slot = |amounts: &mut dyn Iterator<Item = (Item, f64)>| {
            let mut totals = vec![0.0; items.len()];
            amounts.for_each(|(item, amount)| slots.get(&item).into_iter().for_each(|slot| totals[*slot] += amount));
            totals
        };
        let refined = climbs.iter().map(|(climb, count)| RefinedGoal {
            count: *count,
            fresh: slots[&Item { refinement: 0, ..climb.target }],
            fee: in_slots(&climb.fee.inputs),
            levels: climb.levels.iter().map(|level| (level.chance, level.destroys)).collect(),
            mean_pieces: *count as f64 / climb.survival(),
            mean_attempts: climb.mean_attempts(*count),
        });
        let held = bag.iter().chain(keys_traded_for(rules, bill));
        Ok(Self {
            is_key: items.iter().map(|item| rules.catalogue.kind(*item) == Kind::Key).collect(),
            goals: by_slot(&mut unrefined().map(|goal| (goal.item, goal.count as f64))),
            refined: refined.collect(),
            stock: by_slot(&mut held.map(|(item, count)| (item, count as f64))),
            income: by_slot(&mut routine.daily(rules)),
            recipes: items.iter().map(|item| recipe(*item).map(|recipe| in_slots(&recipe.cost.inputs))).collect(),
            activities: doings
                .into_iter()
                .map(|doing| Activity::new(rules, routine, doing, &|item| slots.get(&item).copied()))
                .collect(),
            caps: routine.caps.clone(),
            seconds_per_day: routine.hours_per_day * super::SECONDS_PER_HOUR,
            items,
        })
    }

    /// With what refining takes on average.
    pub fn mean_goals(&self) -> Vec<f64> {
        self.goals_at(1.0)
    }

    /// With what refining takes if its failures cost this many times their average.
    pub fn goals_at(&self, bad_luck: f64) -> Vec<f64> {
        let mut goals = self.goals.clone();
        for goal in &self.refined {
            let at = |least: f64, mean: f64| least + (mean - least) * bad_luck;
            let (pieces, attempts) = (goal.count as f64, goal.count as f64 * goal.levels.len() as f64);
            goal.add_to(&mut goals, at(pieces, goal.mean_pieces), at(attempts, goal.mean_attempts));
        }
        goals
    }

    /// Whether any try or income gives the slot.
    pub fn is_supplied(&self, slot: usize) -> bool {
        self.income[slot] > 0.0
            || self.activities.iter().any(|activity| activity.drops.iter().any(|drop| drop.of == slot))
    }
}

/// A piece that is traded in is as good as the key that it replaces.
fn keys_traded_for(rules: &Ruleset, bill: &Bill) -> Vec<(Item, u64)> {
    let key = |make: Item| {
        rules.recipe(make)?.cost.inputs.iter().copied().find(|(item, _)| rules.catalogue.kind(*item) == Kind::Key)
    };
    let traded = bill.steps.iter().filter(|step| step.trade_in.is_some());
    traded.filter_map(|step| key(step.make()).map(|(key, each)| (key, each.saturating_mul(step.times)))).collect()
}

/// The wanted items with their ingredients, whatever gives any of them, and what that costs in turn.
fn involved(
    rules: &Ruleset,
    routine: &Routine,
    level: u32,
    mut pending: Vec<Item>,
    ingredients: &dyn Fn(Item) -> Vec<(Item, u64)>,
) -> Result<(Vec<Item>, Vec<Doing>), FarmError> {
    let allowed = Doing::allowed(rules, routine, level);
    let mut givers = BTreeMap::<Item, Vec<usize>>::new();
    for (position, doing) in allowed.iter().enumerate() {
        doing.drops(rules, routine).iter().for_each(|drop| givers.entry(drop.of).or_default().push(position));
    }
    let (mut items, mut useful) = (BTreeSet::new(), BTreeSet::new());
    while let Some(item) = pending.pop() {
        if !items.insert(item) {
            continue;
        }
        pending.extend(ingredients(item).iter().map(|(input, _)| *input));
        for position in givers.remove(&item).unwrap_or_default() {
            if useful.insert(position) {
                pending.extend(allowed[position].cost(rules).inputs.iter().map(|(input, _)| *input));
            }
        }
        if items.len() + useful.len() > limits::PLAN {
            return Err(FarmError::TooWide);
        }
    }
    Ok((items.into_iter().collect(), useful.into_iter().map(|position| allowed[position]).collect()))
}

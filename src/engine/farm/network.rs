//! The part of the rules that bears on some goals, in plain numbers. Each item has a slot.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::activity::{Activity, Doing};
use super::involved::{Involved, involved};
use super::{FarmError, Routine};
use crate::engine::odds::{Attempt, Climb};
use crate::engine::{Bill, Step};
use crate::model::{Bag, Flow, Item, Kind, Plan, Recipe, Ruleset};

/// Refined pieces still to be made, for which luck decides the fresh pieces and the fees.
#[derive(Clone, Debug)]
pub struct RefinedGoal {
    pub count: u64,
    pub fresh: usize,
    pub fee: Vec<(usize, f64)>,
    pub levels: Vec<Attempt>,
    pub ward: Option<usize>,
    pub mean: Spent,
}

/// What refining goes through.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spent {
    pub pieces: f64,
    pub attempts: f64,
    pub wards: f64,
}

impl RefinedGoal {
    pub fn add_to(&self, goals: &mut [f64], Spent { pieces, attempts, wards }: Spent) {
        goals[self.fresh] += pieces;
        self.ward.into_iter().for_each(|slot| goals[slot] += wards);
        self.fee.iter().for_each(|&(slot, each)| goals[slot] += each * attempts);
    }
}

/// A certain recipe. A product that bears on nothing has no slot, and so no flow.
#[derive(Clone, Debug)]
pub struct SlotRecipe {
    pub recipe: Arc<Recipe>,
    pub flows: Vec<SlotFlow>,
}

/// As [`Flow`].
#[derive(Clone, Copy, Debug)]
pub struct SlotFlow {
    pub slot: usize,
    pub spent: f64,
    pub gained: f64,
    pub kept: f64,
}

impl SlotRecipe {
    fn new(recipe: Arc<Recipe>, slots: &BTreeMap<Item, usize>) -> Self {
        let in_slot = |Flow { item, spent, gained, kept }| {
            Some(SlotFlow { slot: *slots.get(&item)?, spent: spent as f64, gained: gained as f64, kept: kept as f64 })
        };
        Self { flows: recipe.flows().filter_map(in_slot).collect(), recipe }
    }

    fn amounts(&self, of: fn(&SlotFlow) -> f64) -> impl Iterator<Item = (usize, f64)> + Clone + '_ {
        self.flows.iter().map(move |flow| (flow.slot, of(flow))).filter(|(_, amount)| *amount > 0.0)
    }

    pub fn inputs(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        self.amounts(|flow| flow.spent)
    }

    pub fn gains(&self) -> impl Iterator<Item = (usize, f64)> + Clone + '_ {
        self.amounts(|flow| flow.gained)
    }

    /// With all that a run needs of each, what it spends of it included.
    pub fn tools(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        self.amounts(|flow| if flow.kept > 0.0 { flow.kept + flow.spent } else { 0.0 })
    }

    pub fn gain_of(&self, slot: usize) -> f64 {
        self.flows.iter().find(|flow| flow.slot == slot).map_or(0.0, |flow| flow.gained)
    }

    /// What must be held for this many runs.
    pub fn need_of(&self, slot: usize, runs: f64) -> f64 {
        self.flows.iter().find(|flow| flow.slot == slot).map_or(0.0, |flow| flow.kept + flow.spent * runs)
    }

    /// A default that makes one of one item, with no limit.
    pub fn is_plain(&self) -> bool {
        self.recipe.is_default && self.recipe.makes_just_one() && self.recipe.per_day.is_none()
    }

    pub fn per_day(&self) -> f64 {
        self.recipe.per_day.unwrap_or(f64::INFINITY)
    }
}

#[derive(Clone, Debug)]
pub struct Network {
    /// An item comes before the ingredients of its default recipe.
    pub items: Vec<Item>,
    pub is_key: Vec<bool>,
    /// Without the refined ones.
    pub goals: Vec<f64>,
    pub refined: Vec<RefinedGoal>,
    pub stock: Vec<f64>,
    pub income: Vec<f64>,
    /// In the order of their products.
    pub recipes: Vec<SlotRecipe>,
    /// What the bill's steps need and hand back.
    pub billed_tools: Vec<(usize, f64)>,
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
            .filter_map(|step| Some((Climb::with_ward(rules, step.make(), plan.ward)?, step.times)))
            .collect();
        let unrefined = || plan.goals.iter().filter(|goal| goal.item.refinement == 0);
        let mut wanted: Vec<Item> = unrefined().map(|goal| goal.item).collect();
        for (climb, _) in &climbs {
            wanted.push(Item { refinement: 0, ..climb.target });
            wanted.extend(climb.fee.inputs.iter().map(|(item, _)| *item).chain(climb.ward));
        }
        let Involved { items, doings, mut recipes } = involved(rules, &plan.choices, routine, level, wanted)?;
        let slots: BTreeMap<Item, usize> = items.iter().copied().zip(0..).collect();
        recipes.sort_by_key(|recipe| slots.get(&recipe.makes()).copied());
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
            levels: climb.levels.clone(),
            ward: climb.ward.map(|ward| slots[&ward]),
            mean: Spent {
                pieces: *count as f64 / climb.survival(),
                attempts: climb.mean_attempts(*count),
                wards: climb.mean_wards(*count),
            },
        });
        let tools: Bag = bill.steps.iter().flat_map(Step::tools).filter(|(tool, _)| slots.contains_key(tool)).collect();
        let activity = |doing: &Doing| Activity {
            counter: doings.iter().position(|other| other.via(rules) == doing.via(rules)).unwrap_or(0),
            ..Activity::new(rules, routine, *doing, &|item| slots.get(&item).copied())
        };
        let activities = doings.iter().map(activity).collect();
        let held = bag.iter().chain(keys_traded_for(rules, plan, bill));
        Ok(Self {
            is_key: items.iter().map(|item| rules.catalogue.kind(*item) == Kind::Key).collect(),
            goals: by_slot(&mut unrefined().map(|goal| (goal.item, goal.count as f64))),
            refined: refined.collect(),
            stock: by_slot(&mut held.map(|(item, count)| (item, count as f64))),
            income: by_slot(&mut routine.daily(rules)),
            recipes: recipes.into_iter().map(|recipe| SlotRecipe::new(recipe, &slots)).collect(),
            billed_tools: in_slots(&tools.iter().collect::<Vec<_>>()),
            activities,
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
            let (pieces, attempts) = (at(pieces, goal.mean.pieces), at(attempts, goal.mean.attempts));
            goal.add_to(&mut goals, Spent { pieces, attempts, wards: at(0.0, goal.mean.wards) });
        }
        goals
    }

    /// All that there is of each slot after these tries and days, before anything is spent or made.
    pub fn supply(&self, tries: &[f64], days: f64) -> Vec<f64> {
        let mut supply: Vec<f64> =
            self.stock.iter().zip(&self.income).map(|(held, daily)| held + daily * days).collect();
        for (activity, tries) in self.activities.iter().zip(tries) {
            activity.yields.iter().for_each(|&(slot, mean)| supply[slot] += mean * tries);
        }
        supply
    }

    /// For the simulation. Where a source's cost is crafted and can always be had, it makes no difference to
    /// the time whether that is gathered before each try or afterwards.
    pub fn with_debts(&self, can_be_owed: &[bool]) -> Self {
        let mut network = self.clone();
        for activity in network.activities.iter_mut().filter(|activity| activity.seconds > 0.0) {
            (activity.debts, activity.cost) = activity.cost.iter().partition(|(slot, _)| can_be_owed[*slot]);
        }
        network
    }

    /// Whether any try or income gives the slot.
    pub fn is_supplied(&self, slot: usize) -> bool {
        self.income[slot] > 0.0
            || self.activities.iter().any(|activity| activity.drops.iter().any(|drop| drop.of == slot))
    }
}

/// A piece that is traded in is as good as the key that it replaces.
fn keys_traded_for(rules: &Ruleset, plan: &Plan, bill: &Bill) -> Vec<(Item, u64)> {
    let key = |make: Item| rules.key_of(plan.choices.recipe(rules, make)?.as_ref());
    let traded = bill.steps.iter().filter(|step| step.recipe.traded_in.is_some());
    traded.filter_map(|step| key(step.make()).map(|(key, each)| (key, each.saturating_mul(step.times)))).collect()
}

//! The part of the rules that bears on some goals, in plain numbers. Each item has a slot.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::action::Action;
use super::activity::Activity;
use super::involved::{Involved, involved};
use super::loot::Loot;
use super::refining::{self, RefinedGoal, Spent};
use super::{FarmError, Question};
use crate::engine::odds::Climb;
use crate::engine::{Bill, Step};
use crate::model::{Bag, Flow, Goal, Item, Kind, Recipe, Reuse, order};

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
    pub kinds: Vec<Kind>,
    pub slots: BTreeMap<Item, usize>,
    /// Without the refined ones.
    pub goals: Vec<f64>,
    pub refined: Vec<RefinedGoal>,
    /// What the pieces that the bill doesn't trade in could replace, if refining takes more crafts.
    spare_keys: Vec<f64>,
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
    pub fn new(question: Question, loot: &Loot, bill: &Bill, level: u32) -> Result<Self, FarmError> {
        let Question { rules, plan, bag, routine } = question;
        let climbs: Vec<(Climb, &Step)> =
            bill.steps.iter().filter_map(|step| Some((step.climb(rules, plan.ward)?, step))).collect();
        let unrefined = || bill.goals.iter().filter(|(item, _)| item.refinement == 0);
        let mut wanted: Vec<Item> = unrefined().map(|(item, _)| item).collect();
        for (climb, _) in &climbs {
            wanted.push(climb.piece_at(0));
            wanted.extend(climb.fee.inputs.iter().map(|(item, _)| *item).chain(climb.ward));
        }
        let Involved { items, actions, mut recipes } = involved(rules, &plan.choices, routine, loot, level, wanted)?;
        let mut slots = BTreeMap::new();
        slots.extend(items.iter().copied().zip(0..));
        order::sort_by_key(&mut recipes, |recipe| slots.get(&recipe.makes()).copied());
        let in_slots =
            |counts: &[(Item, u64)]| counts.iter().map(|(item, count)| (slots[item], *count as f64)).collect();
        let by_slot = |amounts: &mut dyn Iterator<Item = (Item, f64)>| {
            let mut totals = vec![0.0; items.len()];
            amounts.for_each(|(item, amount)| slots.get(&item).into_iter().for_each(|slot| totals[*slot] += amount));
            totals
        };
        let refined = climbs.iter().map(|(climb, step)| RefinedGoal::new(rules, plan, climb, step, &slots));
        let tools: Bag = bill.steps.iter().flat_map(Step::tools).filter(|(tool, _)| slots.contains_key(tool)).collect();
        let activities = activities(question, loot, &actions, &slots);
        // A piece that is traded in is as good as the key that it replaces.
        let held = bag.iter().chain(refining::traded_keys(rules, plan, bill));
        Ok(Self {
            kinds: items.iter().map(|item| rules.catalogue.kind(*item)).collect(),
            goals: by_slot(&mut unrefined().map(|(item, count)| (item, count as f64))),
            refined: refined.collect(),
            spare_keys: by_slot(&mut refining::spare_keys(rules, plan, bag, bill).into_iter()),
            stock: by_slot(&mut held.map(|(item, count)| (item, count as f64))),
            income: by_slot(&mut routine.daily(rules)),
            recipes: recipes.into_iter().map(|recipe| SlotRecipe::new(recipe, &slots)).collect(),
            billed_tools: in_slots(&tools.iter().collect::<Vec<_>>()),
            activities,
            caps: routine.caps.clone(),
            seconds_per_day: routine.hours_per_day * super::SECONDS_PER_HOUR,
            items,
            slots,
        })
    }

    /// With what refining takes on average.
    pub fn mean_goals(&self) -> Vec<f64> {
        self.goals_at(1.0)
    }

    /// With what refining takes if its failures cost this many times their average.
    pub fn goals_at(&self, bad_luck: f64) -> Vec<f64> {
        self.goals_with(self.refined.iter().map(|goal| goal.at(bad_luck)))
    }

    /// With what each refined goal goes through.
    pub fn goals_with(&self, spent: impl Iterator<Item = Spent>) -> Vec<f64> {
        let (mut goals, mut spare_keys) = (self.goals.clone(), self.spare_keys.clone());
        for (goal, spent) in self.refined.iter().zip(spent) {
            goal.add_to(&mut goals, spent);
            if let Some((key, unbilled)) = goal.keys_beyond_bill(spent) {
                let traded = unbilled.min(spare_keys[key]);
                spare_keys[key] -= traded;
                goals[key] -= traded;
            }
        }
        goals
    }

    /// The mean goals less the stock.
    pub fn demand(&self) -> Vec<f64> {
        self.mean_goals().iter().zip(&self.stock).map(|(goal, held)| goal - held).collect()
    }

    pub fn is_key(&self, slot: usize) -> bool {
        self.kinds[slot] == Kind::Key
    }

    /// All the currencies among some amounts, added up.
    pub fn currency_in(&self, amounts: impl Iterator<Item = (usize, f64)>) -> f64 {
        amounts.filter(|(slot, _)| self.kinds[*slot] == Kind::Currency).map(|(_, amount)| amount).sum()
    }

    /// Plain recipes have no tools, and form no loop.
    pub fn can_fail_to_start(&self) -> bool {
        !self.recipes.iter().all(SlotRecipe::is_plain)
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

    /// The tries that a day has room for, with nothing else to do.
    pub fn most_a_day(&self, activity: &Activity) -> f64 {
        let by_cap = activity.cap.map_or(f64::INFINITY, |(cap, each)| self.caps[cap] / each);
        by_cap.min(self.seconds_per_day / activity.seconds)
    }

    /// Whether any try or income gives the slot.
    pub fn is_supplied(&self, slot: usize) -> bool {
        self.income[slot] > 0.0
            || self.activities.iter().any(|activity| activity.drops.iter().any(|drop| drop.of == slot))
    }
}

fn activities(question: Question, loot: &Loot, actions: &[Action], slots: &BTreeMap<Item, usize>) -> Vec<Activity> {
    let Question { rules, plan, routine, .. } = question;
    let is_for_later = |piece: Item| {
        let is_like = |goal: &Goal| goal.item.plain() == piece;
        plan.reuse == Reuse::InOrder && plan.goals.iter().position(is_like) > Some(0) && rules.is_salvageable(piece)
    };
    let for_later: Vec<Item> = slots.keys().copied().filter(|item| is_for_later(*item)).collect();
    let mut activities: Vec<Activity> = Vec::new();
    for action in actions {
        let new = |salvaged: &[Item]| {
            let is_kept = |item: Item| slots.contains_key(&item) && !salvaged.contains(&item);
            let counter = actions.iter().position(|other| other.via(rules) == action.via(rules)).unwrap_or(0);
            Activity {
                counter,
                ..Activity::new(rules, routine, loot, *action, &|item| slots.get(&item).copied(), &is_kept)
            }
        };
        let keeping = new(&[]);
        // The first goal never waits for a later one, so its plan may salvage the pieces that those want.
        let can_salvage = keeping.is_source() && for_later.iter().any(|piece| keeping.yield_of(slots[piece]) > 0.0);
        activities.push(keeping);
        activities.extend(can_salvage.then(|| new(&for_later)));
    }
    activities
}

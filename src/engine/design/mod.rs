//! A designer's questions: about the whole economy, and not one player's bag.

mod flaws;
pub mod flows;
mod intentions;
mod loops;
pub mod seek;
pub mod targets;

pub use flaws::{Flaw, Way, flaws};
pub use intentions::{Outcome, Verdict, verdicts};

use super::farm::{Farm, FarmError, Question, Routine};
use super::{Bill, bill};
use crate::model::{Bag, Goal, Item, Kind, Plan, Recipe, Ruleset, Via, limits};

/// The fastest plan for one item, on average yields.
#[derive(Clone, Debug, PartialEq)]
pub struct Pace {
    pub days: f64,
    pub hours: f64,
    pub bottleneck: Vec<Item>,
    pub tries: Vec<(Via, f64)>,
}

pub fn is_too_large_to_study(rules: &Ruleset) -> bool {
    rules.recipes.in_tables().count() + rules.sources.len() > limits::STUDIED
}

/// The pieces that nothing makes or drops, which a player is taken to hold from the start.
pub fn starting_bag(rules: &Ruleset) -> Bag {
    let spent = rules.recipes.defaults().flat_map(|recipe| recipe.cost.items());
    let pieces = spent.filter(|item| rules.catalogue.kind(*item) == Kind::Gear && rules.recipe(*item).is_none());
    pieces
        .filter(|item| rules.sources.iter().all(|source| !source.gives(*item)))
        .map(|item| (item, limits::GOAL))
        .collect()
}

fn plan_for(item: Item, count: u64) -> Plan {
    Plan::new(vec![Goal { item, count }])
}

/// What one takes from the lowest grade; nothing if that is too large to count.
pub fn full_cost(rules: &Ruleset, bag: &Bag, item: Item) -> Option<Bill> {
    bill(rules, &plan_for(item, 1), bag).ok()
}

fn solved(question: Question) -> Result<Farm, FarmError> {
    question.solve().and_then(complete)
}

/// A time that leaves out an unknown amount would make that amount look free.
fn complete(farm: Farm) -> Result<Farm, FarmError> {
    let unknown: Bag = farm.unknown().into_iter().map(|item| (item, 1)).collect();
    if unknown.is_empty() { Ok(farm) } else { Err(FarmError::Incomplete(unknown.items().collect())) }
}

pub fn pace(rules: &Ruleset, routine: &Routine, bag: &Bag, item: Item) -> Result<Pace, FarmError> {
    let plan = plan_for(item, 1);
    let farm = solved(Question { rules, plan: &plan, bag, routine })?;
    let schedule = farm.schedule.as_ref().ok_or_else(|| FarmError::Lacks(farm.lacks.clone()))?;
    Ok(Pace { days: schedule.days, hours: schedule.hours, bottleneck: farm.bottleneck(), tries: farm.tries() })
}

/// Days and hours alone, which is quicker; nothing if the item is out of reach, or rests on an unknown amount.
pub fn duration(rules: &Ruleset, routine: &Routine, bag: &Bag, goal: Goal) -> Option<(f64, f64)> {
    let plan = plan_for(goal.item, goal.count);
    solved(Question { rules, plan: &plan, bag, routine }).ok()?.schedule.map(|schedule| (schedule.days, schedule.hours))
}

/// The days alone, which is quicker still.
pub fn days(rules: &Ruleset, routine: &Routine, bag: &Bag, goal: Goal) -> Option<f64> {
    let plan = plan_for(goal.item, goal.count);
    Some(Question { rules, plan: &plan, bag, routine }.solve_roughly().and_then(complete).ok()?.schedule?.days)
}

/// The days for one of an item, and the level that they assume.
#[cfg(not(target_arch = "wasm32"))]
pub fn days_and_level(rules: &Ruleset, routine: &Routine, bag: &Bag, item: Item) -> Option<(f64, u32)> {
    let plan = plan_for(item, 1);
    let farm = solved(Question { rules, plan: &plan, bag, routine }).ok()?;
    Some((farm.schedule?.days, farm.level))
}

/// The recipes in groups that take the very same, so that each group is planned once.
pub fn alike(rules: &Ruleset) -> Vec<Vec<&Recipe>> {
    let mut groups: Vec<Vec<&Recipe>> = Vec::new();
    let mut by_cost = std::collections::BTreeMap::new();
    for recipe in rules.recipes.defaults() {
        let sameness = (
            &recipe.cost.inputs,
            &recipe.cost.unknown,
            recipe
                .gives()
                .map(|(item, count)| (Some(item).filter(|item| *item != recipe.makes()), count))
                .collect::<Vec<_>>(),
            recipe.makes().grade,
            rules.family_of(recipe.makes().base).map_or(recipe.makes().base, |family| family.pieces[0]),
        );
        let position = *by_cost.entry(sameness).or_insert(groups.len());
        groups.resize(groups.len().max(position + 1), Vec::new());
        groups[position].push(recipe);
    }
    groups.sort_by_key(|group| (rules.catalogue.kind(group[0].makes()) != Kind::Gear, group[0].makes().grade));
    groups
}

/// One recipe of each group that makes gear.
pub fn crafts(rules: &Ruleset) -> Vec<&Recipe> {
    alike(rules)
        .into_iter()
        .map(|group| group[0])
        .filter(|recipe| rules.catalogue.kind(recipe.makes()) == Kind::Gear)
        .collect()
}

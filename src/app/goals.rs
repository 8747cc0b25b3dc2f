//! The ways in which a player changes a plan.

use crate::api::typed::with_full_set;
use crate::model::{BaseId, Goal, Item, Kind, Luck, Plan, Ruleset, limits};

/// A goal goes by its line in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlanEdit {
    /// A line past the end adds a goal.
    Set(usize, Item),
    TypeCount(usize, u64),
    /// One more of it.
    Add(Item),
    /// The next piece of a set like this goal.
    AddNext(usize),
    FullSet(usize),
    /// Gives every piece the grade, tier and refinement of this one.
    MatchAll(usize),
    /// From one line to another.
    Move(usize, usize),
    Remove(usize),
    TradeIn(bool),
    Ward(bool),
    Luck(Luck),
    /// By its position in the book; nothing for "buy it".
    ChooseRecipe(Item, Option<usize>),
}

impl PlanEdit {
    pub fn apply(self, rules: &Ruleset, plan: &mut Plan) {
        let goals = &mut plan.goals;
        match self {
            Self::Set(line, item) => match goals.get_mut(line) {
                Some(goal) => goal.item = item,
                None => goals.push(Goal { item, count: 1 }),
            },
            Self::TypeCount(line, count) => goals.get_mut(line).into_iter().for_each(|goal| goal.count = count),
            Self::Add(item) => match goals.iter_mut().find(|goal| goal.item == item) {
                Some(goal) => goal.count = (goal.count + 1).min(limits::GOAL),
                None => goals.push(Goal { item, count: 1 }),
            },
            Self::AddNext(line) => {
                if let Some(anchor) = anchor(rules, goals, line) {
                    let next = with_full_set(rules, goals, anchor).get(goals.len()).copied();
                    goals.push(next.unwrap_or(Goal { item: anchor, count: 1 }));
                }
            }
            Self::FullSet(line) => {
                if let Some(anchor) = anchor(rules, goals, line) {
                    *goals = with_full_set(rules, goals, anchor);
                }
            }
            Self::MatchAll(line) => {
                if let Some(&Goal { item: model, .. }) = goals.get(line) {
                    goals.iter_mut().for_each(|goal| goal.item = matched(rules, goal.item, model));
                }
            }
            Self::Move(from, to) if from.max(to) < goals.len() => {
                let goal = goals.remove(from);
                goals.insert(to, goal);
            }
            Self::Remove(line) if line < goals.len() => _ = goals.remove(line),
            Self::Move(..) | Self::Remove(_) => {}
            Self::TradeIn(is_allowed) => plan.trade_in = is_allowed,
            Self::Ward(is_used) => plan.ward = is_used,
            Self::Luck(luck) => plan.luck = luck,
            Self::ChooseRecipe(item, recipe) => {
                plan.choices.remove(item);
                if recipe != default_recipe(rules, item) {
                    plan.choices.add(item, recipe);
                }
            }
        }
    }

    pub fn changes(self, rules: &Ruleset, plan: &Plan) -> bool {
        let mut edited = plan.clone();
        self.apply(rules, &mut edited);
        edited != *plan
    }
}

/// Its position in the book.
pub fn default_recipe(rules: &Ruleset, item: Item) -> Option<usize> {
    rules.recipes.making(item).next().filter(|position| rules.recipes.get(*position).is_default)
}

pub fn first_plan(rules: &Ruleset) -> Plan {
    Plan::reusing(rules.first_goal.iter().map(|&item| Goal { item, count: 1 }).collect())
}

/// Another base, in as much of the old item's grade, tier and refinement as it has.
pub fn rebased(rules: &Ruleset, old: Option<Item>, base: BaseId) -> Item {
    rules.nearest_existing(old.or(rules.first_goal).map_or(Item::new(base, None), |old| Item { base, ..old }))
}

/// The piece that new goals take their grade and tier from.
fn anchor(rules: &Ruleset, goals: &[Goal], line: usize) -> Option<Item> {
    let selected = goals.get(line).map(|goal| goal.item);
    let mut candidates = selected.into_iter().chain(rules.first_goal).chain(rules.catalogue.items());
    candidates.find(|item| rules.catalogue.kind(*item).is_product())
}

fn matched(rules: &Ruleset, item: Item, model: Item) -> Item {
    let alike = Item { base: item.base, ..model };
    let are_gear = [item, model].iter().all(|piece| rules.catalogue.kind(*piece) == Kind::Gear);
    if are_gear && rules.has(alike) { alike } else { item }
}

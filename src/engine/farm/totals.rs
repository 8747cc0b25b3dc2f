//! What the plan gathers and spends, on average.

use std::collections::BTreeMap;

use super::network::SlotRecipe;
use super::programme::Work;
use super::search::rounded_up;
use super::{Action, Farm};
use crate::model::{Item, Method, Recipe, Via};

type Amounts = Vec<(Item, f64)>;

impl Farm<'_> {
    fn actions(&self) -> impl Iterator<Item = (Action, f64)> {
        self.schedule.iter().flat_map(|schedule| self.actions_in(&schedule.work))
    }

    fn actions_in(&self, work: &Work) -> impl Iterator<Item = (Action, f64)> {
        let actions = self.network.activities.iter().map(|activity| activity.action);
        actions.zip(work.tries.iter().copied()).filter(|(_, tries)| *tries > 0.0)
    }

    pub fn tries(&self) -> Vec<(Via, f64)> {
        self.schedule.iter().flat_map(|schedule| self.tries_in(&schedule.work)).collect()
    }

    /// The gambles of a grade count together.
    pub(super) fn tries_in(&self, work: &Work) -> Vec<(Via, f64)> {
        let mut totals: Vec<(Via, f64)> = Vec::new();
        for (via, tries) in
            self.actions_in(work).filter_map(|(action, tries)| Some((action.via(self.question.rules)?, tries)))
        {
            match totals.last_mut() {
                Some((last, total)) if *last == via => *total += tries,
                _ => totals.push((via, tries)),
            }
        }
        totals
    }

    fn runs(&self) -> impl Iterator<Item = (&SlotRecipe, f64)> {
        let runs = self.schedule.iter().flat_map(|schedule| schedule.work.runs.iter().copied());
        self.network.recipes.iter().zip(runs).filter(|(_, runs)| *runs > 0.0)
    }

    /// The runs of each certain recipe that the plan uses and that is not its item's default.
    pub fn other_recipes(&self) -> impl Iterator<Item = (&Recipe, f64)> {
        let rules = self.question.rules;
        let exchanged = self.actions().filter_map(move |(action, runs)| match action {
            Action::Recipe(position) if action.via(rules).is_none() => Some((&**rules.recipes.get(position), runs)),
            _ => None,
        });
        let made = self.runs().map(|(step, runs)| (&*step.recipe, runs));
        exchanged.chain(made.filter(|(recipe, _)| !recipe.is_default))
    }

    /// What the steps, the refining and the tries consume.
    pub fn spent(&self) -> Amounts {
        let network = &self.network;
        let mut by_slot = vec![0.0; network.items.len()];
        network.refined.iter().for_each(|goal| goal.add_to(&mut by_slot, goal.mean));
        for (recipe, runs) in self.runs() {
            recipe.inputs().for_each(|(slot, each)| by_slot[slot] += each * runs);
        }
        let paid = self.actions().flat_map(|(action, tries)| {
            action.cost(self.question.rules).inputs.iter().map(move |&(item, each)| (item, each as f64 * tries))
        });
        summed(network.items.iter().copied().zip(by_slot).chain(paid))
    }

    /// How much more of each item the bag holds at the end than at the start, the goals apart.
    pub fn left_over(&self) -> Amounts {
        let (Some(schedule), network) = (&self.schedule, &self.network) else { return Vec::new() };
        let (rules, routine) = (self.question.rules, self.question.routine);
        let dropped = self.actions().flat_map(|(action, tries)| {
            action
                .drops(rules, routine, &|item| network.items.contains(&item))
                .into_iter()
                .map(move |drop| (drop.of, drop.mean() * tries))
        });
        let earned = routine.daily(rules).map(|(item, daily)| (item, daily * schedule.days));
        let made = self
            .runs()
            .flat_map(|(step, runs)| step.recipe.flows().map(move |flow| (flow.item, flow.gained as f64 * runs)))
            .chain(network.items.iter().zip(&network.goals).map(|(item, goal)| (*item, -goal)));
        let spent: BTreeMap<Item, f64> = self.spent().into_iter().collect();
        let mut left =
            summed(dropped.chain(earned).chain(made).chain(spent.iter().map(|(item, amount)| (*item, -amount))));
        // A tiny share of what was spent is the solver's rounding.
        left.retain(|(item, amount)| *amount >= 0.5 && *amount > spent.get(item).unwrap_or(&0.0) * 1e-6);
        left
    }

    /// What a step or a try consumes in an unknown amount.
    pub fn unknown(&self) -> Vec<Item> {
        let billed = self.bill.steps.iter().map(|step| &*step.recipe);
        let billed = billed.filter(|recipe| self.follows_bill() || recipe.method == Method::Refining);
        let recipes = billed.chain(self.runs().map(|(step, _)| &*step.recipe));
        let of_tries = self.schedule.iter().flat_map(|schedule| self.unknown_in_tries(&schedule.work));
        recipes.flat_map(|recipe| recipe.cost.unknown.iter().copied()).chain(of_tries).collect()
    }

    pub(super) fn unknown_in_tries(&self, work: &Work) -> impl Iterator<Item = Item> {
        self.actions_in(work).flat_map(|(action, _)| action.cost(self.question.rules).unknown.iter().copied())
    }

    /// The time that steps take by themselves, one at a time.
    pub fn wait_hours(&self) -> f64 {
        if self.follows_bill() {
            return self.bill.wait_hours();
        }
        self.runs().fold(0.0, |hours, (step, runs)| hours + step.recipe.wait_hours * rounded_up(runs))
    }

    /// False where the plan makes something by another of the tables' recipes.
    fn follows_bill(&self) -> bool {
        self.runs().all(|(step, _)| step.recipe.is_default || step.recipe.method == Method::Exchange)
    }
}

/// In item order, without what comes to nothing.
fn summed(amounts: impl Iterator<Item = (Item, f64)>) -> Amounts {
    let mut sums = BTreeMap::new();
    amounts.for_each(|(item, amount)| *sums.entry(item).or_insert(0.0) += amount);
    sums.into_iter().filter(|(_, sum)| *sum > 0.0).collect()
}

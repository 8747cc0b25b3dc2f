//! The steps that the bag already pays for, and that delay no goal.
//!
//! A run that a stage's plan has by its end only moves earlier. Any other must come out of that stage's margin.
//! Either way the plan still holds as it was solved.

use std::sync::Arc;

use super::Leg;
use super::margins::Margins;
use crate::engine::Step;
use crate::engine::farm::Farm;
use crate::engine::farm::programme::Work;
use crate::engine::farm::search::rounded_down;
use crate::model::{Bag, Method, Recipe, TooLarge};

pub struct Now {
    pub steps: Vec<Step>,
    /// After them.
    pub bag: Bag,
    /// What the plan's other steps and its goals take.
    pub still_needed: Bag,
}

/// One recipe among the plan's steps.
struct Runs {
    recipe: Arc<Recipe>,
    in_all: u64,
    done: u64,
    /// By stage, those that the plan has by its end.
    planned: Vec<f64>,
}

pub fn steps(farm: &Farm, legs: &[Leg], margins: &mut Margins) -> Result<Now, TooLarge> {
    let Leg { bill, work, .. } = &legs[legs.len() - 1];
    let (all, reserve) = (&bill.steps, reserve(farm, work));
    let mut now = Now { steps: Vec::new(), bag: farm.question.bag.clone(), still_needed: Bag::default() };
    let mut recipes = allowed_runs(farm, legs, all);
    for (stage, leg) in legs.iter().enumerate() {
        // Goals that need no time are made in whole batches, whatever the fractions left for later ones.
        let guarded = if leg.is_immediate { stage } else { legs.len() };
        for step in all {
            let Some(position) = recipes.iter().position(|runs| runs.recipe == step.recipe) else { continue };
            let paid = step.affordable(&spendable(&now.bag, &reserve, all, &recipes, position));
            let runs = &mut recipes[position];
            let wanted = times_of(&leg.bill.steps, &runs.recipe).min(runs.in_all).saturating_sub(runs.done);
            let times = (0..guarded).map(|stage| runs.harmless(stage, margins)).fold(paid.min(wanted), u64::min);
            if times > 0 {
                runs.take(times, margins);
                now.add(Step::new(Arc::clone(&step.recipe), times)?)?;
            }
        }
        // Each stage's refining follows that of the stages before it.
        let begun = stage.checked_sub(1).map_or(0, |before| by_luck(&legs[before].bill.steps).count());
        for step in by_luck(&leg.bill.steps).skip(begun) {
            now.try_luck(step, stage, margins);
        }
    }
    now.still_needed = still_needed(&bill.goals, all, &now.steps);
    Ok(now)
}

/// For each goal, whether the bag holds it and no earlier goal has a use for it.
pub fn goals_met(legs: &[Leg], bag: &Bag, margins: &mut Margins) -> Vec<bool> {
    let mut before = &Bag::default();
    let mut met = Vec::new();
    for (stage, leg) in legs.iter().enumerate() {
        let goals = &leg.bill.goals;
        let added: Bag = goals.iter().map(|(item, count)| (item, count.saturating_sub(before.count(item)))).collect();
        let is_held = added.items().all(|item| bag.count(item) >= goals.count(item));
        met.push(is_held && margins.take_before(stage, &Vec::from_iter(added.iter())));
        before = goals;
    }
    met
}

fn by_luck(steps: &[Step]) -> impl Iterator<Item = &Step> {
    steps.iter().filter(|step| step.attempts.is_some())
}

impl Now {
    /// Refining that can fail is done whole or not at all, and nothing after it counts on its result.
    fn try_luck(&mut self, step: &Step, stage: usize, margins: &mut Margins) {
        let is_paid = step.cost.iter().all(|&(item, count)| self.bag.count(item) >= count);
        if is_paid && margins.take_before(stage, &step.cost) {
            step.cost.iter().for_each(|&(item, count)| _ = self.bag.take(item, count));
            self.steps.push(step.clone());
        }
    }

    /// Joins it to the last step, if that is of the same recipe.
    fn add(&mut self, step: Step) -> Result<(), TooLarge> {
        step.apply_to(&mut self.bag)?;
        let before = self.steps.pop_if(|last| last.recipe == step.recipe).map_or(0, |last| last.times);
        self.steps.push(Step::new(step.recipe, before + step.times)?);
        Ok(())
    }
}

impl Runs {
    /// How many more leave the stage on time.
    fn harmless(&self, stage: usize, margins: &Margins) -> u64 {
        let from_margin = margins.times(stage, self.recipe.flows().map(|flow| (flow.item, flow.spent)));
        rounded_down((self.planned[stage] - self.done as f64).max(0.0) + from_margin) as u64
    }

    fn take(&mut self, times: u64, margins: &mut Margins) {
        for (stage, planned) in self.planned.iter().enumerate() {
            let unplanned = times as f64 - (planned - self.done as f64).clamp(0.0, times as f64);
            for flow in self.recipe.flows() {
                margins.add(stage, flow.item, (flow.gained as f64 - flow.spent as f64) * unplanned);
            }
        }
        self.done += times;
    }
}

/// The certain recipes that the player's level allows, each within a day's limit.
fn allowed_runs(farm: &Farm, legs: &[Leg], all: &[Step]) -> Vec<Runs> {
    let level = farm.question.routine.level.unwrap_or(u32::MAX);
    let mut recipes: Vec<Runs> = Vec::new();
    for Step { recipe, .. } in all.iter().filter(|step| step.attempts.is_none() && step.recipe.level <= level) {
        if recipes.iter().all(|runs| runs.recipe != *recipe) {
            let daily = recipe.per_day.map_or(u64::MAX, |limit| limit.max(1.0) as u64);
            let planned = legs.iter().map(|leg| planned(farm, leg, recipe));
            let in_all = times_of(all, recipe).min(daily);
            recipes.push(Runs { recipe: Arc::clone(recipe), in_all, done: 0, planned: planned.collect() });
        }
    }
    recipes
}

fn planned(farm: &Farm, Leg { milestone, work, .. }: &Leg, recipe: &Arc<Recipe>) -> f64 {
    let (network, billed) = (&farm.network, &milestone.bill.steps);
    if recipe.traded_in.is_some() || recipe.method == Method::Refining {
        return times_of(billed, recipe) as f64;
    }
    let made = network.recipes.iter().map(|known| Some(&known.recipe)).zip(&work.runs);
    let exchanged = network.activities.iter().map(|activity| activity.action.certain_recipe(farm.question.rules));
    let runs = made.chain(exchanged.zip(&work.tries)).find(|(known, _)| *known == Some(recipe));
    let traded = billed.iter().filter(|step| step.recipe.traded_in.is_some() && step.make() == recipe.makes());
    runs.map_or(0.0, |(_, runs)| *runs) - traded.map(|step| step.times as f64).sum::<f64>()
}

fn times_of(steps: &[Step], recipe: &Arc<Recipe>) -> u64 {
    steps.iter().filter(|step| step.recipe == *recipe).map(|step| step.times).sum()
}

/// What the first try of each planned source takes, which the plan's totals take to be there.
fn reserve(farm: &Farm, work: &Work) -> Bag {
    let network = &farm.network;
    let tried =
        network.activities.iter().zip(&work.tries).filter(|(activity, tries)| activity.is_source() && **tries > 0.0);
    let mut reserve = Bag::default();
    for &(slot, each) in tried.flat_map(|(activity, _)| activity.cost.iter().chain(&activity.upkeep)) {
        reserve.set(network.items[slot], reserve.count(network.items[slot]).max(each as u64));
    }
    reserve
}

/// The bag without what one recipe must leave in it: the reserve, and the tools of the other steps to come.
fn spendable(bag: &Bag, reserve: &Bag, all: &[Step], recipes: &[Runs], position: usize) -> Bag {
    let recipe = &recipes[position].recipe;
    let is_finished =
        |step: &Step| recipes.iter().any(|runs| runs.recipe == step.recipe && runs.done == times_of(all, &step.recipe));
    let tools = all.iter().filter(|step| step.tools().next().is_some() && step.recipe != *recipe && !is_finished(step));
    let mut spendable = bag.clone();
    for (item, count) in reserve.iter().chain(tools.flat_map(Step::tools)) {
        let flow = recipe.flow(item);
        if flow.spent > 0 {
            let most = bag.count(item).saturating_sub(count.saturating_sub(flow.kept));
            spendable.set(item, spendable.count(item).min(most));
        }
    }
    spendable
}

fn still_needed(goals: &Bag, all: &[Step], done: &[Step]) -> Bag {
    let costs = |steps: &'_ [Step]| steps.iter().flat_map(|step| step.cost.clone()).collect::<Vec<_>>();
    let mut needed = goals.clone();
    costs(all).into_iter().for_each(|(item, count)| needed.set(item, needed.count(item).saturating_add(count)));
    costs(done).into_iter().for_each(|(item, count)| _ = needed.take(item, count));
    needed
}

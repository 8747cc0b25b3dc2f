//! A plan's runs as whole steps, and what they leave to be gathered.

use std::sync::Arc;

use super::sequence;
use crate::engine::farm::crafting::{Crafting, Needs};
use crate::engine::farm::network::Network;
use crate::engine::farm::programme::Work;
use crate::engine::farm::schedule::Schedule;
use crate::engine::farm::search::{rounded_down, rounded_up};
use crate::engine::farm::{Farm, reach};
use crate::engine::{Bill, Step};
use crate::model::{Bag, Method, Recipe, TooLarge, order};

/// For the goals of `plain`, which is their bill from the lowest grade. Of the ways to make the runs whole, the
/// first that leaves nothing missing without a source is taken. Recipes that earlier goals have `before` come first.
pub fn whole(farm: &Farm, schedule: &Schedule, work: &Work, plain: &Bill, before: &[Step]) -> Result<Bill, TooLarge> {
    let network = &farm.network;
    let can_be_had = |bill: &Bill| {
        let is_supplied = |item| network.slots.get(&item).is_some_and(|slot| network.is_supplied(*slot));
        bill.missing.items().all(|item| is_supplied(item) || farm.lacks.iter().any(|lack| lack.item == item))
    };
    let following = |runs: &[f64], seeds, round| {
        following(farm, &Crafting::following(network, runs, seeds, round), work, plain, before)
    };
    let first = following(&work.runs, &schedule.branch.seeds, f64::floor)?;
    if can_be_had(&first) {
        return Ok(first);
    }
    let mut others = vec![following(&work.runs, &schedule.branch.seeds, f64::ceil)?];
    let solved_whole = farm.schedule.as_ref().and_then(|at_once| at_once.whole_runs(network));
    if let Some((runs, branch)) = &solved_whole {
        others.push(following(runs, &branch.seeds, f64::round)?);
    }
    Ok(others.into_iter().chain([plain.clone()]).find(can_be_had).unwrap_or(first))
}

fn following(farm: &Farm, crafting: &Crafting, work: &Work, plain: &Bill, before: &[Step]) -> Result<Bill, TooLarge> {
    let (network, bag) = (&farm.network, farm.question.bag);
    let refining: Vec<Step> =
        plain.steps.iter().filter(|step| step.recipe.method == Method::Refining).cloned().collect();
    let (mut to_hold, paid) = (plain.goals.clone(), paid_for_tries(farm, crafting, work));
    for step in &refining {
        to_hold.take(step.make(), step.times);
    }
    for (item, count) in refining.iter().flat_map(|step| step.cost.iter().copied()).chain(paid.iter()) {
        to_hold.add(item, count)?;
    }

    let (runs, gaps) = whole_runs(network, crafting, work, &to_hold);
    let made = network.recipes.iter().map(|recipe| Arc::clone(&recipe.recipe)).zip(runs).rev();
    let mut steps = Vec::new();
    for (recipe, times) in exchanges(farm, work, gaps).into_iter().chain(made) {
        steps.extend(with_trade_ins(recipe, times as u64, plain)?);
    }
    order::sort_by_key(&mut steps, |step| {
        before.iter().position(|earlier| earlier.recipe == step.recipe).unwrap_or(usize::MAX)
    });
    let (mut steps, missing) = sequence::playable(steps, &to_hold, bag)?;
    steps.extend(refining);
    let mut bill = Bill::of_steps(plain.goals.clone(), steps, missing, bag)?;
    // What only tries take is a means of gathering, and no part of the goals.
    bill.missing = bill.missing.iter().filter(|(item, _)| bill.needed.count(*item) > 0).collect();
    Ok(bill)
}

/// What the tries cost, without the keys that gambles stake and without the exchanges that are steps.
fn paid_for_tries(farm: &Farm, crafting: &Crafting, work: &Work) -> Bag {
    let (network, mut paid) = (&farm.network, vec![0.0; farm.network.items.len()]);
    let steady = reach::steady_under(network, crafting);
    for (activity, tries) in network.activities.iter().zip(&work.tries) {
        if activity.action.certain_recipe(farm.question.rules).is_none() {
            for &(slot, each) in activity.cost.iter().filter(|(slot, _)| activity.is_source() || !network.is_key(*slot))
            {
                paid[slot] += each * if steady[slot] { rounded_up(*tries) } else { rounded_down(*tries) };
            }
        }
    }
    network.items.iter().zip(paid).map(|(item, amount)| (*item, amount as u64)).collect()
}

/// The runs of each recipe, and by slot what they leave short. The plan's runs are rounded down where drops can
/// make up the rest.
fn whole_runs(network: &Network, crafting: &Crafting, work: &Work, to_hold: &Bag) -> (Vec<f64>, Vec<f64>) {
    let goals: Vec<f64> = network.items.iter().map(|item| to_hold.count(*item) as f64).collect();
    let supply = network.supply(&work.tries, work.days);
    let (mut runs, mut gaps) = (crafting.fixed.clone(), vec![0.0; goals.len()]);
    crafting.expand(&goals, &mut Needs::none(goals.len()), |slot, need, main| {
        gaps[slot] = (need - network.stock[slot]).max(0.0);
        let Some(main) = main else { return 0.0 };
        let planned = rounded_down(work.runs[main.recipe]) - crafting.fixed[main.recipe];
        let dropped = dependable(supply[slot] - network.stock[slot], gaps[slot]);
        // What rounding adds comes the way that most of it does.
        let rest = if dropped > planned * main.batch { 0.0 } else { main.runs_for(gaps[slot] - dropped) };
        let times = rest.max(planned).clamp(0.0, main.runs_for(gaps[slot]));
        runs[main.recipe] += times;
        gaps[slot] -= times * main.batch;
        times
    });
    (runs, gaps)
}

/// The whole number to count on, of what drops on average. A mere chance of one is none, unless it is most of the gap.
fn dependable(dropped: f64, gap: f64) -> f64 {
    if dropped >= (gap / 2.0).min(1.0) { (dropped * (1.0 + 1e-7)).ceil() } else { 0.0 }
}

/// The certain exchanges that the plan makes as it gathers: as planned, and then for whatever doesn't drop.
fn exchanges(farm: &Farm, work: &Work, mut gaps: Vec<f64>) -> Vec<(Arc<Recipe>, f64)> {
    let (network, mut other_tries) = (&farm.network, work.tries.clone());
    let mut planned = Vec::new();
    for (position, activity) in
        network.activities.iter().enumerate().filter(|(position, _)| work.tries[*position] > 0.0)
    {
        if let Some(recipe) = activity.action.certain_recipe(farm.question.rules) {
            planned.push((activity, recipe, rounded_down(std::mem::take(&mut other_tries[position]))));
        }
    }
    let fill = |gaps: &mut [f64], yields: &[(usize, f64)], most: f64| {
        let times = yields.iter().map(|&(slot, each)| (gaps[slot] / each).ceil()).fold(0.0, f64::max).min(most);
        yields.iter().for_each(|&(slot, each)| gaps[slot] -= each * times);
        times
    };
    planned.iter_mut().for_each(|(activity, _, times)| *times = fill(&mut gaps, &activity.yields, *times));
    for (slot, supply) in network.supply(&other_tries, work.days).into_iter().enumerate() {
        gaps[slot] -= dependable(supply - network.stock[slot], gaps[slot]);
    }
    let with_rest = planned.into_iter().map(|(activity, recipe, times)| {
        (Arc::clone(recipe), times + fill(&mut gaps, &activity.yields, f64::INFINITY))
    });
    with_rest.collect()
}

/// The recipe's steps, with the pieces that the bill trades in taking the place of keys.
fn with_trade_ins(recipe: Arc<Recipe>, mut times: u64, plain: &Bill) -> Result<Vec<Step>, TooLarge> {
    let mut parts = Vec::new();
    let trades = plain.steps.iter().filter(|step| step.recipe.traded_in.is_some() && step.make() == recipe.makes());
    for trade in trades.filter(|trade| trade.recipe.id == recipe.id) {
        parts.push((Arc::clone(&trade.recipe), trade.times.min(times)));
        times = times.saturating_sub(trade.times);
    }
    parts.push((recipe, times));
    parts.into_iter().filter(|(_, times)| *times > 0).map(|(recipe, times)| Step::new(recipe, times)).collect()
}

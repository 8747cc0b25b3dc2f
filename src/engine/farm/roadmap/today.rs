//! One day of a plan, in whole tries.

use super::Leg;
use super::margins::Margins;
use super::now::Now;
use crate::engine::farm::activity::Activity;
use crate::engine::farm::network::Network;
use crate::engine::farm::programme::Work;
use crate::engine::farm::search::{rounded_down, rounded_up};
use crate::engine::farm::{Action, Farm};
use crate::model::{Bag, Item, order};

/// What is left of the day, and what has been done with it.
struct Today<'a> {
    farm: &'a Farm<'a>,
    legs: &'a [Leg<'a>],
    margins: Margins<'a>,
    seconds: f64,
    caps: Vec<f64>,
    bag: Bag,
    /// Positions among the activities, in the order first tried.
    tries: Vec<(usize, f64)>,
}

pub fn tries<'a>(farm: &'a Farm, legs: &'a [Leg], now: &Now, margins: Margins<'a>) -> Vec<(Action, u64)> {
    let network = &farm.network;
    let (caps, bag) = (network.caps.clone(), spendable(network, now));
    let mut day = Today { farm, legs, margins, seconds: network.seconds_per_day, caps, bag, tries: Vec::new() };

    for (stage, Leg { work, .. }) in legs.iter().enumerate() {
        let order = by_urgency(farm, work, &legs[0].milestone.actions);
        // Where something is used up as it comes, each source must keep its pace. Otherwise a day is better
        // spent in few places.
        let is_paced = is_paced(network, work);
        for &position in order.iter().filter(|position| is_paced || network.activities[**position].cap.is_some()) {
            day.go_up_to(rounded_down(work.tries[position] / work.days.max(1.0)), position, stage);
        }
        order.iter().for_each(|&position| day.go_up_to(rounded_up(work.tries[position]), position, stage));
        if work.days <= 1.0 {
            day.finish(stage);
        }
    }
    if farm.schedule.is_none() {
        day.try_finite_stock();
    }
    order::sort_by_key(&mut day.tries, |(position, _)| Turn::of(&network.activities[*position]));
    let mut actions: Vec<(Action, u64)> = Vec::new();
    for (position, tries) in day.tries {
        let action = network.activities[position].action;
        match actions.iter_mut().find(|(known, _)| *known == action) {
            Some((_, total)) => *total += tries as u64,
            None => actions.push((action, tries as u64)),
        }
    }
    actions
}

/// The bag after `now` with the day's income, and without the keys that the goals take.
fn spendable(network: &Network, now: &Now) -> Bag {
    let spare = |(slot, item): (usize, &Item)| {
        let kept = if network.is_key(slot) { now.still_needed.count(*item) } else { 0 };
        (*item, (now.bag.count(*item) + network.income[slot] as u64).saturating_sub(kept))
    };
    network.items.iter().enumerate().map(spare).collect()
}

pub fn less_than_daily(network: &Network, work: &Work) -> Vec<Action> {
    let planned = network.activities.iter().zip(&work.tries).filter(|(_, tries)| **tries > 0.0);
    let never_fits = |activity: &&Activity| room_for(activity, network.seconds_per_day, &network.caps) < 1.0;
    planned.map(|(activity, _)| activity).filter(never_fits).map(|activity| activity.action).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    /// What it gives may make the rest needless.
    Instant,
    /// What is not used today is lost.
    Capped,
    Paid,
    Free,
}

impl Turn {
    fn of(activity: &Activity) -> Self {
        match activity.cap {
            Some(_) => Self::Capped,
            None if activity.is_instant() => Self::Instant,
            None if activity.cost.is_empty() => Self::Free,
            None => Self::Paid,
        }
    }
}

/// The positions of the planned activities that the level allows. The fullest cap comes first, and otherwise the
/// longest work, with what the first goal would try on its own before the rest.
fn by_urgency(farm: &Farm, work: &Work, for_first: &[Action]) -> Vec<usize> {
    let (network, level) = (&farm.network, farm.question.routine.level.unwrap_or(u32::MAX));
    let mut loads = vec![0.0; network.caps.len()];
    for (activity, tries) in network.activities.iter().zip(&work.tries) {
        activity.cap.into_iter().for_each(|(cap, each)| loads[cap] += tries * each / network.caps[cap]);
    }
    let mut ranked = Vec::new();
    for (position, (activity, tries)) in network.activities.iter().zip(&work.tries).enumerate() {
        if *tries > 0.0 && activity.level <= level && activity.action.certain_recipe(farm.question.rules).is_none() {
            let load = activity.cap.map_or(0.0, |(cap, _)| loads[cap]);
            let is_for_later = !for_first.contains(&activity.action);
            let rank = (
                Turn::of(activity),
                -coarse_logarithm(load),
                is_for_later,
                -coarse_logarithm(tries * activity.effort()),
            );
            ranked.insert(ranked.partition_point(|(other, _)| *other <= rank), (rank, position));
        }
    }
    ranked.into_iter().map(|(_, position)| position).collect()
}

/// Ranks amounts to about four digits, so that the solver's rounding doesn't reorder equals from one bag to the next.
fn coarse_logarithm(amount: f64) -> f64 {
    (amount.ln() * 1e4).round()
}

fn is_paced(network: &Network, work: &Work) -> bool {
    let mut tried = network.activities.iter().zip(&work.tries).filter(|(_, tries)| **tries > 0.0);
    let mut run = network.recipes.iter().zip(&work.runs).filter(|(_, runs)| **runs > 0.0);
    tried.any(|(activity, _)| !activity.is_instant() && !activity.cost.is_empty())
        || run.any(|(recipe, _)| recipe.recipe.per_day.is_some())
}

/// The whole tries that fit.
fn room_for(activity: &Activity, seconds: f64, caps: &[f64]) -> f64 {
    let by_time = if activity.seconds > 0.0 { seconds / activity.seconds } else { f64::INFINITY };
    (activity.cap.map_or(by_time, |(cap, each)| by_time.min(caps[cap] / each)) * (1.0 + 1e-12)).floor()
}

impl Today<'_> {
    /// No plan has these tries, since on average the stock falls short. They are still the only way.
    fn try_finite_stock(&mut self) {
        let Farm { network, lacks, .. } = self.farm;
        let is_lacking = |(slot, _): &(usize, f64)| lacks.iter().any(|lack| lack.item == network.items[*slot]);
        for (position, activity) in network.activities.iter().enumerate() {
            if !activity.cost.is_empty() && activity.yields.iter().any(is_lacking) {
                self.go_up_to(f64::INFINITY, position, self.legs.len());
            }
        }
    }

    /// Whole steps take a little more than the plan's fractions of them. On a goal's last day, that little is all there is.
    fn finish(&mut self, stage: usize) {
        let (network, leg) = (&self.farm.network, &self.legs[stage]);
        let mut tries: Vec<f64> = leg.work.tries.iter().copied().map(rounded_up).collect();
        let level = self.farm.question.routine.level.unwrap_or(u32::MAX).min(leg.milestone.level);
        for (item, missing) in leg.bill.missing.iter() {
            let Some(&slot) = network.slots.get(&item) else { continue };
            let gap = missing as f64 + network.stock[slot] - network.supply(&tries, 1.0)[slot];
            let is_open = |(_, activity): &(usize, &Activity)| {
                activity.cost.is_empty()
                    && activity.level <= level
                    && room_for(activity, self.seconds, &self.caps) >= 1.0
            };
            let pace = |activity: &Activity| activity.yield_of(slot) / activity.effort();
            let best =
                network.activities.iter().enumerate().filter(is_open).max_by(|a, b| pace(a.1).total_cmp(&pace(b.1)));
            if let Some((position, activity)) = best.filter(|(_, activity)| gap > 0.0 && pace(activity) > 0.0) {
                tries[position] += rounded_up(gap / activity.yield_of(slot));
                self.go_up_to(tries[position], position, stage);
            }
        }
    }

    /// Adds tries until there are `total`, as far as the day and the bag allow and no earlier stage misses their cost.
    fn go_up_to(&mut self, total: f64, position: usize, stage: usize) {
        let network = &self.farm.network;
        let activity = &network.activities[position];
        let place = self.tries.iter().position(|(tried, _)| *tried == position);
        let done = place.map_or(0.0, |place| self.tries[place].1);
        let cost = || activity.cost.iter().map(|&(slot, each)| (network.items[slot], each as u64));
        let still_planned = |earlier: usize| (self.legs[earlier].work.tries[position] - done).max(0.0);

        let paid = cost().map(|(item, each)| (self.bag.count(item) / each) as f64);
        let harmless = (0..stage).map(|earlier| still_planned(earlier) + self.margins.times(earlier, cost()));
        let tries = paid
            .chain(harmless.map(rounded_down))
            .fold((total - done).min(room_for(activity, self.seconds, &self.caps)), f64::min);
        if tries < 1.0 {
            return;
        }
        self.seconds -= tries * activity.seconds;
        activity.cap.into_iter().for_each(|(cap, each)| self.caps[cap] -= tries * each);
        for (item, each) in cost() {
            self.bag.take(item, each * tries as u64);
            for earlier in 0..stage {
                self.margins.add(earlier, item, -(each as f64) * (tries - still_planned(earlier)).max(0.0));
            }
        }
        match place {
            Some(place) => self.tries[place].1 += tries,
            None => self.tries.push((position, tries)),
        }
    }
}

//! What is the same for every simulated player.

use std::cell::OnceCell;

use super::shortage::Shortage;
use super::total::Total;
use crate::engine::farm::crafting::Crafting;
use crate::engine::farm::network::Network;
use crate::engine::farm::reach;
use crate::engine::farm::schedule::{self, Schedule};
use crate::model::limits;
use crate::model::order::{self, After};

/// A key, or what pity guarantees, is waited for hit by hit if this few are short. So is anything else of which
/// the goals take very few.
pub const FEW: f64 = 16.0;
const VERY_FEW: f64 = 4.0;

pub struct Setting<'a> {
    pub network: &'a Network,
    pub crafting: &'a Crafting,
    /// By activity.
    pub terms: Vec<Terms>,
    /// The activities, each after those that give what it costs.
    pub feeders_first: Vec<usize>,
    /// Whether some feed each other, so that no order will do.
    pub has_loop: bool,
    /// By slot, whether tries may call for more of it at any time.
    pub is_cost: Vec<bool>,
    /// By slot, whether tries that take time may spend what the goals need of it, since more always comes.
    pub is_spent_freely: Vec<bool>,
    /// The slots that such tries pay, each with the most that one of them does.
    pub timed_costs: Vec<(usize, f64)>,
    pub can_be_rare: Vec<bool>,
    /// By slot, the days that one takes at its best source alone.
    pub weights: Vec<f64>,
    pub days: f64,
    guide: Guide,
    once_keys_are_had: OnceCell<Guide>,
}

/// What a try takes and gives.
pub struct Terms {
    /// What must be in the bag first.
    pub paid: Vec<(usize, f64)>,
    /// What is added to the goals instead, since it can always be crafted.
    pub debts: Vec<(usize, f64)>,
    pub totals: Vec<(usize, Total)>,
}

/// A plan on average yields, as a player goes by it.
#[derive(Clone)]
pub struct Guide {
    /// By activity.
    pub tries: Vec<f64>,
    /// By slot, and then for a second of play.
    pub prices: Vec<f64>,
}

impl<'a> Setting<'a> {
    pub fn new(network: &'a Network, crafting: &'a Crafting, schedule: Option<&Schedule>) -> Self {
        let (steady, slots) = (reach::steady_under(network, crafting), network.items.len());
        let (guide, days) = (Guide::of(network, schedule), schedule.map_or(0.0, |schedule| schedule.days));
        let (mut terms, mut is_spent_freely) = (Vec::new(), vec![false; slots]);
        for (activity, planned) in network.activities.iter().zip(&guide.tries) {
            let is_debt = |slot: usize| !activity.is_instant() && steady[slot] && crafting.mains[slot].is_some();
            let (debts, paid): (Vec<_>, Vec<_>) = activity.cost.iter().partition(|(slot, _)| is_debt(*slot));
            for &(slot, _) in paid.iter().filter(|_| *planned > 0.0 && !activity.is_instant()) {
                is_spent_freely[slot] = steady[slot] && !network.is_key(slot);
            }
            let mut totals: Vec<(usize, Total)> =
                activity.yields.iter().map(|(slot, _)| (*slot, Total::default())).collect();
            for (slot, total) in &mut totals {
                activity.drops.iter().filter(|drop| drop.of == *slot).for_each(|drop| total.add(Total::of(drop), 1.0));
            }
            terms.push(Terms { paid, debts, totals });
        }
        let (feeders_first, has_loop) = feeders_first(network, &terms);
        // The stock is left out, so that a fuller bag is played in the same way.
        let mut in_all = Shortage::default();
        in_all.assess(crafting, &network.mean_goals(), &vec![0.0; slots]);
        let has_pity = |slot: usize| {
            let mut guarantees = network.activities.iter().filter_map(|activity| activity.pity.as_ref());
            guarantees.any(|(guarantee, _)| guarantee.hit.rate(slot) > 0.0)
        };
        let can_be_rare = |slot: usize| {
            crafting.mains[slot].is_none() && (network.is_key(slot) || in_all.short[slot] <= VERY_FEW || has_pity(slot))
        };
        Self {
            network,
            crafting,
            timed_costs: timed_costs(network, &terms),
            terms,
            feeders_first,
            has_loop,
            is_cost: costs_and_their_ingredients(network, crafting),
            is_spent_freely,
            can_be_rare: (0..slots).map(can_be_rare).collect(),
            weights: weights(network, crafting, &in_all.short, days.max(1.0)),
            days,
            guide,
            once_keys_are_had: OnceCell::new(),
        }
    }

    /// Keys come early for some and late for others, and the best use of a day changes most when they do. So the
    /// plan is then solved again.
    pub fn guide(&self, is_wanted: &[bool]) -> &Guide {
        let network = self.network;
        let keys = || (0..is_wanted.len()).filter(|slot| network.is_key(*slot) && !self.is_cost[*slot]);
        if keys().any(|key| is_wanted[key]) || keys().all(|key| self.guide.prices[key] == 0.0) {
            return &self.guide;
        }
        self.once_keys_are_had.get_or_init(|| {
            let mut with_keys = network.clone();
            keys().for_each(|key| with_keys.stock[key] = limits::STOCK as f64);
            let solved = schedule::quickest(&with_keys).and_then(|quickest| Schedule::of(&with_keys, &quickest));
            solved.map_or_else(|_| self.guide.clone(), |schedule| Guide::of(network, Some(&schedule)))
        })
    }
}

impl Guide {
    fn of(network: &Network, schedule: Option<&Schedule>) -> Self {
        let none = || Self { tries: vec![0.0; network.activities.len()], prices: vec![0.0; network.items.len() + 1] };
        schedule
            .map_or_else(none, |schedule| Self { tries: schedule.work.tries.clone(), prices: schedule.prices.clone() })
    }

    pub fn price_of_a_second(&self) -> f64 {
        self.prices[self.prices.len() - 1]
    }
}

fn feeders_first(network: &Network, terms: &[Terms]) -> (Vec<usize>, bool) {
    let feeders = |(own, terms): (usize, &Terms)| {
        let gives_cost =
            |other: &usize| terms.paid.iter().any(|(slot, _)| network.activities[*other].yield_of(*slot) > 0.0);
        let others = (0..network.activities.len()).filter(|other| *other != own);
        others.filter(gives_cost).map(|other| After { other, firmness: 0 }).collect()
    };
    let mut ties: Vec<Vec<After>> = terms.iter().enumerate().map(feeders).collect();
    let before: usize = ties.iter().map(Vec::len).sum();
    let depths = order::depths(&mut ties).expect("every tie gives way");
    let mut order: Vec<usize> = (0..terms.len()).collect();
    order.sort_by_key(|position| depths[*position]);
    (order, ties.iter().map(Vec::len).sum::<usize>() < before)
}

fn timed_costs(network: &Network, terms: &[Terms]) -> Vec<(usize, f64)> {
    let mut most = vec![0.0; network.items.len()];
    for (_, terms) in network.activities.iter().zip(terms).filter(|(activity, _)| !activity.is_instant()) {
        terms.paid.iter().for_each(|&(slot, each)| most[slot] = each.max(most[slot]));
    }
    most.into_iter().enumerate().filter(|(_, most)| *most > 0.0).collect()
}

fn costs_and_their_ingredients(network: &Network, crafting: &Crafting) -> Vec<bool> {
    let mut is_cost = vec![false; network.items.len()];
    for (slot, _) in network.activities.iter().flat_map(|activity| activity.cost.iter().chain(&activity.upkeep)) {
        is_cost[*slot] = true;
    }
    for &slot in &crafting.order {
        if let (true, Some(main)) = (is_cost[slot], &crafting.mains[slot]) {
            main.inputs.iter().chain(&main.tools).for_each(|(input, _)| is_cost[*input] = true);
        }
    }
    is_cost
}

/// `days` stands for the time to gather all that is needed of what neither drops steadily nor is made.
fn weights(network: &Network, crafting: &Crafting, needed: &[f64], days: f64) -> Vec<f64> {
    let mut daily = network.income.clone();
    for activity in network.activities.iter().filter(|activity| !activity.is_instant()) {
        let tries = network.most_a_day(activity);
        activity.yields.iter().for_each(|&(slot, mean)| daily[slot] = daily[slot].max(mean * tries));
    }
    let weight = |slot: usize| {
        let is_otherwise = daily[slot] == 0.0 && crafting.mains[slot].is_none();
        if is_otherwise { days / needed[slot].max(1.0) } else { 1.0 / daily[slot] }
    };
    (0..daily.len()).map(weight).collect()
}

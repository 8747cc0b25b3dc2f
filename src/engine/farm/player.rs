//! One simulated player. Rare items are waited for hit by hit; all else comes in batches of tries.

use rand::RngExt;

use super::activity::Activity;
use super::crafting::Crafting;
use super::dice::Dice;
use super::network::Network;
use super::policy::{CRUMB, Policy};
use super::refining::Spent;
use super::schedule::Schedule;
use super::shortage::Shortage;
use super::stride::{self, Stride};
use crate::engine::odds::{Guarantee, TryModel};

/// A key is waited for hit by hit once this few are short; another item, if this few ever were.
const FEW_KEYS: f64 = 16.0;
const FEW_OTHERS: f64 = 4.0;
/// A player who has not finished in this many batches is going in circles.
const MOST_BATCHES: u32 = 3000;

/// Where one activity stands.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// The part of a try that is under way.
    begun: f64,
    /// The luck to use up before the next rare hit, and how much of it a try uses.
    wait: Option<f64>,
    hazard: Option<f64>,
}

pub struct Player<'a> {
    network: &'a Network,
    policy: Policy,
    dice: Dice,
    shortage: Shortage<'a>,
    /// The plan's days, and what the missing items were worth when it was made.
    planned: (f64, f64),
    can_be_rare: Vec<bool>,
    is_rare: Vec<bool>,
    goals: Vec<f64>,
    held: Vec<f64>,
    quotas: Vec<f64>,
    progress: Vec<Progress>,
    /// By [`Activity::counter`], the tries counted toward pity.
    counts: Vec<f64>,
    has_debts: bool,
    stride: Stride,
    /// For each slot, the day after which more of it would not have helped.
    pub completed: Vec<f64>,
    /// Over all the games played.
    pub batches: u64,
}

impl<'a> Player<'a> {
    pub fn new(network: &'a Network, crafting: &'a Crafting, schedule: Option<&Schedule>, seed: u64) -> Self {
        let days = schedule.map_or(0.0, |schedule| schedule.days);
        let mut shortage = Shortage::new(network, crafting, days.max(1.0));
        shortage.assess(network, &network.mean_goals(), &network.stock);
        let slots = network.items.len();
        let can_be_rare =
            |slot: usize| shortage.is_gathered(slot) && (network.is_key(slot) || shortage.short[slot] <= FEW_OTHERS);
        Self {
            network,
            policy: Policy::new(network, schedule),
            dice: Dice::new(seed),
            planned: (days, shortage.worth(|_| true)),
            can_be_rare: (0..slots).map(can_be_rare).collect(),
            is_rare: vec![false; slots],
            shortage,
            goals: Vec::new(),
            held: Vec::new(),
            quotas: Vec::new(),
            progress: Vec::new(),
            counts: vec![0.0; network.activities.len()],
            has_debts: network.activities.iter().any(|activity| !activity.debts.is_empty()),
            stride: Stride::new(network),
            completed: vec![0.0; slots],
            batches: 0,
        }
    }

    /// Plays from the first day, and gives the days taken; nothing if the player can never finish.
    pub fn play(&mut self) -> Option<f64> {
        let size = self.start();
        let (mut day, mut doubt) = (0.0, 0.0);
        for _ in 0..MOST_BATCHES {
            self.batches += 1;
            if !self.assess() {
                let gathered = day - doubt * self.dice.random.random::<f64>();
                return Some(gathered.max(self.shortage.needs.days));
            }
            if self.spend_stock() {
                continue;
            }
            self.policy.divide(self.network, &self.shortage, &self.held, &self.quotas);
            let days;
            (days, doubt) = self.next_batch(stride::horizon(day, self.planned.0 * size));
            if !days.is_finite() {
                return None;
            }
            self.advance(day, days);
            day += days;
        }
        None
    }

    /// Draws the luck of refining, and says how the work then compares with the plan's.
    fn start(&mut self) -> f64 {
        let network = self.network;
        self.dice.next_player();
        self.goals.clone_from(&network.goals);
        self.held.clone_from(&network.stock);
        self.completed.fill(0.0);
        self.progress.clear();
        self.progress.resize(network.activities.len(), Progress::default());
        for activity in &network.activities {
            activity.pity.iter().for_each(|(guarantee, _)| self.counts[activity.counter] = guarantee.counted as f64);
        }
        let mut size = 1.0;
        if !network.refined.is_empty() {
            for goal in &network.refined {
                // From the top down: the pieces that try a level are those that must pass the one below.
                let mut spent = Spent { pieces: goal.count as f64, ..Spent::default() };
                for (start, level) in goal.climb.levels.iter().enumerate().rev() {
                    spent.pieces = self.dice.tries_for(spent.pieces, level.passes());
                    let attempts = self.dice.tries_for(spent.pieces, level.settles());
                    spent.attempts += attempts;
                    let owned: u64 = goal
                        .climb
                        .starts
                        .iter()
                        .filter(|(at, _)| usize::from(*at) == start)
                        .map(|(_, count)| count)
                        .sum();
                    spent.wards += if level.is_warded { attempts - spent.pieces } else { 0.0 };
                    spent.pieces -= owned as f64;
                }
                goal.add_to(&mut self.goals, spent);
            }
            self.assess();
            size = Some(self.shortage.worth(|_| true) / self.planned.1).filter(|size| size.is_finite()).unwrap_or(1.0);
        }
        self.quotas.clear();
        self.quotas.extend(self.policy.quotas.iter().map(|tries| tries * size));
        size
    }

    fn assess(&mut self) -> bool {
        let is_missing = self.shortage.assess(self.network, &self.goals, &self.held);
        for (slot, short) in self.shortage.short.iter().enumerate() {
            let is_rare = self.can_be_rare[slot] && *short > 0.0 && *short <= FEW_KEYS;
            if is_rare != std::mem::replace(&mut self.is_rare[slot], is_rare) {
                self.progress.iter_mut().for_each(|progress| progress.hazard = None);
            }
        }
        is_missing
    }

    /// Spends what the goals can spare on the useful tries that take no time. Says whether that
    /// gave something that was short.
    fn spend_stock(&mut self) -> bool {
        let mut has_gained = false;
        for (position, activity) in
            self.network.activities.iter().enumerate().filter(|(_, activity)| activity.is_instant())
        {
            let affordable =
                activity.cost.iter().map(|&(slot, each)| (self.held[slot] - self.shortage.need(slot)) / each);
            let tries = affordable.fold(f64::MAX, f64::min);
            if tries > CRUMB && self.shortage.value(activity, |_| true) > 0.0 {
                let tries = tries.min(self.tries_beside_rivals(position)).min(self.tries_to_hit(position));
                has_gained |= tries > 0.0 && self.perform(position, tries);
            }
        }
        has_gained
    }

    /// Where other useful tries take the same stock, each gets its part in the plan first, and then only as
    /// many as are short.
    fn tries_beside_rivals(&self, position: usize) -> f64 {
        let activities = &self.network.activities;
        let own = &activities[position];
        let competes =
            |other: &Activity| other.cost.iter().any(|(slot, _)| own.cost.iter().any(|(paid, _)| paid == slot));
        let is_rival = |other: &usize| {
            *other != position
                && competes(&activities[*other])
                && self.shortage.value(&activities[*other], |_| true) > 0.0
        };
        let mut rivals = (0..activities.len()).filter(is_rival).peekable();
        if rivals.peek().is_none() {
            return f64::INFINITY;
        }
        let short = own.yields.iter().map(|&(slot, mean)| self.shortage.short[slot] / mean).fold(1.0, f64::max).ceil();
        if rivals.any(|rival| self.quotas[rival] >= 1.0) { short.min(self.quotas[position].ceil()) } else { short }
    }

    /// Its days, and the part of them in which a player who finishes in it may have done so.
    fn next_batch(&mut self, horizon: f64) -> (f64, f64) {
        let begun = |activity: usize| self.progress[activity].begun;
        let (mut days, mut doubt) =
            self.stride.measure(self.network, &self.shortage, &self.is_rare, &self.policy.shifts, horizon, &begun);
        for position in 0..self.policy.shifts.len() {
            let shift = self.policy.shifts[position];
            let to_hit = self.tries_to_hit(shift.activity);
            let sooner = to_hit.min(shift.lasts) / shift.rate;
            if sooner < days {
                (days, doubt) = (sooner, if to_hit <= shift.lasts { 0.0 } else { doubt * sooner / days });
            }
        }
        (days, doubt)
    }

    fn advance(&mut self, day: f64, days: f64) {
        for (slot, short) in self.shortage.short.iter().enumerate() {
            if *short > 0.0 && self.shortage.price[slot] > 0.0 {
                self.completed[slot] = day + days.min(short / self.stride.gains[slot]);
            }
            self.held[slot] += self.network.income[slot] * days;
        }
        for position in 0..self.policy.shifts.len() {
            let shift = self.policy.shifts[position];
            self.perform(shift.activity, shift.rate * days);
        }
    }

    /// The tries until the activity's next rare hit is complete; infinite if it has none to give.
    fn tries_to_hit(&mut self, activity: usize) -> f64 {
        let (natural, guaranteed) = self.tries_to_hits(activity);
        natural.min(guaranteed) - self.progress[activity].begun
    }

    /// The whole tries to the next rare hit by luck, and to the next by pity.
    fn tries_to_hits(&mut self, position: usize) -> (f64, f64) {
        let (outcomes, guarantee) = self.outcomes(position);
        let (progress, counted) =
            (&mut self.progress[position], self.counts[self.network.activities[position].counter]);
        let hazard =
            *progress.hazard.get_or_insert_with(|| -(-outcomes.chance(|slot| self.is_rare[slot]).min(1.0)).ln_1p());
        let natural =
            (hazard > 0.0).then(|| (*progress.wait.get_or_insert_with(|| self.dice.wait()) / hazard).ceil().max(1.0));
        (
            natural.unwrap_or(f64::INFINITY),
            guarantee.map_or(f64::INFINITY, |guarantee| (guarantee.tries as f64 - counted).max(1.0)),
        )
    }

    /// Pity is followed try by try while what it guarantees is rare; otherwise it is in the averages.
    fn outcomes(&self, position: usize) -> (&'a TryModel, Option<&'a Guarantee>) {
        let activity = &self.network.activities[position];
        match &activity.pity {
            Some((guarantee, natural)) if guarantee.hit.chance(|slot| self.is_rare[slot]) > 0.0 => {
                (natural, Some(guarantee))
            }
            _ => (&activity.outcomes, None),
        }
    }

    /// Costs are paid as a try goes on, and drops come as it ends. Says whether any was short.
    fn perform(&mut self, position: usize, tries: f64) -> bool {
        let activity = &self.network.activities[position];
        let ((outcomes, guarantee), (natural, guaranteed)) = (self.outcomes(position), self.tries_to_hits(position));
        let is_hit = tries * (1.0 + CRUMB) + CRUMB >= natural.min(guaranteed) - self.progress[position].begun;
        let (progress, held, counted) =
            (&mut self.progress[position], &mut self.held, &mut self.counts[activity.counter]);
        let whole = (progress.begun + tries + CRUMB).floor();
        progress.begun = (progress.begun + tries - whole).max(0.0);
        self.quotas[position] -= tries;
        for &(slot, each) in &activity.cost {
            // Rounding must not eat into what the goals need.
            held[slot] = (held[slot] - each * tries).max(held[slot].min(self.shortage.need(slot)));
        }
        activity.upkeep.iter().for_each(|&(slot, each)| held[slot] -= each * whole);
        activity.debts.iter().for_each(|&(slot, each)| self.goals[slot] += each * whole);

        let mut has_gained = is_hit;
        // An item that is worth nothing now never will be again, unless for a debt, so it is not drawn.
        for drop in activity.drops.iter().filter(|drop| {
            whole > 0.0 && (self.has_debts || self.shortage.price[drop.of] > 0.0) && !self.is_rare[drop.of]
        }) {
            let total = self.dice.total(whole, drop);
            held[drop.of] += total;
            has_gained |= total > 0.0 && self.shortage.short[drop.of] > 0.0;
        }
        *counted += guarantee.map_or(0.0, |_| whole);
        if is_hit {
            progress.wait = None;
            let is_rare = |slot: usize| self.is_rare[slot];
            let sure = guarantee.filter(|_| guaranteed <= natural).map(|guarantee| &guarantee.hit);
            if sure.is_none_or(|hit| self.dice.happens(hit.chance(is_rare))) {
                sure.unwrap_or(outcomes).draw_hit(is_rare, &mut self.dice.random, &mut |slot, amount| {
                    held[slot] += amount as f64;
                    if guarantee.is_some_and(|guarantee| guarantee.restarts && guarantee.hit.rate(slot) > 0.0) {
                        *counted = 0.0;
                    }
                });
            }
            // The guaranteed grade came, even if it gave nothing of use.
            if guaranteed <= natural {
                *counted = 0.0;
            }
        } else if let (Some(wait), Some(hazard), true) = (&mut progress.wait, progress.hazard, whole > 0.0) {
            *wait -= whole * hazard;
        }
        has_gained
    }
}

//! One simulated player after another. Each keeps to one division of the day until something happens that calls
//! for another: a rare hit, an item complete, or a stock run out.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::clock::{self, LAST_DAY};
use super::day::{Day, Shift};
use super::dice::Dice;
use super::hits::Hits;
use super::setting::{FEW, Setting};
use super::shortage::Shortage;
use super::total::{Standing, Total};
use super::turns::Situation;
use crate::engine::farm::refining::{RefinedGoal, Spent};

/// A player who has changed their day this often is going in circles.
const MOST_CHANGES: u32 = 3000;
/// Where tries pay for each other, a day is kept for no more than this share of the time.
const LOOP_STRIDE: f64 = 0.02;
/// This little short of a whole try is rounding.
const CRUMB: f64 = 1e-9;

/// A player on one day, by slot.
#[derive(Clone, Default)]
struct State {
    day: f64,
    /// With the debts run up.
    goals: Vec<f64>,
    /// The stock and the rare hits, less all that was paid.
    counted: Vec<f64>,
    /// What came in bulk, and what that amounts to.
    totals: Vec<Total>,
    dropped: Vec<f64>,
    held: Vec<f64>,
    shortage: Shortage,
}

pub struct Player<'a> {
    setting: &'a Setting<'a>,
    seed: u64,
    dice: Dice,
    days: BTreeMap<Situation, Rc<Day>>,
    situation: Situation,
    now: State,
    /// Where the last look ahead ended, and by shift the whole tries on the way there.
    ahead: State,
    tries: Vec<f64>,
    /// By shift, the tries after which the player thinks again.
    limits: Vec<f64>,
    /// By activity, the part of a try that is under way.
    begun: Vec<f64>,
    hits: Hits<'a>,
    standings: Vec<Standing>,
    /// For each slot, the last day on which it was wanted, if that is asked for.
    wanted_until: Option<Vec<f64>>,
}

impl<'a> Player<'a> {
    pub fn new(setting: &'a Setting, seed: u64) -> Self {
        let network = setting.network;
        let refining_places: usize = network.refined.iter().map(|goal| 2 * goal.climb.levels.len()).sum();
        Self {
            setting,
            seed,
            dice: Dice::new(seed, 0),
            days: BTreeMap::new(),
            situation: Situation::default(),
            now: State::default(),
            ahead: State::default(),
            tries: Vec::new(),
            limits: Vec::new(),
            begun: vec![0.0; network.activities.len()],
            hits: Hits::new(&network.activities, &setting.can_be_rare, network.items.len() + refining_places),
            standings: vec![Standing::default(); network.items.len()],
            wanted_until: None,
        }
    }

    /// The days taken, infinite if the player can never finish. Nothing if the simulation can't tell.
    pub fn play(&mut self, number: u32) -> Option<f64> {
        self.start(number);
        for _ in 0..MOST_CHANGES {
            if self.now.shortage.is_over {
                return Some(self.now.day.max(self.now.shortage.needs.days));
            }
            let day = self.divide_day();
            let until = self.set_limits(&day);
            let has_spent_stock = day.has_instants && {
                self.look_ahead(&day, self.now.day);
                self.tries.iter().any(|tries| *tries > 0.0)
            };
            if !has_spent_stock {
                let (from, guess) = (self.now.day, self.now.day + day.lasted.get());
                let end = clock::first_day(from, until, guess, |end| self.look_ahead(&day, end));
                if end >= LAST_DAY {
                    return Some(f64::INFINITY);
                }
                if end < until {
                    day.lasted.set(end - from);
                }
                if self.ahead.day != end {
                    self.look_ahead(&day, end);
                }
            }
            self.go_ahead(&day);
        }
        None
    }

    /// For each slot, the day after which more of it would not have helped. Nothing unless the player finishes.
    pub fn trace(&mut self, number: u32) -> Option<Vec<f64>> {
        self.wanted_until = Some(vec![0.0; self.standings.len()]);
        let days = self.play(number);
        self.wanted_until.take().filter(|_| days.is_some_and(f64::is_finite))
    }

    /// The luck of refining is drawn first, and the player then gathers for that many pieces.
    fn start(&mut self, number: u32) {
        let (network, now) = (self.setting.network, &mut self.now);
        let (slots, dice) = (network.items.len(), Dice::new(self.seed, number));
        let mut places = slots..;
        now.goals = network.goals_with(network.refined.iter().map(|goal| refine(goal, &dice, &mut places)));
        now.day = 0.0;
        now.counted.clone_from(&network.stock);
        now.held.clone_from(&network.stock);
        now.totals.splice(.., std::iter::repeat_n(Total::default(), slots));
        now.dropped.splice(.., std::iter::repeat_n(0.0, slots));
        now.shortage.assess(self.setting.crafting, &now.goals, &now.held);
        let is_rare =
            self.setting.can_be_rare.iter().zip(&now.shortage.short).map(|(can, short)| *can && *short <= FEW);
        self.situation.is_rare.splice(.., is_rare);
        for slot in (0..slots).filter(|slot| now.shortage.is_wanted[*slot] || self.setting.is_cost[*slot]) {
            self.standings[slot] = Standing::new(dice.share(slot));
        }
        self.begun.fill(0.0);
        self.hits.restart();
        self.dice = dice;
    }

    fn divide_day(&mut self) -> Rc<Day> {
        let (setting, now, situation) = (self.setting, &self.now, &mut self.situation);
        situation.is_wanted.clone_from(&now.shortage.is_wanted);
        situation
            .is_rare
            .iter_mut()
            .zip(&now.shortage.is_wanted)
            .for_each(|(is_rare, is_wanted)| *is_rare &= is_wanted);
        situation.is_stocked.splice(.., std::iter::repeat_n(false, now.held.len()));
        for &(slot, most) in &setting.timed_costs {
            situation.is_stocked[slot] = now.held[slot] - kept(setting, now, slot, false) >= most;
        }
        if let Some(day) = self.days.get(situation) {
            return Rc::clone(day);
        }
        Rc::clone(self.days.entry(situation.clone()).or_insert(Rc::new(Day::new(setting, situation))))
    }

    /// Gives the day of the first hit that is sure to come.
    fn set_limits(&mut self, day: &Day) -> f64 {
        let (setting, now) = (self.setting, &self.now);
        let mut until = if setting.has_loop { now.day + LOOP_STRIDE * now.day.max(setting.days) } else { LAST_DAY };
        self.limits.clear();
        for shift in &day.shifts {
            let (activity, chase) = (&setting.network.activities[shift.activity], shift.chase);
            let mut limit =
                chase.map_or(f64::INFINITY, |chase| self.hits.tries_to_next(shift.activity, chase, &self.dice));
            if setting.terms[shift.activity].paid.is_empty() {
                until = until.min(now.day + (limit - self.begun[shift.activity]) / shift.rate);
            } else if activity.is_instant() && chase.is_none() {
                // A stock could go all at once, so no more is spent than should be enough.
                let enough = |(slot, total): &(usize, Total)| match now.shortage.short[*slot] {
                    _ if setting.is_cost[*slot] && !now.shortage.is_wanted[*slot] => f64::INFINITY,
                    short => (short / total.mean).ceil(),
                };
                limit = shift.totals.iter().map(enough).fold(1.0, f64::max);
            }
            self.limits.push(limit);
        }
        until.clamp(now.day, LAST_DAY)
    }

    /// Keeps to the day until `end`, and says whether anything happens by then.
    fn look_ahead(&mut self, day: &Day, end: f64) -> bool {
        let (setting, network) = (self.setting, self.setting.network);
        self.ahead.day = end;
        self.ahead.goals.clone_from(&self.now.goals);
        self.ahead.counted.clone_from(&self.now.counted);
        self.ahead.dropped.clone_from(&self.now.dropped);
        self.ahead.totals.clone_from(&self.now.totals);
        self.tries.clear();
        let mut has_happened = false;
        for (place, shift) in day.shifts.iter().enumerate() {
            let (by_time, limit) = (rounded_down(self.under_way(shift, end)), self.limits[place]);
            let (paid_for, is_run_out) = self.paid_for(shift, by_time);
            let (tries, ahead) = (by_time.min(paid_for).min(limit), &mut self.ahead);
            has_happened |= is_run_out || tries >= limit;
            self.tries.push(tries);
            if tries > 0.0 {
                let (terms, upkeep) = (&setting.terms[shift.activity], &network.activities[shift.activity].upkeep);
                shift.totals.iter().for_each(|&(slot, each)| ahead.totals[slot].add(each, tries));
                terms.paid.iter().chain(upkeep).for_each(|&(slot, each)| ahead.counted[slot] -= each * tries);
                terms.debts.iter().for_each(|&(slot, each)| ahead.goals[slot] += each * tries);
            }
        }
        for &slot in &day.bulk {
            self.ahead.dropped[slot] = self.dropped_ahead(slot);
        }
        let ahead = &mut self.ahead;
        let held = ahead.counted.iter().zip(&ahead.dropped).zip(&network.income);
        ahead.held.clear();
        ahead.held.extend(held.map(|((counted, dropped), daily)| counted + dropped + daily * end));
        ahead.shortage.assess(setting.crafting, &ahead.goals, &ahead.held);

        let is_complete = |slot: usize| self.now.shortage.is_wanted[slot] && !ahead.shortage.is_wanted[slot];
        has_happened
            || ahead.shortage.is_over
            || day.watched.iter().copied().any(is_complete)
            || self.wanted_until.is_some() && (0..ahead.held.len()).any(is_complete)
    }

    /// The tries that time allows by `end`, with the part of the last.
    fn under_way(&self, shift: &Shift, end: f64) -> f64 {
        if shift.rate.is_finite() { self.begun[shift.activity] + shift.rate * (end - self.now.day) } else { shift.rate }
    }

    /// The tries that the bag pays for, and whether `wanted` would use up what the day took to be in stock.
    fn paid_for(&self, shift: &Shift, wanted: f64) -> (f64, bool) {
        let (setting, is_instant) = (self.setting, shift.rate.is_infinite());
        let (mut least, mut is_run_out) = (f64::INFINITY, false);
        for &(slot, each) in &setting.terms[shift.activity].paid {
            let held =
                self.ahead.counted[slot] + self.dropped_ahead(slot) + setting.network.income[slot] * self.ahead.day;
            let spare = rounded_down((held - kept(setting, &self.now, slot, is_instant)) / each).max(0.0);
            least = least.min((spare * shift.share).ceil());
            is_run_out |= !is_instant && self.situation.is_stocked[slot] && wanted >= spare * shift.share;
        }
        (least, is_run_out)
    }

    fn dropped_ahead(&self, slot: usize) -> f64 {
        let (total, before) = (&self.ahead.totals[slot], self.now.dropped[slot]);
        if total.mean > self.now.totals[slot].mean {
            total.amount_for(self.standings[slot]).max(before)
        } else {
            before
        }
    }

    /// Makes the last look ahead come true.
    fn go_ahead(&mut self, day: &Day) {
        let mut has_hit = false;
        for (place, shift) in day.shifts.iter().enumerate() {
            let (tries, position) = (self.tries[place], shift.activity);
            let rest = self.under_way(shift, self.ahead.day) - tries;
            self.begun[position] = if rest < 1.0 { rest.max(0.0) } else { 0.0 };
            if let Some(chase) = shift.chase.filter(|_| tries > 0.0) {
                self.hits.make(
                    position,
                    chase,
                    tries,
                    &self.situation.is_rare,
                    &mut self.dice,
                    &mut self.ahead.counted,
                );
                has_hit |= tries >= self.limits[place];
            }
        }
        for (until, is_wanted) in self.wanted_until.iter_mut().flatten().zip(&self.now.shortage.is_wanted) {
            *until = if *is_wanted { self.ahead.day } else { *until };
        }
        std::mem::swap(&mut self.now, &mut self.ahead);
        if has_hit {
            let (now, income) = (&mut self.now, &self.setting.network.income);
            for slot in (0..income.len()).filter(|slot| self.situation.is_rare[*slot]) {
                now.held[slot] = now.counted[slot] + now.dropped[slot] + income[slot] * now.day;
            }
            now.shortage.assess(self.setting.crafting, &now.goals, &now.held);
        }
    }
}

/// What tries must leave of a slot for the goals.
fn kept(setting: &Setting, state: &State, slot: usize, is_instant: bool) -> f64 {
    if setting.is_spent_freely[slot] && !is_instant { 0.0 } else { state.shortage.needs.amounts[slot].max(0.0) }
}

fn rounded_down(tries: f64) -> f64 {
    (tries * (1.0 + 1e-14) + CRUMB).floor()
}

/// From the top down: the pieces that try a level are those that must pass the one below, or that start at it.
fn refine(goal: &RefinedGoal, dice: &Dice, places: &mut impl Iterator<Item = usize>) -> Spent {
    let mut spent = Spent { pieces: goal.count as f64, ..Spent::default() };
    let mut tries_for = |successes: f64, chance: f64| dice.tries_for(successes, chance, places.next().unwrap_or(0));
    for (refinement, level) in goal.climb.levels.iter().enumerate().rev() {
        let pieces = tries_for(spent.pieces, level.passes());
        let attempts = tries_for(pieces, level.settles());
        let owned = goal.climb.starts.iter().filter(|(start, _)| usize::from(*start) == refinement);
        spent.pieces = pieces - owned.map(|(_, count)| *count as f64).sum::<f64>();
        spent.attempts += attempts;
        spent.wards += if level.is_warded { attempts - pieces } else { 0.0 };
    }
    spent
}

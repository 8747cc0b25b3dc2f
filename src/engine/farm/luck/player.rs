//! One simulated player after another. Each keeps to one division of the day until something happens that calls
//! for another: an item is complete, or the tries that the plan pays for are made.

use std::rc::Rc;

use super::clock::{self, LAST_DAY};
use super::day::{Day, Shift};
use super::hits::{Chase, Hits};
use super::setting::{FEW, Setting};
use super::shortage::Shortage;
use super::total::{Standing, Total};
use crate::engine::farm::refining::{RefinedGoal, Spent};
use crate::engine::odds::Dice;

/// A player who has changed their day this often is going in circles.
const MOST_CHANGES: u32 = 3000;
/// Where tries pay for each other, a day is kept for no more than this share of the time.
const LOOP_STRIDE: f64 = 0.02;
/// This little short of a whole try is rounding.
const ROUNDING: f64 = 1e-9;

/// A player on one day, by slot. The lists are boxed since wasm built for size indexes a `Vec` by a call.
struct State {
    day: f64,
    /// With the debts run up.
    goals: Box<[f64]>,
    /// The stock and the rare hits, less all that was paid.
    counted: Box<[f64]>,
    /// What came in bulk, and what that amounts to.
    totals: Box<[Total]>,
    dropped: Box<[f64]>,
    held: Box<[f64]>,
    shortage: Shortage,
}

type Chases = Rc<[Option<Chase>]>;

pub struct Player<'a> {
    setting: &'a Setting<'a>,
    seed: u64,
    dice: Dice,
    day: Day<'a>,
    /// By slot, whether it is waited for hit by hit.
    is_rare: Box<[bool]>,
    /// By activity, for the rare slots as they are, and for each choice of them met so far.
    chases: Chases,
    known_chases: Vec<(Box<[bool]>, Chases)>,
    /// Each shift's place, with a slot that it gives in bulk and what a try comes to.
    gains: Vec<(usize, usize, Total)>,
    /// The slots that are still of use, and are not waited for hit by hit.
    bulk: Vec<usize>,
    now: State,
    /// Where the last look ahead ended, and by shift the whole tries on the way there.
    ahead: State,
    tries: Vec<f64>,
    /// By shift, the tries after which the player thinks again.
    limits: Vec<f64>,
    /// By activity, the part of a try that is under way.
    begun: Box<[f64]>,
    hits: Hits<'a>,
    standings: Box<[Standing]>,
    /// For each slot, the last day on which it was wanted, if that is asked for.
    wanted_until: Option<Vec<f64>>,
    /// By all the players so far.
    pub plans_made: usize,
}

impl<'a> Player<'a> {
    pub fn new(setting: &'a Setting, seed: u64) -> Self {
        let network = setting.network;
        let refining_places: usize = network.refined.iter().map(|goal| 2 * goal.climb.levels.len()).sum();
        Self {
            setting,
            seed,
            dice: Dice::new(seed, 0),
            day: Day::new(setting),
            is_rare: Box::default(),
            chases: Rc::default(),
            known_chases: Vec::new(),
            gains: Vec::new(),
            bulk: Vec::new(),
            now: State::new(network.items.len()),
            ahead: State::new(network.items.len()),
            tries: Vec::new(),
            limits: Vec::new(),
            begun: vec![0.0; network.activities.len()].into(),
            hits: Hits::new(&network.activities, &setting.can_be_rare, network.items.len() + refining_places),
            standings: vec![Standing::default(); network.items.len()].into(),
            wanted_until: None,
            plans_made: 0,
        }
    }

    /// The days taken, infinite if the player can never finish. Nothing if the simulation can't tell.
    pub fn play(&mut self, number: u32) -> Option<f64> {
        self.start(number);
        for _ in 0..MOST_CHANGES {
            if self.now.shortage.is_over {
                return Some(self.now.day.max(self.now.shortage.needs.days));
            }
            if !self.plan_ahead(false) && !self.plan_ahead(true) {
                return Some(f64::INFINITY);
            }
            self.go_ahead();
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
        let mut place = slots;
        now.goals = network.goals_with(network.refined.iter().map(|goal| refine(goal, &dice, &mut place))).into();
        now.day = 0.0;
        now.counted.copy_from_slice(&network.stock);
        now.totals.fill(Total::default());
        now.dropped.fill(0.0);
        now.settle(self.setting);
        let is_rare =
            self.setting.can_be_rare.iter().zip(&now.shortage.short).map(|(can, short)| *can && *short <= FEW);
        self.is_rare = is_rare.collect();
        for slot in (0..slots).filter(|slot| now.shortage.is_wanted[*slot] || self.setting.is_cost[*slot]) {
            self.standings[slot] = Standing::new(dice.share(slot));
        }
        self.begun.fill(0.0);
        self.hits.restart();
        self.day.restart();
        self.dice = dice;
    }

    /// Divides the day and looks ahead to where that ends. Says whether it ever does.
    fn plan_ahead(&mut self, is_stuck: bool) -> bool {
        self.plans_made += 1;
        self.take_stock();
        self.day.divide(self.now.day, &self.now.shortage, &self.now.held, &self.is_rare, &self.begun, is_stuck);
        self.list_gains();
        let (from, until) = (self.now.day, self.set_limits());
        if self.day.shifts.iter().any(|shift| shift.rate.is_infinite()) {
            self.look_ahead(from);
            if self.tries.iter().any(|tries| *tries > 0.0) {
                return true;
            }
        }
        let end = clock::first_day(from, until, from + self.day.length, |end| self.look_ahead(end));
        if self.ahead.day != end {
            self.look_ahead(end);
        }
        end < LAST_DAY
    }

    /// What is complete is rare no longer.
    fn take_stock(&mut self) {
        self.is_rare
            .iter_mut()
            .zip(&self.now.shortage.is_wanted)
            .for_each(|(is_rare, is_wanted)| *is_rare &= is_wanted);
        let place =
            self.known_chases.binary_search_by(|(is_rare, _)| is_rare.cmp(&self.is_rare)).unwrap_or_else(|place| {
                let chases = self.setting.network.activities.iter().map(|activity| Chase::of(activity, &self.is_rare));
                self.known_chases.insert(place, (self.is_rare.clone(), chases.collect()));
                place
            });
        self.chases = Rc::clone(&self.known_chases[place].1);
    }

    /// What is complete and pays for nothing is not drawn.
    fn list_gains(&mut self) {
        let (setting, is_wanted) = (self.setting, &self.now.shortage.is_wanted);
        let is_bulk = |slot: usize| !self.is_rare[slot] && (is_wanted[slot] || setting.is_cost[slot]);
        self.gains.clear();
        for (place, shift) in self.day.shifts.iter().enumerate().filter(|(_, shift)| shift.rate > 0.0) {
            let totals = setting.terms[shift.activity].totals.iter().filter(|(slot, _)| is_bulk(*slot));
            self.gains.extend(totals.map(|&(slot, total)| (place, slot, total)));
        }
        self.bulk.clear();
        self.bulk.extend((0..is_wanted.len()).filter(|slot| is_bulk(*slot)));
    }

    /// Gives the latest day of the next change: a loop's stride, or the first limit of a shift that the bag doesn't pay for.
    fn set_limits(&mut self) -> f64 {
        let (setting, now) = (self.setting, &self.now);
        let mut until = if setting.has_loop { now.day + LOOP_STRIDE * now.day.max(self.day.length) } else { LAST_DAY };
        self.limits.clear();
        for shift in &self.day.shifts {
            let (position, paid) = (shift.activity, &setting.terms[shift.activity].paid);
            let to_hit = self.chases[position]
                .map_or(f64::INFINITY, |chase| self.hits.tries_to_next(position, chase, &self.dice));
            let is_free = setting.network.activities[position].cost.is_empty() || setting.terms[position].is_harmless;
            let limit = if is_free { to_hit } else { to_hit.min(whole_tries(shift.planned).max(1.0)) };
            self.limits.push(limit);
            // Even a shift that is not free is never held up if all its costs are debts.
            if paid.is_empty() {
                until = until.min(now.day + (limit - self.begun[position]) / shift.rate);
            } else if paid.iter().any(|&(slot, each)| now.held[slot] - kept(setting, now, slot) < each) {
                // Its share of the time is set aside while it waits, so it is made as soon as its cost comes.
                self.begun[position] = 1.0 - 2.0 * ROUNDING;
            }
        }
        until.clamp(now.day, LAST_DAY)
    }

    /// Keeps to the day until `end`, and says whether anything happens by then whose day is not known beforehand.
    fn look_ahead(&mut self, end: f64) -> bool {
        let (setting, network) = (self.setting, self.setting.network);
        self.ahead.day = end;
        self.ahead.goals.copy_from_slice(&self.now.goals);
        self.ahead.counted.copy_from_slice(&self.now.counted);
        self.ahead.dropped.copy_from_slice(&self.now.dropped);
        self.ahead.totals.copy_from_slice(&self.now.totals);
        self.tries.clear();
        let (mut has_met_paid_limit, mut gains) = (false, self.gains.iter().peekable());
        for (place, shift) in self.day.shifts.iter().enumerate() {
            // Late in a plan, a day's own rounding is enough for a quick try to fall short of its limit.
            let tries =
                whole_tries(self.under_way(shift, end.next_up())).min(self.paid_for(shift)).min(self.limits[place]);
            let (ahead, terms) = (&mut self.ahead, &setting.terms[shift.activity]);
            has_met_paid_limit |= tries >= self.limits[place] && !terms.paid.is_empty();
            self.tries.push(tries);
            while let Some((_, slot, each)) = gains.next_if(|(giver, ..)| *giver == place) {
                ahead.totals[*slot].add(*each, tries);
            }
            let upkeep = &network.activities[shift.activity].upkeep;
            add(&mut ahead.counted, &terms.paid, -tries);
            add(&mut ahead.counted, upkeep, -tries);
            add(&mut ahead.goals, &terms.debts, tries);
        }
        for &slot in &self.bulk {
            self.ahead.dropped[slot] = self.dropped_ahead(slot);
        }
        self.ahead.settle(setting);

        let (before, after) = (&self.now.shortage, &self.ahead.shortage);
        let is_complete = |slot: usize| before.is_wanted[slot] && !after.is_wanted[slot];
        has_met_paid_limit
            || after.is_over
            || self.day.watched.iter().copied().any(is_complete)
            || self.wanted_until.is_some() && (0..network.items.len()).any(is_complete)
    }

    /// The tries that time allows by `end`, with the part of the last.
    fn under_way(&self, shift: &Shift, end: f64) -> f64 {
        if shift.rate.is_finite() { self.begun[shift.activity] + shift.rate * (end - self.now.day) } else { shift.rate }
    }

    /// The tries that the shifts before it leave the cost of.
    fn paid_for(&self, shift: &Shift) -> f64 {
        let (setting, ahead) = (self.setting, &self.ahead);
        let tries = |&(slot, each): &(usize, f64)| {
            let held = ahead.counted[slot] + self.dropped_ahead(slot) + setting.network.income[slot] * ahead.day;
            whole_tries((held - kept(setting, &self.now, slot)) / each).max(0.0)
        };
        setting.terms[shift.activity].paid.iter().map(tries).fold(f64::INFINITY, f64::min)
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
    fn go_ahead(&mut self) {
        let mut has_hit = false;
        for (place, shift) in self.day.shifts.iter().enumerate() {
            let (tries, position) = (self.tries[place], shift.activity);
            let rest = self.under_way(shift, self.ahead.day) - tries;
            self.begun[position] = if rest < 1.0 { rest.max(0.0) } else { 0.0 };
            if let Some(chase) = self.chases[position].filter(|_| tries > 0.0) {
                self.hits.make(position, chase, tries, &self.is_rare, &mut self.dice, &mut self.ahead.counted);
                has_hit |= tries >= self.limits[place];
            }
        }
        for (until, is_wanted) in self.wanted_until.iter_mut().flatten().zip(&self.now.shortage.is_wanted) {
            *until = if *is_wanted { self.ahead.day } else { *until };
        }
        std::mem::swap(&mut self.now, &mut self.ahead);
        if has_hit {
            self.now.settle(self.setting);
        }
    }
}

impl State {
    fn new(slots: usize) -> Self {
        let zeros = || vec![0.0; slots].into();
        let (totals, shortage) = (vec![Total::default(); slots].into(), Shortage::none(slots));
        Self { day: 0.0, goals: zeros(), counted: zeros(), totals, dropped: zeros(), held: zeros(), shortage }
    }

    fn settle(&mut self, setting: &Setting) {
        for (slot, daily) in setting.network.income.iter().enumerate() {
            self.held[slot] = self.counted[slot] + self.dropped[slot] + daily * self.day;
        }
        self.shortage.assess(setting.crafting, &self.goals, &self.held);
    }
}

fn add(by_slot: &mut [f64], amounts: &[(usize, f64)], times: f64) {
    for &(slot, each) in amounts {
        by_slot[slot] += each * times;
    }
}

/// What tries must leave of a slot for the goals.
fn kept(setting: &Setting, state: &State, slot: usize) -> f64 {
    if setting.is_kept[slot] { state.shortage.needs.amounts[slot].max(0.0) } else { 0.0 }
}

fn whole_tries(tries: f64) -> f64 {
    (tries * (1.0 + 1e-14) + ROUNDING).floor()
}

/// From the top down: the pieces that try a level are those that must pass the one below, or that start at it.
fn refine(goal: &RefinedGoal, dice: &Dice, place: &mut usize) -> Spent {
    let mut spent = Spent { pieces: goal.count as f64, ..Spent::default() };
    for (refinement, level) in goal.climb.levels.iter().enumerate().rev() {
        let pieces = dice.tries_for(spent.pieces, level.passes(), *place);
        let attempts = dice.tries_for(pieces, level.settles(), *place + 1);
        *place += 2;
        let owned = goal.climb.starts.iter().filter(|(start, _)| usize::from(*start) == refinement);
        spent.pieces = pieces - owned.map(|(_, count)| *count as f64).sum::<f64>();
        spent.attempts += attempts;
        spent.wards += if level.is_warded { attempts - pieces } else { 0.0 };
    }
    spent
}

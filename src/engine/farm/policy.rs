//! How the simulated player divides a day. `docs/maths.md` states it in words.

use super::network::Network;
use super::schedule::{self, Schedule};
use super::shortage::Shortage;

/// Less stock than this share of a try pays for nothing.
pub const CRUMB: f64 = 1e-9;
const LUCK_DEVIATIONS: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    /// A capped source that the plan uses for a key.
    PlannedKey,
    /// A capped source of a key that the plan's tries have failed to give.
    OverdueKey,
    PlannedCap,
    Planned,
    Spare,
}

/// One activity's part in the day.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub activity: usize,
    /// Tries a day.
    pub rate: f64,
    /// The tries until its part in the plan, or the stock that pays for it, runs out.
    pub lasts: f64,
    turn: Turn,
    merit: f64,
}

#[derive(Clone, Debug)]
pub struct Policy {
    /// The plan's tries, by activity, with a margin for bad luck where they cost only time.
    pub quotas: Vec<f64>,
    /// The part of each quota that a player who had the keys would leave out.
    for_keys: Vec<f64>,
    /// For each cap, the days that the plan's tries keep it busy.
    loads: Vec<f64>,
    /// Whether the plan has tries left that give each slot.
    is_in_hand: Vec<bool>,
    /// Whether each slot also comes without running up a debt.
    comes_free: Vec<bool>,
    pub shifts: Vec<Shift>,
    caps_left: Vec<f64>,
    income_left: Vec<f64>,
}

impl Policy {
    pub fn new(network: &Network, schedule: Option<&Schedule>) -> Self {
        let none = || vec![0.0; network.activities.len()];
        let quotas = schedule.map_or_else(none, |schedule| schedule.work.tries.clone());
        let mut loads = vec![0.0; network.caps.len()];
        for (activity, tries) in network.activities.iter().zip(&quotas) {
            activity.cap.into_iter().for_each(|(cap, each)| loads[cap] += tries * each / network.caps[cap]);
        }
        let with_margin = network.activities.iter().zip(&quotas).map(|(activity, tries)| {
            let rarest = activity.drops.iter().map(|drop| drop.chance).fold(1.0, f64::min);
            let is_free = activity.cap.is_none() && activity.cost.is_empty();
            tries + if is_free { (LUCK_DEVIATIONS * (tries / rarest).sqrt()).min(tries / 2.0) } else { 0.0 }
        });
        let quotas: Vec<f64> = with_margin.collect();
        let mut with_keys = network.clone();
        (0..network.items.len()).filter(|slot| network.is_key(*slot)).for_each(|slot| with_keys.stock[slot] = 1e12);
        let keyless = schedule::quickest(&with_keys).and_then(|found| Schedule::of(&with_keys, &found));
        let keyless = keyless.map_or_else(|_| none(), |schedule| schedule.work.tries);
        let for_keys = network.activities.iter().enumerate().map(|(position, activity)| {
            let gives_key = activity.yields.iter().any(|(slot, _)| network.is_key(*slot));
            if gives_key { (quotas[position] - keyless[position]).max(0.0) } else { 0.0 }
        });
        let mut comes_free = vec![false; network.items.len()];
        for activity in network.activities.iter().filter(|activity| activity.debts.is_empty() && activity.seconds > 0.0)
        {
            activity.yields.iter().for_each(|(slot, _)| comes_free[*slot] = true);
        }
        Self {
            for_keys: for_keys.collect(),
            quotas,
            loads,
            is_in_hand: vec![false; network.items.len()],
            comes_free,
            shifts: Vec::new(),
            caps_left: network.caps.clone(),
            income_left: network.income.clone(),
        }
    }

    /// Fills `shifts`: each useful activity in its turn takes all that time, its cap and its cost allow.
    pub fn divide(&mut self, network: &Network, shortage: &Shortage, held: &[f64], quotas: &[f64]) {
        self.rank(network, shortage, quotas);
        let Self { shifts, caps_left, income_left, .. } = self;
        caps_left.copy_from_slice(&network.caps);
        income_left.copy_from_slice(&network.income);
        let mut seconds_left = network.seconds_per_day;
        shifts.retain_mut(|shift| {
            let activity = &network.activities[shift.activity];
            let by_time = if activity.seconds > 0.0 { seconds_left / activity.seconds } else { f64::INFINITY };
            shift.rate = activity.cap.map_or(by_time, |(cap, each)| by_time.min(caps_left[cap] / each));
            for &(slot, each) in &activity.cost {
                match (held[slot] - shortage.need(slot)) / each {
                    stocked if stocked > CRUMB && !activity.is_instant() => {
                        if income_left[slot] / each < shift.rate {
                            shift.lasts = shift.lasts.min(stocked / (1.0 - income_left[slot] / each / shift.rate));
                        }
                    }
                    stocked if stocked > -CRUMB => shift.rate = shift.rate.min(income_left[slot] / each),
                    _ => shift.rate = 0.0,
                }
            }
            if !(shift.rate > 0.0 && shift.rate.is_finite()) {
                return false;
            }
            let spend = |left: &mut f64, each: f64| {
                *left = if shift.rate * each < *left * (1.0 - CRUMB) { *left - shift.rate * each } else { 0.0 }
            };
            spend(&mut seconds_left, activity.seconds);
            activity.cap.into_iter().for_each(|(cap, each)| spend(&mut caps_left[cap], each));
            activity.cost.iter().for_each(|&(slot, each)| spend(&mut income_left[slot], each));
            true
        });
    }

    fn rank(&mut self, network: &Network, shortage: &Shortage, quotas: &[f64]) {
        let activities = || network.activities.iter().enumerate();
        self.is_in_hand.fill(false);
        for (_, activity) in
            activities().filter(|(position, activity)| quotas[*position] >= 1.0 && activity.is_source())
        {
            activity.yields.iter().for_each(|(slot, _)| self.is_in_hand[*slot] = true);
        }
        let is_overdue = |slot: usize| network.is_key(slot) && !self.is_in_hand[slot] && shortage.short[slot] > 0.0;
        let is_any_overdue = (0..network.items.len()).any(is_overdue);

        self.shifts.clear();
        for (position, activity) in activities() {
            let value = shortage.value(activity, |_| true);
            if value <= 0.0 {
                continue;
            }
            let in_keys = shortage.value(activity, |slot| network.is_key(slot));
            let gives_missing_key =
                shortage.value(activity, |slot| network.is_key(slot) && shortage.short[slot] > 0.0) > 0.0;
            // Keys to gamble count only where the plan relied on them.
            let in_overdue_keys = match (is_any_overdue, self.quotas[position] > 0.0) {
                (false, _) => 0.0,
                (true, true) => in_keys,
                (true, false) => shortage.value(activity, is_overdue),
            };
            let quota = quotas[position] - if in_keys > 0.0 { 0.0 } else { self.for_keys[position] };
            let is_planned = quota >= 1.0;
            // Past its part in the plan, a try that runs up a debt might cost more than it gives.
            let is_needed = |(slot, _): &(usize, f64)| {
                shortage.short[*slot] > 0.0 && (network.is_key(*slot) || !self.comes_free[*slot])
            };
            let is_worth_a_debt = is_planned || self.quotas[position] > 0.0 && activity.yields.iter().any(is_needed);
            if !activity.debts.is_empty() && !is_worth_a_debt {
                continue;
            }
            let (turn, merit) = match activity.cap {
                Some((cap, _)) if is_planned && gives_missing_key => (Turn::PlannedKey, self.loads[cap]),
                Some((_, each)) if in_overdue_keys > 0.0 => (Turn::OverdueKey, in_overdue_keys / each),
                Some((cap, _)) if is_planned => (Turn::PlannedCap, self.loads[cap]),
                _ => (if is_planned { Turn::Planned } else { Turn::Spare }, value / activity.effort()),
            };
            let lasts = if is_planned { quota } else { f64::INFINITY };
            let place =
                self.shifts.partition_point(|shift| shift.turn < turn || shift.turn == turn && shift.merit >= merit);
            self.shifts.insert(place, Shift { activity: position, rate: 0.0, lasts, turn, merit });
        }
    }
}

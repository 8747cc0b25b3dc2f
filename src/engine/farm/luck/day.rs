//! How a player divides the day, from a plan made anew for what is still short.

use super::planner::Planner;
use super::setting::Setting;
use super::shortage::Shortage;
use crate::engine::farm::activity::Activity;
use crate::model::order;

/// A free try matters, whole or in part, if it takes this share of the time so far and to come.
const LONG_TRY: f64 = 0.02;
/// Less than this share of the hours or of a cap is none.
const CRUMB: f64 = 1e-9;

pub struct Day<'a> {
    setting: &'a Setting<'a>,
    /// Each after those that give what it costs.
    pub shifts: Vec<Shift>,
    /// The wanted slots that hold the plan back, and whose completion so calls for another.
    pub watched: Vec<usize>,
    /// The days after which that is likely.
    pub length: f64,
    /// For all that is short, and for that less the rare items.
    plan: Planner<'a>,
    without_keys: Planner<'a>,
    demands: Vec<f64>,
    seconds_left: f64,
    caps_left: Vec<f64>,
    caps_taken: Vec<f64>,
    /// Positions among the activities, each with its planned tries; and those of them that are being given time.
    planned: Vec<(usize, f64)>,
    growing: Vec<(usize, f64)>,
}

/// One activity's part in the day.
#[derive(Clone, Copy)]
pub struct Shift {
    pub activity: usize,
    /// Tries a day, as far as their cost allows.
    pub rate: f64,
    /// The tries in the plan.
    pub planned: f64,
}

impl<'a> Day<'a> {
    pub fn new(setting: &'a Setting) -> Self {
        Self {
            setting,
            shifts: Vec::new(),
            watched: Vec::new(),
            length: 0.0,
            plan: Planner::new(setting),
            without_keys: Planner::new(setting),
            demands: Vec::new(),
            seconds_left: 0.0,
            caps_left: Vec::new(),
            caps_taken: Vec::new(),
            planned: Vec::new(),
            growing: Vec::new(),
        }
    }

    pub fn restart(&mut self) {
        self.plan.restart();
        self.without_keys.restart();
    }

    /// `begun` has the part of a try that is under way, by activity. A player who `is_stuck` counts on no part of even a
    /// harmless try.
    pub fn divide(
        &mut self,
        day: f64,
        shortage: &Shortage,
        held: &[f64],
        is_rare: &[bool],
        begun: &[f64],
        is_stuck: bool,
    ) {
        let (setting, network) = (self.setting, self.setting.network);
        self.shifts.clear();
        self.seconds_left = network.seconds_per_day;
        self.caps_left.clone_from(&network.caps);
        let part_matters = |position: usize, part: f64, days: f64| {
            let activity = &network.activities[position];
            let is_long = network.most_a_day(activity) * LONG_TRY * (day + days) < 1.0;
            !activity.cost.is_empty() && (is_stuck || !setting.terms[position].is_harmless)
                || is_long && begun[position] + part < 1.0
        };
        shortage.demands(setting.crafting, held, &mut self.demands);
        self.plan.solve(&self.demands, part_matters);
        self.planned.clone_from(&self.plan.tries);
        self.watched.clone_from(&self.plan.tight);

        // What may take any time at all goes first, so that its other drops count before the rest is gathered.
        let is_for_rare =
            |activity: &Activity| activity.cost.is_empty() && activity.yields.iter().any(|(slot, _)| is_rare[*slot]);
        let pace = 1.0 / self.plan.days;
        self.grow(f64::INFINITY, &|activity| activity.cap.is_some() && is_for_rare(activity));
        self.grow(pace, &|activity| activity.cap.is_some());
        self.grow(f64::INFINITY, &is_for_rare);
        self.grow(pace, &|_| true);

        let lacks_bulk = || {
            (0..held.len())
                .any(|slot| shortage.is_wanted[slot] && !is_rare[slot] && setting.crafting.mains[slot].is_none())
        };
        if self.has_time() && is_rare.contains(&true) && lacks_bulk() {
            // The rare items may come early, so time to spare goes to the rest.
            (0..held.len()).filter(|slot| is_rare[*slot]).for_each(|slot| self.demands[slot] -= shortage.short[slot]);
            self.without_keys.solve(&self.demands, part_matters);
            self.planned.clone_from(&self.without_keys.tries);
            self.watched.extend_from_slice(&self.without_keys.tight);
        }
        self.grow(f64::INFINITY, &|activity| !activity.is_instant());
        let ends = self.shifts.iter().map(|shift| shift.planned / shift.rate);
        self.length = ends.filter(|days| *days > 0.0).fold(self.plan.days, f64::min);
        self.add_what_is_harmless(shortage);
        self.watched.retain(|slot| shortage.is_wanted[*slot]);
        order::sort_by_key(&mut self.shifts, |shift| (setting.ranks[shift.activity], shift.activity));
    }

    fn has_time(&self) -> bool {
        self.seconds_left > self.setting.network.seconds_per_day * CRUMB
    }

    /// Gives more of the day to some planned activities, all in the plan's proportions, until each meets a limit or
    /// does `most` of its planned tries a day.
    fn grow(&mut self, most: f64, is_among: &dyn Fn(&Activity) -> bool) {
        let network = self.setting.network;
        let mut growing = std::mem::take(&mut self.growing);
        growing.clear();
        for place in 0..self.planned.len() {
            let (position, tries) = self.planned[place];
            if is_among(&network.activities[position]) {
                growing.push((self.shift_of(position, tries), tries));
            }
        }
        loop {
            growing.retain(|&(place, tries)| {
                let (shift, activity) = (self.shifts[place], &network.activities[self.shifts[place].activity]);
                let has_time = activity.seconds == 0.0 || self.has_time();
                let has_cap = activity.cap.is_none_or(|(cap, _)| self.caps_left[cap] > network.caps[cap] * CRUMB);
                has_time && has_cap && shift.rate < most * tries * (1.0 - CRUMB)
            });
            if growing.is_empty() {
                break;
            }
            let (mut growth, mut seconds) = (f64::MAX, 0.0);
            self.caps_taken.clear();
            self.caps_taken.resize(network.caps.len(), 0.0);
            for &(place, tries) in &growing {
                let activity = &network.activities[self.shifts[place].activity];
                seconds += activity.seconds * tries;
                growth = growth.min(most - self.shifts[place].rate / tries).min(self.seconds_left / seconds);
                if let Some((cap, each)) = activity.cap {
                    self.caps_taken[cap] += each * tries;
                    growth = growth.min(self.caps_left[cap] / self.caps_taken[cap]);
                }
            }
            self.seconds_left = (self.seconds_left - seconds * growth).max(0.0);
            self.caps_left.iter_mut().zip(&self.caps_taken).for_each(|(left, taken)| *left -= taken * growth);
            growing.iter().for_each(|&(place, tries)| self.shifts[place].rate += tries * growth);
        }
        self.growing = growing;
    }

    /// Its place, with at least these tries planned.
    fn shift_of(&mut self, activity: usize, planned: f64) -> usize {
        let place = self.shifts.iter().position(|shift| shift.activity == activity).unwrap_or_else(|| {
            let rate = if self.setting.network.activities[activity].is_instant() { f64::INFINITY } else { 0.0 };
            self.shifts.push(Shift { activity, rate, planned });
            self.shifts.len() - 1
        });
        self.shifts[place].planned = self.shifts[place].planned.max(planned);
        place
    }

    /// Such as a daily gift or a gamble of spare keys, which no player passes up for being outside the plan.
    fn add_what_is_harmless(&mut self, shortage: &Shortage) {
        self.planned.clear();
        for (position, activity) in self.setting.network.activities.iter().enumerate() {
            let is_of_use = |(slot, _): &(usize, f64)| shortage.is_wanted[*slot] || self.setting.is_cost[*slot];
            if self.setting.terms[position].is_harmless && activity.yields.iter().any(is_of_use) {
                self.planned.push((position, 1.0));
            }
        }
        self.grow(f64::INFINITY, &|_| true);
    }
}

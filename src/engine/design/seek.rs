//! The smallest change of some figures that meets some targets. `docs/maths.md` says what the search promises.

use super::targets::Reading;

/// A smaller gain than this, in a sum of logarithms, is rounding.
const NOTICEABLE: f64 = 1e-4;

/// A figure that may move.
pub struct Lever {
    pub now: f64,
    /// What it may be, from the value that makes things slowest to the one that makes them fastest.
    pub values: Vec<f64>,
}

impl Lever {
    fn change_to(&self, position: usize) -> f64 {
        (self.values[position] / self.now).ln().abs()
    }

    fn home(&self) -> usize {
        (0..self.values.len()).min_by(|a, b| self.change_to(*a).total_cmp(&self.change_to(*b))).unwrap_or(0)
    }

    fn fastest(&self) -> usize {
        self.values.len() - 1
    }
}

/// Reads each target with the levers at these values. Nothing calls the search off.
pub type Measure<'a> = &'a mut dyn FnMut(&[f64]) -> Option<Vec<Reading>>;

/// A position for each lever, with what the targets read there.
#[derive(Clone)]
pub struct Setting {
    positions: Vec<usize>,
    pub values: Vec<f64>,
    pub readings: Vec<Reading>,
}

impl Setting {
    fn miss(&self) -> f64 {
        self.readings.iter().map(Reading::miss).sum()
    }

    pub fn is_met(&self) -> bool {
        self.miss() == 0.0
    }

    fn compares(&self, other: &Self, holds: Comparison) -> bool {
        self.readings.iter().zip(&other.readings).all(|(own, other)| holds(own, other))
    }
}

type Comparison = fn(&Reading, &Reading) -> bool;

pub struct Search<'a> {
    pub levers: &'a [Lever],
    pub measure: Measure<'a>,
}

impl Search<'_> {
    /// A setting that meets the targets, or else the nearest found.
    ///
    /// Where two things hold an item back, easing one alone gains nothing. So the search eases everything first, and
    /// then takes back what the targets can spare.
    pub fn any(&mut self) -> Option<Setting> {
        let mut best = self.at(self.levers.iter().map(Lever::home).collect())?;
        if best.is_met() {
            return Some(best);
        }
        for (position, lever) in self.levers.iter().enumerate() {
            best = self.slid(best, position, lever.fastest(), Reading::is_no_slower_than)?;
        }
        let best = self.taken_back(best, None)?;
        self.improved(best, Setting::is_met)
    }

    /// The same, where no lever can do another's work with less change.
    pub fn smallest(&mut self) -> Option<Setting> {
        let first = self.any()?;
        self.improved(first, |best| !best.is_met())
    }

    fn at(&mut self, positions: Vec<usize>) -> Option<Setting> {
        let values =
            Vec::from_iter(self.levers.iter().zip(&positions).map(|(lever, position)| lever.values[*position]));
        Some(Setting { readings: (self.measure)(&values)?, positions, values })
    }

    fn with(&mut self, setting: &Setting, lever: usize, position: usize) -> Option<Setting> {
        let mut positions = setting.positions.clone();
        positions[lever] = position;
        self.at(positions)
    }

    fn change(&self, setting: &Setting) -> f64 {
        self.levers.iter().zip(&setting.positions).map(|(lever, position)| lever.change_to(*position)).sum()
    }

    /// With one lever as far toward `end` as keeps the readings within those that it starts from.
    fn slid(&mut self, start: Setting, lever: usize, end: usize, is_within: Comparison) -> Option<Setting> {
        let from = start.positions[lever];
        let toward = |steps: usize| if end > from { from + steps } else { from - steps };
        let (mut furthest, mut too_far, mut best) = (0, from.abs_diff(end) + 1, start.clone());
        while too_far - furthest > 1 {
            // Most levers can't move at all or can go all the way, so those are tried before the middle.
            let steps = match furthest {
                0 => 1,
                _ if too_far > from.abs_diff(end) => too_far - 1,
                _ => furthest.midpoint(too_far),
            };
            let trial = self.with(&start, lever, toward(steps))?;
            if trial.compares(&start, is_within) {
                (furthest, best) = (steps, trial);
            } else {
                too_far = steps;
            }
        }
        Some(best)
    }

    /// With every lever but `kept` as near its present value as the targets allow.
    fn taken_back(&mut self, mut setting: Setting, kept: Option<usize>) -> Option<Setting> {
        loop {
            let (miss, levers) = (setting.miss(), self.levers.iter().enumerate());
            for (position, lever) in levers.filter(|(position, _)| Some(*position) != kept) {
                setting = self.slid(setting, position, lever.home(), Reading::is_no_worse_than)?;
            }
            // Meeting one target may leave room that an earlier lever lacked.
            if setting.miss() >= miss {
                return Some(setting);
            }
        }
    }

    /// Pushes each lever in turn and takes the others back, while that gains anything.
    fn improved(&mut self, mut best: Setting, is_enough: fn(&Setting) -> bool) -> Option<Setting> {
        let mut unhelpful = 0;
        for lever in (0..self.levers.len()).cycle() {
            if unhelpful == self.levers.len() || is_enough(&best) || best.is_met() && self.change(&best) == 0.0 {
                break;
            }
            unhelpful += 1;
            if let Some(better) = self.better_by(&best, lever)? {
                (best, unhelpful) = (better, 1);
            }
        }
        Some(best)
    }

    /// The inner option is the answer.
    fn better_by(&mut self, best: &Setting, lever: usize) -> Option<Option<Setting>> {
        let (slowest, fastest) = (0, self.levers[lever].fastest());
        let mut is_idle = |end: usize| Some(self.with(best, lever, end)?.compares(best, Reading::has_the_days_of));
        if is_idle(fastest)? && is_idle(slowest)? {
            return Some(None);
        }
        let has_slowed = self.levers.iter().zip(&best.positions).any(|(lever, position)| *position < lever.home());
        for end in [fastest].into_iter().chain((has_slowed || !best.is_met()).then_some(slowest)) {
            let pushed = self.slid(best.clone(), lever, end, Reading::is_no_worse_than)?;
            let traded = self.taken_back(pushed, Some(lever))?;
            let trial = self.slid(traded, lever, self.levers[lever].home(), Reading::is_no_worse_than)?;
            let is_nearer = trial.miss() < best.miss() - NOTICEABLE || trial.is_met() && !best.is_met();
            if is_nearer || self.change(&trial) < self.change(best) - NOTICEABLE {
                return Some(Some(trial));
            }
        }
        Some(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each lever is at 1, and may be halved or doubled six times.
    fn smallest(levers: usize, bands: &[(f64, f64)], days: fn(&[f64]) -> Vec<f64>) -> Setting {
        let lever = || Lever { now: 1.0, values: (-6..=6).map(|power| 2_f64.powi(power)).collect() };
        let read = |(days, (least, most)): (f64, &(f64, f64))| Reading {
            days: Some(days),
            too_slow: (days / most).ln().max(0.0),
            too_fast: (least / days).ln().max(0.0),
            key_too_easy: 0.0,
        };
        let measure = &mut |values: &[f64]| Some(days(values).into_iter().zip(bands).map(read).collect());
        Search { levers: &Vec::from_iter((0..levers).map(|_| lever())), measure }.smallest().unwrap()
    }

    #[test]
    fn two_things_that_both_hold_an_item_back_are_both_eased() {
        let found = smallest(3, &[(0.0, 25.0)], |x| vec![(100.0 / x[0]).max(100.0 / x[2])]);
        assert_eq!(found.values, [4.0, 1.0, 4.0]);
    }

    #[test]
    fn the_stronger_lever_does_the_work_whichever_comes_first() {
        assert_eq!(smallest(2, &[(0.0, 25.0)], |x| vec![100.0 / x[0] / x[1].sqrt()]).values, [4.0, 1.0]);
        assert_eq!(smallest(2, &[(0.0, 25.0)], |x| vec![100.0 / x[1] / x[0].sqrt()]).values, [1.0, 4.0]);
    }

    #[test]
    fn one_item_is_slowed_while_another_is_sped_up() {
        let found = smallest(2, &[(15.0, 25.0), (20.0, 30.0)], |x| vec![10.0 / x[0] / x[1], 100.0 / x[0]]);
        assert_eq!(found.values, [4.0, 0.125]);
    }

    #[test]
    fn targets_that_pull_one_lever_both_ways_are_not_met() {
        assert!(!smallest(1, &[(20.0, 30.0), (1.0, 2.0)], |x| vec![10.0 / x[0], 10.0 / x[0]]).is_met());
    }
}

//! How far some rules are from a designer's target.

use serde::{Deserialize, Serialize};

use super::{days, pace, starting_bag};
use crate::engine::farm::Routine;
use crate::model::{Experience, Goal, Habits, Ruleset, Target};

/// The solver's rounding.
const LEEWAY: f64 = 1e-6;
/// Beyond any ratio of two times.
const OUT_OF_REACH: f64 = 1000.0;
const LEAST_GAP: f64 = 0.01;

/// Each way to miss is the logarithm of a ratio, and zero where the target is not missed in that way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub days: Option<f64>,
    pub too_slow: f64,
    pub too_fast: f64,
    /// Where the key should hold the item back and doesn't, how much sooner the key comes.
    pub key_too_easy: f64,
}

impl Reading {
    pub const UNREACHABLE: Self = Self { days: None, too_slow: OUT_OF_REACH, too_fast: 0.0, key_too_easy: 0.0 };

    pub fn of(rules: &Ruleset, habits: &Habits, target: &Target) -> Self {
        let (routine, bag) = (routine_of(rules, habits, target.player), starting_bag(rules));
        let Some(taken) = days(rules, &routine, &bag, Goal { item: target.item, count: 1 }) else {
            return Self::UNREACHABLE;
        };
        let key = rules.recipe(target.item).and_then(|recipe| rules.key_of(&recipe));
        let key_too_easy = match key {
            _ if !target.key_holds_back => 0.0,
            Some((key, _))
                if pace(rules, &routine, &bag, target.item).is_ok_and(|pace| pace.bottleneck.contains(&key)) =>
            {
                0.0
            }
            Some((item, count)) => days(rules, &routine, &bag, Goal { item, count })
                .map_or(0.0, |alone| excess(taken, alone))
                .max(LEAST_GAP),
            None => LEAST_GAP,
        };
        Self {
            days: Some(taken),
            too_slow: target.most_days.map_or(0.0, |most| excess(taken, most)),
            too_fast: target.least_days.map_or(0.0, |least| excess(least, taken)),
            key_too_easy,
        }
    }

    pub fn miss(&self) -> f64 {
        self.too_slow + self.too_fast + self.key_too_easy
    }

    pub fn is_met(&self) -> bool {
        self.miss() == 0.0
    }

    pub(super) fn is_no_slower_than(&self, other: &Self) -> bool {
        self.too_slow <= other.too_slow * (1.0 + LEEWAY)
    }

    pub(super) fn is_no_worse_than(&self, other: &Self) -> bool {
        self.is_no_slower_than(other)
            && self.too_fast <= other.too_fast * (1.0 + LEEWAY)
            && self.key_too_easy <= other.key_too_easy * (1.0 + LEEWAY)
    }

    pub(super) fn has_the_days_of(&self, other: &Self) -> bool {
        self.days.zip(other.days).is_some_and(|(own, other)| (own - other).abs() <= own * LEEWAY)
    }
}

fn excess(larger: f64, smaller: f64) -> f64 {
    if larger <= smaller * (1.0 + LEEWAY) { 0.0 } else { (larger / smaller).ln().min(OUT_OF_REACH / 2.0) }
}

pub fn routine_of(rules: &Ruleset, habits: &Habits, player: Experience) -> Routine {
    let mut routine = Routine::new(rules, habits, None);
    if player == Experience::Established {
        (routine.level, routine.gamble) = (Some(u32::MAX), true);
        routine.sources.iter_mut().for_each(|practice| practice.is_on = true);
    }
    routine
}

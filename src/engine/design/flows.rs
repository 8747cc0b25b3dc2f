//! What each activity puts into the economy, and how often it can be done.

use std::collections::BTreeMap;

use crate::engine::farm::{Action, Routine, SECONDS_PER_HOUR};
use crate::model::{Item, Ruleset};

/// What a try gives on average.
pub fn yields(rules: &Ruleset, routine: &Routine, source: usize) -> BTreeMap<Item, f64> {
    let mut yields = BTreeMap::new();
    for drop in Action::Source(source).drops(rules, routine, &|_| true) {
        *yields.entry(drop.of).or_insert(0.0) += drop.mean();
    }
    yields
}

/// Nothing for a source that takes no time.
pub fn tries_an_hour(routine: &Routine, source: usize) -> Option<f64> {
    Some(SECONDS_PER_HOUR / routine.sources[source].seconds).filter(|tries| tries.is_finite())
}

/// For a player who does nothing else: as many as time, the cap and the income that pays for it allow.
pub fn tries_a_day(rules: &Ruleset, routine: &Routine, source: usize) -> f64 {
    let (practice, yields) = (routine.sources[source], yields(rules, routine, source));
    let by_time = tries_an_hour(routine, source).map(|tries| tries * routine.hours_per_day);
    let by_cap = practice.cap.map(|cap| routine.caps[cap] / practice.cap_use);
    let unpaid = rules.sources[source]
        .cost
        .inputs
        .iter()
        .filter(|(item, each)| yields.get(item).is_none_or(|mean| *mean <= *each as f64));
    let by_income = unpaid.map(|&(item, each)| {
        routine.daily(rules).filter(|(earned, _)| *earned == item).fold(0.0, |sum, (_, amount)| sum + amount)
            / each as f64
    });
    by_time.into_iter().chain(by_cap).chain(by_income).reduce(f64::min).unwrap_or(0.0)
}

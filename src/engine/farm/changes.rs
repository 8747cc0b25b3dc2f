//! The single changes to a routine that would shorten its plan.

use super::{Farm, Routine, schedule};
use crate::model::limits;

/// A smaller saving is not worth advice.
const WORTH_SAYING: f64 = 0.01;
/// Each takes a programme of its own.
const MOST_SOURCES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Playing this many hours a day.
    Hours(f64),
    /// Switching this source on.
    Source(usize),
    Gamble,
    Level(u32),
}

impl Change {
    fn applied_to(self, routine: &Routine) -> Routine {
        let mut routine = routine.clone();
        match self {
            Self::Hours(hours) => routine.set_hours(hours),
            Self::Source(source) => routine.sources[source].is_on = true,
            Self::Gamble => routine.gamble = true,
            Self::Level(level) => routine.level = Some(level),
        }
        routine
    }
}

impl Farm<'_> {
    /// Each change with the share of the average days that it saves, the largest first.
    pub fn savings(&self) -> Vec<(Change, f64)> {
        let Some(days) = self.schedule.as_ref().map(|schedule| schedule.days).filter(|days| *days > 0.0) else {
            return Vec::new();
        };
        let (routine, level) = (self.question.routine, self.level);
        let mut changes = Vec::from_iter(
            (days > 1.0).then(|| Change::Hours((routine.hours_per_day + 1.0).min(limits::HOURS as f64))),
        );
        changes.extend((!routine.gamble).then_some(Change::Gamble));
        let is_of_use =
            |source: usize| self.network.items.iter().any(|item| self.question.rules.sources[source].gives(*item));
        let sources = routine.sources.iter().enumerate();
        let idle =
            sources.filter(|(source, practice)| !practice.is_on && practice.level <= level && is_of_use(*source));
        changes.extend(idle.take(MOST_SOURCES).map(|(source, _)| Change::Source(source)));
        let locked = routine.sources.iter().filter(|practice| practice.is_on && practice.level > level);
        changes.extend(locked.map(|practice| practice.level).min().map(Change::Level));

        let saving = |change: Change| {
            let routine = change.applied_to(routine);
            let network = self.question.network(&self.bill, &routine, routine.level.unwrap_or(level)).ok()?;
            Some((change, 1.0 - schedule::quickest(&network).ok()?.cost / days))
        };
        let mut savings: Vec<(Change, f64)> =
            changes.into_iter().filter_map(saving).filter(|(_, share)| *share >= WORTH_SAYING).collect();
        savings.sort_by(|a, b| b.1.total_cmp(&a.1));
        savings
    }
}

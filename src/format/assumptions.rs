//! A player's level and habits as a link spells them: `level:34,hours_per_day:1.5`.

use super::count::{self, CountError};
use super::habit_id;
use crate::model::{Assumptions, Habit, Ruleset, limits};

const LEVEL: &str = "level";

/// An id, and what is wrong with its value; nothing if it is the id that is unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssumptionError(pub String, pub Option<CountError>);

pub fn parse(rules: &Ruleset, text: &str) -> Result<Assumptions, AssumptionError> {
    let mut assumptions = Assumptions::default();
    for entry in text.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
        let (id, value) = entry.split_once(':').unwrap_or((entry, "1"));
        let bad_value = |error| AssumptionError(id.to_owned(), Some(error));
        if id == LEVEL {
            assumptions.level = Some(count::parse(value, limits::LEVEL.into()).map_err(bad_value)? as u32);
        } else {
            let habit = habit_id::find(rules, id).ok_or_else(|| AssumptionError(id.to_owned(), None))?;
            let hundredths = count::parse_hundredths(value, ".", habit.range()).map_err(bad_value)?;
            assumptions.habits.set(habit, Some(hundredths));
        }
    }
    Ok(assumptions)
}

pub fn write(rules: &Ruleset, assumptions: &Assumptions) -> String {
    let entry = |(habit, value): (Habit, u64)| match (habit_id::write(rules, habit), value % Habit::ONE) {
        (id, 0) => format!("{id}:{}", value / Habit::ONE),
        (id, hundredths) => format!("{id}:{}.{hundredths:02}", value / Habit::ONE),
    };
    let level = assumptions.level.map(|level| format!("{LEVEL}:{level}"));
    level.into_iter().chain(assumptions.habits.iter().map(entry)).collect::<Vec<_>>().join(",")
}

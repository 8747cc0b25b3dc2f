//! A player's bonuses and pity counters, as requests and the command line give them.

use super::count::{self, CountError};
use super::item_id::Unknown;
use super::via_id;
use crate::model::{Habit, Habits, Ruleset, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AdvantageError {
    Unknown(Unknown),
    Count(CountError),
}

/// `level` is a number, or the id of one of the bonus's presets.
pub fn set_bonus(rules: &Ruleset, habits: &mut Habits, id: &str, level: &str) -> Result<(), AdvantageError> {
    let unknown = || AdvantageError::Unknown(Unknown::among(id, rules.bonuses.iter().map(|bonus| bonus.id.clone())));
    let position = rules.bonuses.iter().position(|bonus| bonus.id == id).ok_or_else(unknown)?;
    let bonus = &rules.bonuses[position];
    let level = match bonus.presets.iter().find(|(preset, ..)| preset == level) {
        Some((.., level)) => u64::from(*level),
        None => count::from_json(level, bonus.most.into()).map_err(AdvantageError::Count)?,
    };
    if level < bonus.least.into() {
        return Err(AdvantageError::Count(CountError::Under(u64::from(bonus.least) * Habit::ONE)));
    }
    habits.set(Habit::Bonus(position), Some(level * Habit::ONE));
    Ok(())
}

pub fn set_pity(rules: &Ruleset, habits: &mut Habits, route: &str, tries: &str) -> Result<(), AdvantageError> {
    let via = via_id::parse(rules, route).map_err(AdvantageError::Unknown)?;
    let tries = count::from_json(tries, limits::GOAL).map_err(AdvantageError::Count)?;
    habits.set(Habit::Pity(via), Some(tries * Habit::ONE));
    Ok(())
}

/// Either of the above.
pub type Setter = fn(&Ruleset, &mut Habits, &str, &str) -> Result<(), AdvantageError>;

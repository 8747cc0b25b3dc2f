//! How a player spends a day.

use serde::{Deserialize, Serialize};

use super::{Item, Ruleset, Via, limits};

/// An assumption that a player can change. Sources, caps and bonuses go by their positions in the ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Habit {
    HoursPerDay,
    WalkSeconds,
    Gamble,
    Uses(usize),
    Seconds(usize),
    /// A daily limit of the player's own, on a source that has no cap.
    PerDay(usize),
    SharedBy(usize),
    Cap(usize),
    Income(Item),
    Bonus(usize),
    /// The tries already counted toward a route's pity.
    Pity(Via),
}

impl Habit {
    /// Values are whole hundredths, and a switch that is on is one.
    pub const ONE: u64 = 100;

    /// The least and the most that it can be, in hundredths.
    pub fn range(self) -> (u64, u64) {
        match self {
            Self::HoursPerDay => (1, limits::HOURS * Self::ONE),
            Self::Gamble | Self::Uses(_) => (0, Self::ONE),
            Self::Seconds(_) => (1, limits::GOAL * Self::ONE),
            Self::SharedBy(_) => (Self::ONE, limits::GOAL * Self::ONE),
            Self::WalkSeconds | Self::PerDay(_) | Self::Cap(_) | Self::Bonus(_) | Self::Pity(_) => {
                (0, limits::GOAL * Self::ONE)
            }
            Self::Income(_) => (0, limits::STOCK * Self::ONE),
        }
    }

    /// Its value for the default player; nothing where there is no limit.
    pub fn usual(self, rules: &Ruleset) -> Option<f64> {
        Some(match self {
            Self::HoursPerDay => rules.player.hours_per_day,
            Self::WalkSeconds => rules.player.walk_seconds,
            Self::Gamble | Self::Income(_) | Self::Pity(_) => 0.0,
            Self::Bonus(bonus) => rules.bonuses[bonus].least.into(),
            Self::Uses(source) => f64::from(u8::from(rules.sources[source].is_usual)),
            Self::Seconds(source) => rules.sources[source].seconds.map_or(0.0, |(seconds, _)| seconds),
            Self::PerDay(_) => return None,
            Self::SharedBy(_) => 1.0,
            Self::Cap(cap) => rules.caps[cap].per_day,
        })
    }
}

/// The habits in which a character differs from the default player, in hundredths.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits(Vec<(Habit, u64)>);

impl Habits {
    pub fn own(&self, habit: Habit) -> Option<u64> {
        self.iter().find(|(known, _)| *known == habit).map(|(_, value)| value)
    }

    /// Nothing goes back to the default.
    pub fn set(&mut self, habit: Habit, value: Option<u64>) {
        self.0.retain(|(known, _)| *known != habit);
        if let Some(value) = value {
            self.0.insert(self.0.partition_point(|(known, _)| *known < habit), (habit, value));
        }
    }

    pub fn value(&self, rules: &Ruleset, habit: Habit) -> Option<f64> {
        self.own(habit).map(|value| value as f64 / Habit::ONE as f64).or_else(|| habit.usual(rules))
    }

    pub fn counted_toward_pity(&self, via: Via) -> u64 {
        self.own(Habit::Pity(via)).unwrap_or(0) / Habit::ONE
    }

    pub fn is_on(&self, rules: &Ruleset, habit: Habit) -> bool {
        self.value(rules, habit).is_some_and(|value| value > 0.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Habit, u64)> + '_ {
        self.0.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

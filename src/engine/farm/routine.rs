//! A player's day, with every assumption settled.

use super::SECONDS_PER_HOUR;
use crate::model::{Habit, Habits, Item, Ruleset};

#[derive(Clone, Debug)]
pub struct Routine {
    pub hours_per_day: f64,
    /// Nothing stands for the least that the goals need.
    pub level: Option<u32>,
    pub gamble: bool,
    /// Amounts a day.
    pub income: Vec<(Item, f64)>,
    /// One for each of the ruleset's sources, in its order.
    pub sources: Vec<Practice>,
    /// Tries a day.
    pub caps: Vec<f64>,
    /// For their bonuses and pity counters.
    pub habits: Habits,
    pub cooldowns: Vec<Cooldown>,
}

/// A cap that follows from the hours of play.
#[derive(Clone, Copy, Debug)]
pub struct Cooldown {
    cap: usize,
    seconds: f64,
    own_limit: f64,
}

/// How a player uses one source.
#[derive(Clone, Copy, Debug)]
pub struct Practice {
    pub is_on: bool,
    /// The level that it needs.
    pub level: u32,
    /// The walk between spots included.
    pub seconds: f64,
    /// A position in [`Routine::caps`].
    pub cap: Option<usize>,
    /// How much of the cap a try uses.
    pub cap_use: f64,
    pub shared_by: f64,
}

impl Routine {
    pub fn new(rules: &Ruleset, habits: &Habits, level: Option<u32>) -> Self {
        let value = |habit: Habit| habits.value(rules, habit).unwrap_or(0.0);
        let mut caps: Vec<f64> = (0..rules.caps.len()).map(|cap| value(Habit::Cap(cap))).collect();
        let mut cooldowns = Vec::new();
        let sources = rules.sources.iter().enumerate().map(|(position, source)| {
            let walk = source.tries_per_spot.map_or(0.0, |tries| value(Habit::WalkSeconds) / tries);
            let own_cap = || {
                let limit = habits.value(rules, Habit::PerDay(position)).or(source.cooldown.map(|_| f64::INFINITY))?;
                cooldowns.extend(source.cooldown.map(|seconds| Cooldown {
                    cap: caps.len(),
                    seconds,
                    own_limit: limit,
                }));
                caps.push(limit);
                Some(caps.len() - 1)
            };
            Practice {
                is_on: habits.is_on(rules, Habit::Uses(position)),
                level: source.level,
                seconds: value(Habit::Seconds(position)) + walk,
                cap: source.cap.or_else(own_cap),
                cap_use: source.cap.map_or(1.0, |_| source.cap_use),
                shared_by: value(Habit::SharedBy(position)),
            }
        });
        let sources = sources.collect();
        let income = habits.iter().filter_map(|(habit, _)| match habit {
            Habit::Income(item) => Some((item, value(habit))),
            _ => None,
        });
        let mut routine = Self {
            hours_per_day: 0.0,
            level,
            gamble: habits.is_on(rules, Habit::Gamble),
            income: income.collect(),
            sources,
            caps,
            habits: habits.clone(),
            cooldowns,
        };
        routine.set_hours(value(Habit::HoursPerDay));
        routine
    }

    pub fn set_hours(&mut self, hours: f64) {
        self.hours_per_day = hours;
        for cooldown in &self.cooldowns {
            self.caps[cooldown.cap] = cooldown.own_limit.min(hours * SECONDS_PER_HOUR / cooldown.seconds);
        }
    }

    /// All that comes each day without a try: the player's income, and what regenerates.
    pub fn daily(&self, rules: &Ruleset) -> impl Iterator<Item = (Item, f64)> {
        let share = |item: Item| rules.income.iter().find(|rule| rule.item == item).map_or(1.0, |rule| rule.share);
        let own = self.income.iter().map(move |&(item, amount)| (item, amount * share(item)));
        own.chain(rules.income.iter().map(|rule| (rule.item, rule.per_day)))
    }

    /// Whether something holds the source's tries back: time, a daily limit or a cost.
    pub fn is_bounded(&self, rules: &Ruleset, source: usize) -> bool {
        let practice = self.sources[source];
        practice.seconds > 0.0 || practice.cap.is_some() || !rules.sources[source].cost.inputs.is_empty()
    }

    /// Whether the source could be tried if it were on and the level were enough.
    pub fn has_room_for(&self, rules: &Ruleset, source: usize) -> bool {
        self.is_bounded(rules, source) && self.sources[source].cap.is_none_or(|cap| self.caps[cap] > 0.0)
    }
}

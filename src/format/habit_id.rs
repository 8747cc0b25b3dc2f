//! The ids of a player's habits: a word, then for some a dot and the id of a source, cap, item, bonus or route.

use super::{item_id, via_id};
use crate::model::{Habit, Ruleset};

pub fn write(rules: &Ruleset, habit: Habit) -> String {
    let of_source = |word: &str, source: usize| [word, &rules.sources[source].id].join(".");
    match habit {
        Habit::HoursPerDay => "hours_per_day".to_owned(),
        Habit::WalkSeconds => "walk_seconds".to_owned(),
        Habit::Gamble => "gamble".to_owned(),
        Habit::Uses(source) => of_source("uses", source),
        Habit::Seconds(source) => of_source("seconds", source),
        Habit::PerDay(source) => of_source("per_day", source),
        Habit::SharedBy(source) => of_source("shared_by", source),
        Habit::Cap(cap) => ["cap", &rules.caps[cap].id].join("."),
        Habit::Bonus(bonus) => ["bonus", &rules.bonuses[bonus].id].join("."),
        Habit::Pity(via) => ["pity", &via_id::write(rules, via)].join("."),
        Habit::Income(item) => ["income", &item_id::write(&rules.catalogue, item)].join("."),
    }
}

pub fn find(rules: &Ruleset, id: &str) -> Option<Habit> {
    let (_, subject) = id.split_once('.').unwrap_or_default();
    let mut candidates = vec![Habit::HoursPerDay, Habit::WalkSeconds, Habit::Gamble];
    if let Some(source) = rules.sources.iter().position(|source| source.id == subject) {
        candidates.extend([
            Habit::Uses(source),
            Habit::Seconds(source),
            Habit::PerDay(source),
            Habit::SharedBy(source),
        ]);
    }
    candidates.extend(rules.caps.iter().position(|cap| cap.id == subject).map(Habit::Cap));
    candidates.extend(item_id::find(rules, subject).map(Habit::Income));
    candidates.extend(rules.bonuses.iter().position(|bonus| bonus.id == subject).map(Habit::Bonus));
    candidates.extend(via_id::find(rules, subject).map(Habit::Pity));
    candidates.into_iter().find(|habit| write(rules, *habit) == id)
}

//! Why goals can't be farmed, and what would help.

use super::{Lang, Names};
use crate::engine::farm::{Change, FarmError, Lack};
use crate::model::{Item, Method, limits};

/// More remedies than this would bury the first.
pub const REMEDIES_SHOWN: usize = 3;

/// What things are called in a message: by their names, or by their ids.
pub struct Labels<'a> {
    pub item: &'a dyn Fn(Item) -> String,
    pub source: &'a dyn Fn(usize) -> String,
    pub gamble: &'a str,
}

impl Lang {
    pub fn hours(self, hours: f64) -> String {
        let count = self.decimal(hours, 2);
        if self.is_singular(hours) { self.one_hour(&count) } else { self.many_hours(&count) }
    }

    pub fn is_singular(self, count: f64) -> bool {
        count == 1.0 || self.traits().is_singular_under_two && count > 0.0 && count < 2.0
    }

    pub fn changes(self, changes: &[Change], labels: &Labels) -> String {
        let change = |change: &Change| match *change {
            Change::Hours(hours) => self.play_hours(&self.hours(hours)),
            Change::Source(source) => self.switch_on(&(labels.source)(source)),
            Change::Gamble => self.switch_on(labels.gamble),
            Change::Level(level) => self.reach_level(&self.number(level.into())),
        };
        self.list(&changes.iter().map(change).collect::<Vec<_>>())
    }

    pub fn last_resort(self, lack: &Lack) -> &'static str {
        if lack.is_piece { self.enter_stock() } else { self.enter_income() }
    }

    fn lack(self, lack: &Lack, labels: &Labels) -> String {
        let remedies = lack.remedies.iter().take(REMEDIES_SHOWN).map(|changes| self.changes(changes, labels));
        let remedies = remedies.reduce(|first, second| self.or(&first, &second));
        self.would_give_it(
            &self.no_steady_source(&(labels.item)(lack.item)),
            remedies.as_deref().unwrap_or(self.last_resort(lack)),
        )
    }

    pub fn farm_error(self, error: &FarmError, labels: &Labels) -> String {
        match error {
            FarmError::Bill(error) => self.bill_error(*error, labels.item),
            FarmError::Level(needed, level) => {
                self.level_short(&self.number((*needed).into()), &self.number((*level).into()))
            }
            FarmError::Lacks(lacks) => lacks.iter().map(|lack| self.lack(lack, labels)).collect::<Vec<_>>().join("; "),
            FarmError::Incomplete(items) => {
                self.unknown_amount_of(&self.list(&items.iter().map(|item| (labels.item)(*item)).collect::<Vec<_>>()))
            }
            FarmError::TooWide => self.plan_too_wide(&self.number(limits::PLAN as u64)),
            FarmError::TooManyGoals => self.too_many_goals(&self.number(limits::ORDERED_GOALS as u64)),
            FarmError::TooManyTools => self.too_many_tools().to_owned(),
            FarmError::Unsound => self.plan_unsound().to_owned(),
        }
    }
}

impl Names<'_> {
    pub fn farm_error(self, error: &FarmError) -> String {
        self.with_labels(|labels| self.lang.farm_error(error, labels))
    }

    pub fn with_labels<T>(self, word: impl FnOnce(&Labels) -> T) -> T {
        let gamble = self.method(Method::Gamble);
        word(&Labels {
            item: &|item| self.item(item),
            source: &|source| self.source(&self.rules.sources[source]),
            gamble,
        })
    }
}

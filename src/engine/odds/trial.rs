//! What is tried again and again, as one player has it.

use std::borrow::Cow;

use super::TryModel;
use crate::model::{DropTable, GradeId, Habit, Habits, Item, Output, Recipe, Ruleset, Via};

pub struct Trial<'a> {
    pub rules: &'a Ruleset,
    pub via: Via,
    pub habits: &'a Habits,
    /// A source's, with its modifiers applied.
    pub tables: Cow<'a, [DropTable]>,
}

/// `slots` gives the slot of each item that matters. Where a gamble keeps the family, the player stakes the
/// families of `wanted`, evenly.
impl<'a> Trial<'a> {
    pub fn new(rules: &'a Ruleset, via: Via, habits: &'a Habits) -> Self {
        let tables = match via {
            Via::Source(source) => {
                rules.loot(source, habits.value(rules, Habit::Seconds(source)).unwrap_or(0.0), habits)
            }
            Via::Gamble(_) => Vec::new(),
        };
        Self { rules, via, habits, tables: tables.into() }
    }

    /// A try on which no pity falls.
    pub fn natural(&self, slots: &[(Item, usize)], wanted: &[Item]) -> TryModel {
        match self.via {
            Via::Source(_) => TryModel::of_tables(&self.tables, &slot_in(slots)),
            Via::Gamble(grade) => self.gamble_model(grade, slots, wanted, |_, prize| prize.chance),
        }
    }

    /// With pity spread over all the tries.
    pub fn averaged(&self, slots: &[(Item, usize)], wanted: &[Item]) -> TryModel {
        match self.via {
            Via::Source(_) => {
                let tables: Vec<DropTable> = self.tables.iter().cloned().map(DropTable::averaged).collect();
                TryModel::of_tables(&tables, &slot_in(slots))
            }
            Via::Gamble(grade) => self.gamble_model(grade, slots, wanted, Recipe::long_run_chance),
        }
    }

    /// One of the gambles, if that is what is tried.
    pub fn gamble(&self) -> Option<&'a Recipe> {
        let mut gambles = self.rules.recipes.gambles();
        gambles.find(|((key, _), _)| key.grade.map(Via::Gamble) == Some(self.via)).map(|(_, gamble)| gamble)
    }

    /// `chance` gives that of each prize.
    pub fn gamble_model(
        &self,
        grade: GradeId,
        slots: &[(Item, usize)],
        wanted: &[Item],
        chance: fn(&Recipe, &Output) -> f64,
    ) -> TryModel {
        let gambles = self.rules.recipes.gambles().filter(|((key, _), _)| key.grade == Some(grade));
        // Where the family is forgotten, it is all the same which one is staked.
        let staked: Vec<_> = if self.rules.recipes.gamble_keeps_family() {
            gambles.filter(|((key, _), _)| wanted.iter().any(|item| item.base == key.base)).collect()
        } else {
            gambles.take(1).collect()
        };
        let prizes = staked.iter().flat_map(|(_, gamble)| gamble.outputs.iter().map(move |prize| (gamble, prize)));
        let slot = slot_in(slots);
        let hits =
            prizes.filter_map(|(gamble, prize)| Some((slot(prize.item)?, chance(gamble, prize) / staked.len() as f64)));
        TryModel::single(hits.collect())
    }
}

fn slot_in(slots: &[(Item, usize)]) -> impl Fn(Item) -> Option<usize> + '_ {
    |item| slots.iter().find(|(known, _)| *known == item).map(|(_, slot)| *slot)
}

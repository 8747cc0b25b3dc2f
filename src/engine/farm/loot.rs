//! What each try gives one player, in items.

use std::borrow::Cow;
use std::cell::OnceCell;

use super::action::Action;
use super::{Routine, salvage};
use crate::model::{Amount, DropTable, Item, Ruleset};

/// One line's chance of one item, or of its slot, on each of a try's rolls.
#[derive(Clone, Debug)]
pub struct Drop<T> {
    pub of: T,
    pub rolls: f64,
    pub chance: f64,
    pub amount: Amount,
}

impl<T> Drop<T> {
    pub fn mean(&self) -> f64 {
        self.rolls * self.chance * self.amount.mean
    }
}

#[derive(Clone)]
pub struct Haul {
    /// A source's, with what comes of salvaging the pieces that are not kept.
    pub tables: Vec<DropTable>,
    /// Every way that a try can give something.
    pub drops: Vec<Drop<Item>>,
}

impl Haul {
    pub fn new(rules: &Ruleset, routine: &Routine, action: Action, is_kept: &dyn Fn(Item) -> bool) -> Self {
        let (mut tables, mut drops) = (Vec::new(), Vec::new());
        match action {
            Action::Source(source) => {
                tables = rules.loot(source, routine.sources[source].seconds, &routine.habits);
                tables.iter_mut().for_each(|table| salvage::add_to(table, rules, is_kept));
                for table in tables.iter().cloned().map(DropTable::averaged) {
                    let rolls = f64::from(table.most_times());
                    for (line, of, chance) in table.chances(&rules.catalogue) {
                        let chance = chance * (table.mean_times() / rolls) / routine.sources[source].shared_by;
                        drops.push(Drop { of, rolls, chance, amount: line.amount.clone() });
                    }
                }
            }
            Action::Recipe(position) => {
                let recipe = rules.recipes.get(position);
                for output in &recipe.outputs {
                    let (chance, amount) = (recipe.long_run_chance(output), Amount::exactly(output.count));
                    drops.push(Drop { of: output.item, rolls: 1.0, chance, amount });
                }
            }
        }
        drops.retain(|drop| drop.chance > 0.0);
        Self { tables, drops }
    }
}

impl Action {
    /// Every way that a try can give something to this player.
    pub fn drops(self, rules: &Ruleset, routine: &Routine, is_kept: &dyn Fn(Item) -> bool) -> Vec<Drop<Item>> {
        Haul::new(rules, routine, self, is_kept).drops
    }
}

/// The hauls of one routine, worked out once for all the plans that it is asked about. Those may differ in level and
/// in whether they gamble, which change no haul.
pub struct Loot<'a> {
    rules: &'a Ruleset,
    routine: &'a Routine,
    /// By source, for a player who keeps no piece.
    salvaged: Vec<OnceCell<Haul>>,
}

impl<'a> Loot<'a> {
    pub fn new(rules: &'a Ruleset, routine: &'a Routine) -> Self {
        Self { rules, routine, salvaged: vec![OnceCell::new(); rules.sources.len()] }
    }

    pub fn of(&self, action: Action, is_kept: &dyn Fn(Item) -> bool) -> Cow<'_, Haul> {
        let Self { rules, routine, .. } = *self;
        if let Action::Source(source) = action {
            let haul = self.salvaged[source].get_or_init(|| Haul::new(rules, routine, action, &|_| false));
            if !haul.drops.iter().any(|drop| rules.is_salvageable(drop.of) && is_kept(drop.of)) {
                return Cow::Borrowed(haul);
            }
        }
        Cow::Owned(Haul::new(rules, routine, action, is_kept))
    }
}

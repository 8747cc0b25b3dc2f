//! The page's rules go without their loot, so the worker says all that is shown of it.

use serde::{Deserialize, Serialize};

use super::job::{Context, Job, Outcome};
use crate::api::typed::loot_report::{self, Hunt, LootOdds, LootWords};
use crate::i18n::Names;
use crate::model::{Habits, Item, Loot};

fn with_loot<T>(context: Context, work: impl FnOnce(Names, &Loot) -> T) -> Outcome<T> {
    context.with_whole_rules(|names| names.rules.loot.as_ref().map(|loot| work(names, loot)))?.ok_or_else(Vec::new)
}

#[derive(Serialize, Deserialize)]
pub struct ListLoot;

impl Job for ListLoot {
    const NAME: &str = "list-loot";
    type Answer = LootWords;

    fn run(self, context: Context) -> Outcome<LootWords> {
        with_loot(context, loot_report::words)
    }
}

#[derive(Serialize, Deserialize)]
pub struct HuntLoot(pub Hunt, pub Habits);

impl Job for HuntLoot {
    const NAME: &str = "hunt-loot";
    type Answer = LootOdds;

    fn run(self, context: Context) -> Outcome<LootOdds> {
        with_loot(context, |names, loot| loot_report::odds(names, loot, &self.1, &self.0))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct NamePiece {
    pub piece: Item,
    pub property: Option<usize>,
    pub prefix: Option<usize>,
}

impl Job for NamePiece {
    const NAME: &str = "name-piece";
    type Answer = String;

    fn run(self, context: Context) -> Outcome<String> {
        with_loot(context, |names, loot| {
            let property = self.property.and_then(|position| loot.properties.get(position));
            names.full_name(self.piece, property, self.prefix.and_then(|position| loot.prefixes.get(position)))
        })
    }
}

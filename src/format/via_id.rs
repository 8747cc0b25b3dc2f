//! The ids of what can be tried: a source's own, or `gamble.<grade staked>`.

use super::item_id::Unknown;
use crate::model::{Ruleset, Via};

pub const REFINE: &str = "refine";

pub fn write(rules: &Ruleset, via: Via) -> String {
    match via {
        Via::Source(source) => rules.sources[source].id.clone(),
        Via::Gamble(grade) => format!("gamble.{}", rules.catalogue.grade(grade).id),
    }
}

fn all(rules: &Ruleset) -> impl Iterator<Item = Via> + '_ {
    let gambles = rules.recipes.gambles().filter_map(|((key, _), _)| key.grade.map(Via::Gamble));
    (0..rules.sources.len()).map(Via::Source).chain(gambles)
}

pub fn find(rules: &Ruleset, id: &str) -> Option<Via> {
    all(rules).find(|via| write(rules, *via) == id)
}

pub fn parse(rules: &Ruleset, id: &str) -> Result<Via, Unknown> {
    let ids = all(rules).map(|via| write(rules, via)).chain([REFINE.to_owned()]);
    find(rules, id).ok_or_else(|| Unknown::among(id, ids))
}

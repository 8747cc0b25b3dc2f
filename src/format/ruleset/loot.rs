//! The `loot` of a ruleset file, and a source's `quality`.

use serde::Deserialize;

use super::{Checker, Path, Problem};
use crate::format::entries::Entries;
use crate::model::{Adjective, Attribute, Loot, Noun, Origin, Quality, limits};

/// What the pieces of a source with a `quality` roll.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct LootTable {
    /// Where the best pieces go.
    name: Noun,
    origin: Origin,
    /// A piece gets one attribute of each.
    rolls: Entries<Entries<AttributeEntry>>,
    #[serde(default)]
    properties: Entries<Adjective>,
    #[serde(default)]
    prefixes: Entries<Noun>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct AttributeEntry {
    name: Noun,
    cut_off: Option<f64>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct QualityEntry {
    floor: f64,
    ceiling: f64,
}

impl LootTable {
    pub(super) fn check(&self, checker: &Checker) -> Loot {
        let path = Path::Top.at("loot");
        let (rolls, mut attributes) = (path.at("rolls"), Vec::new());
        checker.noun(&path, &self.name);
        checker.distinct(&rolls, self.rolls.iter().flat_map(|(_, roll)| roll.iter().map(|(id, _)| id)));
        for (roll, (id, entries)) in self.rolls.iter().enumerate() {
            let path = rolls.at(id);
            if entries.is_empty() {
                checker.fail(&path, Problem::Empty);
            }
            for (id, AttributeEntry { name, cut_off }) in entries.iter() {
                checker.id(&path.at(id), id);
                checker.noun(&path.at(id), name);
                let cut_off = cut_off.map(|least| value(checker, &path.at(id).at("cut_off"), least, 1));
                attributes.push(Attribute { id: id.to_owned(), name: name.clone(), roll, cut_off });
            }
        }
        match attributes.len() {
            0 => checker.fail(&rolls, Problem::Empty),
            1..=limits::RANKS => {}
            _ => checker.fail(&rolls, Problem::TooMany(limits::RANKS)),
        }
        for (id, property) in self.properties.iter() {
            checker.text(&path.at("properties").at(id), property.en());
        }
        self.prefixes.iter().for_each(|(id, prefix)| checker.translated(&path.at("prefixes").at(id), prefix));
        Loot {
            spoils: self.name.clone(),
            origin: self.origin,
            attributes,
            properties: self.properties.iter().map(|(_, property)| property.clone()).collect(),
            prefixes: self.prefixes.iter().map(|(_, prefix)| prefix.clone()).collect(),
        }
    }
}

impl QualityEntry {
    pub(super) fn check(&self, checker: &Checker, path: &Path) -> Quality {
        let floor = value(checker, &path.at("floor"), self.floor, 1);
        Quality { floor, ceiling: value(checker, &path.at("ceiling"), self.ceiling, floor) }
    }
}

fn value(checker: &Checker, path: &Path, number: f64, least: u32) -> u32 {
    checker.between(path, number, least.into(), limits::ROLLED_VALUE) as u32
}

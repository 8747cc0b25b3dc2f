//! Ruleset files: read, checked and expanded into a [`Ruleset`].

mod catalogue;
mod checker;
mod fault;
mod file;
mod gear;
mod recipes;
mod scope;
mod sources;

use std::sync::OnceLock;

use checker::{Checker, Path};
pub use fault::{Fault, Problem};
use file::RulesetFile;
use scope::Scope;
use serde::Deserialize;

use super::item_id;
use crate::model::{Ruleset, limits};

/// The newest version of the file format that this release reads.
const FORMAT: u64 = 1;

/// The ids and text of the compiled-in rulesets, the default first.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rulesets.rs"));

pub fn built_in_ids() -> impl Iterator<Item = String> {
    BUILT_IN.iter().map(|(id, _)| (*id).to_owned())
}

pub fn default_id() -> &'static str {
    BUILT_IN[0].0
}

pub fn default_rules() -> &'static Ruleset {
    static RULES: OnceLock<Ruleset> = OnceLock::new();
    RULES.get_or_init(|| load_built_in(BUILT_IN[0].1))
}

pub fn built_in(id: &str) -> Option<&'static Ruleset> {
    static OTHERS: [OnceLock<Ruleset>; BUILT_IN.len()] = [const { OnceLock::new() }; BUILT_IN.len()];
    Some(match BUILT_IN.iter().position(|(known, _)| *known == id)? {
        0 => default_rules(),
        position => OTHERS[position].get_or_init(|| load_built_in(BUILT_IN[position].1)),
    })
}

/// Skips the tracking of paths that [`read`] does, which would double the page's reading code.
fn load_built_in(json: &str) -> Ruleset {
    let rules = serde_json::from_str(json).ok().and_then(|file| check(&file).ok());
    rules.expect("the tests read every built-in ruleset")
}

/// Reads a ruleset from outside, giving every fault that it finds.
pub fn read(json: &str) -> Result<Ruleset, Vec<Fault>> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u64,
    }

    let only = |path: String, problem: Problem| vec![Fault { path, problem }];
    if json.len() > limits::FILE_BYTES {
        return Err(only(String::new(), Problem::FileTooLarge));
    }
    // A newer file would otherwise be blamed for its unknown fields.
    if serde_json::from_str(json).is_ok_and(|Versioned { format }| format > FORMAT) {
        return Err(only("format".to_owned(), Problem::NewerFormat));
    }
    check(&super::json::read(json).map_err(|error| only(error.path, Problem::Shape(error.reason)))?)
}

fn check(file: &RulesetFile) -> Result<Ruleset, Vec<Fault>> {
    let checker = &Checker::default();
    let top = Path::Top;
    checker.between(&top.at("format"), file.format, 1, FORMAT);
    checker.id(&top.at("id"), &file.id);
    checker.text(&top.at("version"), &file.version);
    checker.noun(&top, &file.name);

    // Tables refer to the catalogue throughout, so its faults would echo in every one of them.
    let catalogue = catalogue::check(checker, file);
    checker.finish()?;
    let scope = Scope::new(checker, &catalogue, file);
    let families = gear::families(&scope, file);
    checker.finish()?;

    let recipes = recipes::expand(&scope, file);
    let tiers = file.tiers.as_ref().map(|tiers| gear::tiers(&scope, tiers, file));
    let refining = file.refining.as_ref().map(|refining| gear::refining(&scope, refining));
    let trade_in = file.trade_in.as_ref().map(|rule| gear::trade_in(&scope, rule, tiers.as_ref(), file));
    let gamble = file.gamble.as_ref().map(|gamble| sources::gamble(&scope, gamble));
    let (caps, player) = (sources::caps(&scope, file), sources::player(&scope, file));
    let sources = sources::expand(&scope, file);
    let mut rules = Ruleset {
        id: file.id.clone(),
        version: file.version.clone(),
        name: file.name.clone(),
        first_goal: None,
        catalogue,
        families,
        tables: file.recipes.iter().map(|(_, table)| table.name.clone()).collect(),
        recipes,
        tiers,
        refining,
        trade_in,
        gamble,
        sources,
        caps,
        player,
    };
    if let Some(id) = &file.first_goal {
        rules.first_goal = checker.known(&top.at("first_goal"), item_id::parse(&rules, id));
    }
    checker.finish().map(|()| rules)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_ruleset_reads_under_its_own_id() {
        for (id, json) in BUILT_IN {
            assert_eq!(read(json).map(|rules| rules.id), Ok((*id).to_owned()));
        }
    }
}

//! Ruleset files: read, checked and expanded into a [`Ruleset`].

pub mod aims;
mod catalogue;
mod checker;
mod choice;
mod drops;
mod edition;
mod exchanges;
mod fault;
pub mod figure_book;
pub mod figures;
mod file;
mod gamble;
mod gear;
mod intentions;
pub mod layout;
mod loot;
mod modifiers;
mod opening;
pub mod patch;
mod recipes;
pub mod scaling;
mod scope;
mod shape;
mod source_file;
mod sources;
mod thousands;

use checker::{Checker, Path};
#[cfg(test)]
pub use choice::default_rules;
pub use choice::{Choice, Given, Refusal, built_in_patches};
pub use fault::{Fault, Problem};
use file::RulesetFile;
pub use opening::open;
use scope::Scope;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use super::built_in::{DEFAULT_ID, built_in_ids};
use super::file_kind::FileKind;
use super::{item_id, syntax};
use crate::model::{Noun, RecipeBook, RecipeTable, Ruleset, limits};

/// The newest version of the file format that this release reads.
const FORMAT: u64 = 1;

/// The game's name alone, for a list of files.
pub fn name_in(json: &str) -> Option<Noun> {
    #[derive(serde::Deserialize)]
    struct Named {
        name: Noun,
    }

    serde_json::from_str(json).ok().map(|Named { name }| name)
}

/// Reads a ruleset from outside, giving every fault that it finds.
pub fn read(json: &str) -> Result<Ruleset, Vec<Fault>> {
    let (file, mut faults) = read_mended(&edition::whole(json)?, FileKind::Ruleset, FORMAT, shape::RULESET)?;
    let others = match check(&file) {
        Ok(rules) if faults.is_empty() => return Ok(rules),
        outcome => outcome.err().unwrap_or_default(),
    };
    // What is wrong with a stand-in is not the author's doing.
    let is_inside = |inner: &str, outer: &str| {
        outer.is_empty() || inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    let is_within = |fault: &Fault, mended: &Fault| {
        is_inside(&fault.path, &mended.path)
            || matches!(fault.problem, Problem::ChancesSum(_)) && is_inside(&mended.path, &fault.path)
    };
    let own: Vec<Fault> =
        others.into_iter().filter(|fault| !faults.iter().any(|mended| is_within(fault, mended))).collect();
    faults.extend(own);
    Err(faults)
}

/// The file with stand-ins wherever it departs from its schema, and a fault for each of those.
fn read_mended<T: DeserializeOwned>(
    json: &str,
    wanted: FileKind,
    format: u64,
    schema: &str,
) -> Result<(T, Vec<Fault>), Vec<Fault>> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        format: f64,
    }

    if json.len() > limits::FILE_BYTES {
        return Err(Fault::only("", Problem::FileTooLarge));
    }
    let is_newer = serde_json::from_str(json).is_ok_and(|file: Versioned| file.format > format as f64);
    let error = match super::json::read(json) {
        Ok(file) if !is_newer => return Ok((file, Vec::new())),
        read => read.err(),
    };
    // Either of these would otherwise be blamed for its unknown fields.
    if let Some(found) = FileKind::of(json).filter(|found| *found != wanted) {
        return Err(Fault::only("", Problem::Misplaced { found, wanted }));
    }
    let Some(error) = error.filter(|_| !is_newer) else { return Err(Fault::only("format", Problem::NewerFormat)) };
    let mut value: Value = parsed(json)?;
    // All that the schema can't see is a field given twice, which serde names between backticks.
    let first =
        Fault::only(&error.path, Problem::Repeated(error.reason.split('`').nth(1).unwrap_or_default().to_owned()));
    let faults = shape::mend(schema, &mut value);
    match super::json::read(&value.to_string()) {
        _ if faults.is_empty() => Err(first),
        Ok(file) => Ok((file, faults)),
        Err(_) => Err(faults),
    }
}

fn parsed(json: &str) -> Result<Value, Vec<Fault>> {
    serde_json::from_str(json).map_err(|error| Fault::only("", Problem::Syntax(syntax::fault_at(json, &error))))
}

fn check(file: &RulesetFile) -> Result<Ruleset, Vec<Fault>> {
    let checker = &Checker::default();
    let top = Path::Top;
    checker.between(&top.at("format"), file.format, 1, FORMAT);
    checker.id(&top.at("id"), &file.id);
    checker.text(&top.at("version"), &file.version);
    checker.noun(&top, &file.name);
    file.about.iter().for_each(|about| checker.translated(&top.at("about"), about));
    file.caution.iter().for_each(|caution| checker.translated(&top.at("caution"), caution));
    file.game.iter().for_each(|game| checker.id(&top.at("game"), game));

    let catalogue = catalogue::check(checker, file);
    if checker.is_too_large() {
        checker.finish()?;
    }
    let scope = Scope::new(checker, &catalogue, file);
    let families = gear::families(&scope, file);

    let mut recipes = recipes::expand(&scope, file);
    let tiers = file.tiers.as_ref().map(|tiers| gear::tiers(&scope, tiers, file));
    let refining = file.refining.as_ref().map(|refining| gear::refining(&scope, refining));
    let trade_in = file.trade_in.as_ref().map(|rule| gear::trade_in(&scope, rule, tiers.as_ref(), file));
    let (caps, player) = (sources::caps(&scope, file), sources::player(&scope, file));
    let sources = sources::expand(&scope, file);
    recipes.extend(file.gamble.iter().flat_map(|table| gamble::expand(&scope, table, &sources)));
    recipes.extend(exchanges::exchanges(&scope, file, &sources));
    let recipes = RecipeBook::new(recipes);
    recipes::check_book(&scope, file, &recipes);
    let (prices, income) = (exchanges::prices(&scope, file), exchanges::income(&scope, file));
    let salvage = file.salvage.as_ref().map(|rule| gear::salvage(&scope, rule));
    let bonuses = modifiers::bonuses(&scope, file);
    let modifiers = modifiers::modifiers(&scope, file, &sources, &bonuses);
    let intentions = intentions::intentions(&scope, file, &sources);
    let mut rules = Ruleset {
        id: file.id.clone(),
        version: file.version.clone(),
        name: file.name.clone(),
        about: file.about.clone(),
        game: file.game.as_ref().unwrap_or(&file.id).clone(),
        caution: file.caution.clone(),
        salvage,
        prices,
        bonuses,
        modifiers,
        patch: None,
        first_goal: None,
        catalogue,
        families,
        tables: file
            .recipes
            .iter()
            .map(|(id, table)| RecipeTable { id: id.to_owned(), name: table.name.clone() })
            .collect(),
        recipes,
        income,
        tiers,
        refining,
        trade_in,
        sources,
        loot: file.loot.as_ref().map(|table| table.check(checker)),
        caps,
        player,
        intentions,
        targets: Vec::new(),
    };
    if let Some(id) = &file.first_goal {
        rules.first_goal = checker.known(&top.at("first_goal"), item_id::parse(&rules, id));
    }
    checker.finish().map(|()| rules)
}

//! The `families`, `tiers`, `refining`, `salvage` and `trade_in` of a ruleset file.

use super::file::{RefiningTable, RulesetFile, SalvageRule, TierTable, TradeInRule};
use super::{Path, Problem, Scope};
use crate::format::entries::Entries;
use crate::format::item_id::Unknown;
use crate::model::{Family, Kind, Promotion, Protection, RefineLevel, Refining, Salvage, Tiers, TradeIn, limits};

pub fn families(scope: &Scope, file: &RulesetFile) -> Vec<Family> {
    let all = Path::Top.at("families");
    let families = file.families.iter().map(|entry| {
        let path = all.at(&entry.id);
        scope.checker.noun(&path, &entry.name);
        let pieces = scope.bases(&path, &entry.id, None);
        for base in pieces.iter().map(|piece| scope.catalogue.base(*piece)).filter(|base| base.kind != Kind::Gear) {
            scope.checker.fail(&path.at("pieces"), Problem::NotGear(base.id.clone()));
        }
        Family { name: entry.name.clone(), pieces, in_set: entry.in_set }
    });
    families.collect()
}

pub fn tiers(scope: &Scope, table: &TierTable, file: &RulesetFile) -> Tiers {
    let path = Path::Top.at("tiers");
    scope.checker.noun(&path, &table.name);
    let fees = scope.by_grade(&path.at("fees"), &table.fees, |path, grade, fees| {
        numbered(scope, path, fees, 't', 2, |path, inputs| scope.cost(path, inputs, Some(grade), None))
    });
    let promotion = table.promotion.as_ref().map(|promotion| {
        let path = path.at("promotion");
        Promotion {
            refinement: refinement(scope, &path, promotion.refinement, file),
            fees: scope.by_grade(&path.at("fees"), &promotion.fees, |path, grade, fee| {
                scope.cost(path, fee, Some(grade), None)
            }),
        }
    });
    let takes = scope.checker.between(&path.at("takes"), table.takes, 1, limits::GOAL);
    Tiers { name: table.name.clone(), origin: table.origin, takes, fees, promotion }
}

pub fn refining(scope: &Scope, table: &RefiningTable) -> Refining {
    let path = Path::Top.at("refining");
    let levels = numbered(scope, &path.at("levels"), &table.levels, 'r', 1, |path, level| RefineLevel {
        chance: scope.checker.chance(&path.at("percent"), level.percent),
        destroys: level.destroys,
        origin: level.origin.unwrap_or(table.origin),
    });
    let fees = scope.by_grade(&path.at("fees"), &table.fees, |path, grade, fee| {
        (scope.cost(&path.at("inputs"), &fee.inputs, Some(grade), None), fee.origin.unwrap_or(table.origin))
    });
    let protection = table.protection.as_ref().and_then(|rule| {
        let path = path.at("protection");
        let level = |key: &String| {
            let found = (1..=levels.len() as u8).find(|level| *key == format!("r{level}"));
            let keys = table.levels.iter().map(|(key, _)| key.to_owned());
            scope.checker.known(&path.at("levels"), found.ok_or_else(|| Unknown::among(key, keys)))
        };
        let levels = rule.levels.iter().take(limits::RANKS).filter_map(level).collect();
        let item = scope.items(&path.at("item"), &rule.item).pop()?;
        Some(Protection { item, levels, origin: rule.origin.unwrap_or(table.origin) })
    });
    let fees = fees.into_iter().map(|(grade, (cost, origin))| (grade, cost, origin)).collect();
    Refining { levels, fees, protection }
}

pub fn salvage(scope: &Scope, rule: &SalvageRule) -> Salvage {
    let (checker, path) = (scope.checker, Path::Top.at("salvage"));
    checker.noun(&path, &rule.name);
    Salvage {
        name: rule.name.clone(),
        origin: rule.origin,
        percent: checker.number(&path.at("percent"), rule.percent, 0.0, 100.0),
        key_chance: checker.chance(&path.at("key_percent"), rule.key_percent),
    }
}

pub fn trade_in(scope: &Scope, rule: &TradeInRule, tiers: Option<&Tiers>, file: &RulesetFile) -> TradeIn {
    let path = Path::Top.at("trade_in");
    let upgrades = tiers.and_then(|tiers| tiers.fees.iter().map(|(_, fees)| fees.len()).max()).unwrap_or(0);
    TradeIn {
        origin: rule.origin,
        grades: rule.grades.iter().filter_map(|id| scope.grade(&path.at("grades"), id)).collect(),
        tier: scope.checker.between(&path.at("tier"), rule.tier, 1, 1 + upgrades as u64) as u8,
        refinement: refinement(scope, &path, rule.refinement, file),
        same_family: rule.same_family,
    }
}

fn refinement(scope: &Scope, owner: &Path, number: f64, file: &RulesetFile) -> u8 {
    let top = file.refining.as_ref().map_or(0, |refining| refining.levels.0.len().min(limits::RANKS));
    scope.checker.between(&owner.at("refinement"), number, 0, top as u64) as u8
}

/// Reads a table whose keys count up from `first` with no gap, in whatever order they are written.
fn numbered<T, U>(
    scope: &Scope,
    path: &Path,
    table: &Entries<T>,
    letter: char,
    first: usize,
    read: impl Fn(&Path, &T) -> U,
) -> Vec<U> {
    if table.0.len() > limits::RANKS {
        scope.checker.fail(path, Problem::TooMany(limits::RANKS));
        return Vec::new();
    }
    let mut rows = Vec::new();
    for key in (first..first + table.0.len()).map(|number| format!("{letter}{number}")) {
        match table.get(&key) {
            Some(row) => rows.push(read(&path.at(&key), row)),
            None => scope.checker.fail(path, Problem::ExpectedKey(key)),
        }
    }
    rows
}

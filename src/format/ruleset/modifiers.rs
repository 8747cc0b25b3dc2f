//! The `bonuses` and `modifiers` of a ruleset file.

use super::drops::sources_called;
use super::file::RulesetFile;
use super::source_file::{BonusEntry, ModifierEntry};
use super::{Path, Problem, Scope, sources};
use crate::format::item_id::Unknown;
use crate::model::{Bonus, DropLine, Modifier, Rounding, Scaled, Source, limits};

/// What one level may add.
const MOST_PERCENT: f64 = 1000.0;
const MOST_LEVEL: u64 = 1000;
/// Each second roll doubles the tables that the next can double.
const MOST_SECOND_ROLLS: usize = 4;

pub fn bonuses(scope: &Scope, file: &RulesetFile) -> Vec<Bonus> {
    let (checker, all) = (scope.checker, Path::Top.at("bonuses"));
    checker.distinct(&all, file.bonuses.iter().map(|(id, _)| id));
    let bonus = |(id, entry): (&str, &BonusEntry)| {
        let path = all.at(id);
        checker.id(&path, id);
        checker.noun(&path, &entry.name);
        let least = checker.between(&path.at("least"), entry.least.unwrap_or(0.0), 0, MOST_LEVEL);
        let most = checker.between(&path.at("most"), entry.most.unwrap_or(1.0), least, MOST_LEVEL);
        let presets = entry.presets.iter().map(|(id, preset)| {
            let listed = path.at("presets");
            checker.id(&listed.at(id), id);
            checker.noun(&listed.at(id), &preset.name);
            let level = checker.between(&listed.at(id).at("level"), preset.level, least, most);
            (id.to_owned(), preset.name.clone(), level as u32)
        });
        let presets = presets.collect();
        Bonus { id: id.to_owned(), name: entry.name.clone(), least: least as u32, most: most as u32, presets }
    };
    file.bonuses.iter().map(bonus).collect()
}

/// In the order that they apply.
pub fn modifiers(scope: &Scope, file: &RulesetFile, sources: &[Source], bonuses: &[Bonus]) -> Vec<Modifier> {
    let (checker, all) = (scope.checker, Path::Top.at("modifiers"));
    if file.modifiers.0.len() > limits::RANKS {
        checker.fail(&all, Problem::TooMany(limits::RANKS));
        return Vec::new();
    }
    checker.distinct(&all, file.modifiers.iter().map(|(id, _)| id));
    let mut entries: Vec<(&str, &ModifierEntry)> = file.modifiers.iter().collect();
    entries.sort_by(|a, b| a.1.order.total_cmp(&b.1.order));
    let modifiers: Vec<Modifier> =
        entries.into_iter().map(|(id, entry)| modifier(scope, &all.at(id), entry, file, sources)).collect();
    for (position, source) in sources.iter().enumerate() {
        let own: Vec<&Modifier> = modifiers.iter().filter(|modifier| modifier.sources.contains(&position)).collect();
        let second_rolls = own.iter().filter(|modifier| modifier.scales == Scaled::Rolls).count();
        if second_rolls > MOST_SECOND_ROLLS
            || source.tables[0].lines.iter().any(|line| is_too_wide(line, &own, bonuses))
        {
            checker.fail(&all, Problem::ScalesTooFar(source.id.clone()));
        }
    }
    modifiers
}

fn modifier(scope: &Scope, path: &Path, entry: &ModifierEntry, file: &RulesetFile, all: &[Source]) -> Modifier {
    let checker = scope.checker;
    checker.noun(path, &entry.name);
    let sources = sources_called(scope, &path.at("sources"), all, &entry.sources);
    let keys = || sources.iter().flat_map(|source| &all[*source].tables[0].lines).map(|line| &line.key);
    for (field, named) in [("lines", &entry.lines), ("except", &entry.except)] {
        for key in named.iter().filter(|key| !checker.is_swamped() && keys().all(|known| known != *key)) {
            checker.fail(&path.at(field), Problem::Unknown(Unknown::among(key, keys().cloned())));
        }
    }
    let (least, most) = if entry.scales == Scaled::Rolls { (0.0, 100.0) } else { (-100.0, MOST_PERCENT) };
    Modifier {
        origin: entry.origin,
        sources,
        lines: entry.lines.clone(),
        except: entry.except.clone(),
        scales: entry.scales,
        percent: checker.number(&path.at("percent"), entry.percent, least, most),
        rounding: entry.rounding,
        bonus: entry.bonus.as_ref().and_then(|id| sources::position(scope, &path.at("bonus"), &file.bonuses, id)),
        within_seconds: entry.within_seconds.map(|seconds| checker.amount(&path.at("within_seconds"), seconds)),
    }
}

/// A scaled amount is worked out count by count, and must stay a count that a bag can hold.
fn is_too_wide(line: &DropLine, modifiers: &[&Modifier], bonuses: &[Bonus]) -> bool {
    let scaling = || modifiers.iter().filter(|modifier| modifier.scales == Scaled::Quantity && modifier.touches(line));
    let (mut counts, mut most) = ((line.amount.most - line.amount.least + 1) as f64, line.amount.most as f64);
    for modifier in scaling() {
        let levels = modifier.bonus.map_or(1, |bonus| bonuses[bonus].most - bonuses[bonus].least);
        most *= 1.0 + modifier.percent.max(0.0) * f64::from(levels) / 100.0;
        counts *= if modifier.rounding == Rounding::Rolled { 2.0 } else { 1.0 };
    }
    scaling().next().is_some() && (counts > limits::SCALED_COUNTS as f64 || most > limits::STOCK as f64)
}

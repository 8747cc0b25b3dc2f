//! The `intentions` of a ruleset file.

use super::drops::sources_called;
use super::file::{IntentionEntry, RulesetFile, TestKind};
use super::{Path, Problem, Scope};
use crate::model::{Intention, Source, Test, limits};

pub fn intentions(scope: &Scope, file: &RulesetFile, sources: &[Source]) -> Vec<Intention> {
    let all = Path::Top.at("intentions");
    scope.checker.distinct(&all, file.intentions.iter().map(|(id, _)| id));
    let intentions =
        file.intentions.iter().take_while(|_| scope.checker.has_room(sources.len())).filter_map(|(id, entry)| {
            let path = all.at(id);
            scope.checker.id(&path, id);
            scope.checker.translated(&path.at("claim"), &entry.claim);
            Some(Intention { id: id.to_owned(), claim: entry.claim.clone(), test: test(scope, &path, entry, sources)? })
        });
    intentions.collect()
}

fn test(scope: &Scope, path: &Path, entry: &IntentionEntry, all: &[Source]) -> Option<Test> {
    let checker = scope.checker;
    let missing = |field: &str| checker.fail(&path.at(field), Problem::Missing);
    let optional_item = || entry.item.as_ref().and_then(|id| scope.items(&path.at("item"), id).pop());
    let item = || {
        entry.item.is_none().then(|| missing("item"));
        optional_item()
    };
    let sources = || {
        entry.sources.is_empty().then(|| missing("sources"));
        sources_called(scope, &path.at("sources"), all, &entry.sources)
    };
    let range = || {
        let [least, most] = entry.range.unwrap_or_else(|| [missing("range"); 2].map(|()| 0.0));
        (checker.amount(&path.at("range"), least), checker.number(&path.at("range"), most, least, f64::from(u32::MAX)))
    };
    Some(match entry.test {
        TestKind::DropsInProportion => Test::DropsInProportion(sources()),
        TestKind::KeyIsBottleneck => Test::KeyIsBottleneck,
        TestKind::LevelMatchesKey => Test::LevelMatchesKey,
        TestKind::Worthwhile => Test::Worthwhile(
            sources(),
            entry.grades.iter().filter_map(|id| scope.grade(&path.at("grades"), id)).collect(),
        ),
        TestKind::TradeInPays => Test::TradeInPays,
        TestKind::Reference => Test::Reference(item()?, scope.cost(&path.at("inputs"), &entry.inputs, None, None)),
        TestKind::Yield => {
            let hours = checker.amount(&path.at("hours"), entry.hours.unwrap_or(limits::HOURS as f64));
            Test::Yield { item: optional_item(), sources: sources(), hours, range: range() }
        }
        TestKind::Hours => Test::Hours(item()?, range()),
    })
}

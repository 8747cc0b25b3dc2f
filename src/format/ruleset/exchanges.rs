//! The `exchanges`, `prices` and `income` of a ruleset file.

use super::drops::source_named;
use super::file::{ExchangeKind, RulesetFile};
use super::{Path, Problem, Scope};
use crate::model::{Income, Method, Output, Price, Recipe, Source, limits};

pub fn exchanges(scope: &Scope, file: &RulesetFile, sources: &[Source]) -> Vec<Recipe> {
    let (checker, all) = (scope.checker, Path::Top.at("exchanges"));
    checker.distinct(&all, file.exchanges.iter().map(|(id, _)| id));
    let exchanges = file.exchanges.iter().map(|(id, entry)| {
        let path = all.at(id);
        checker.id(&path, id);
        let name = checker.shared(&path.at("name"), Some(&entry.name));
        let cost = scope.cost(&path.at("inputs"), &entry.inputs, None, None);
        // A plan could run it without end.
        if matches!(entry.kind, ExchangeKind::Recipe | ExchangeKind::Offer)
            && cost.inputs.is_empty()
            && entry.per_day.is_none()
        {
            checker.fail(&path.at("inputs"), Problem::Empty);
        }
        if entry.kind != ExchangeKind::Trade && !entry.fee.0.is_empty() {
            checker.fail(&path.at("fee"), Problem::FeeOutsideTrade);
        }
        let method = match entry.kind {
            ExchangeKind::Recipe | ExchangeKind::Offer => Method::Exchange,
            ExchangeKind::Trade => Method::Trade,
            ExchangeKind::Reward => Method::Reward,
        };
        let gives = scope.amounts(&path.at("outputs"), &entry.outputs, None, None);
        let outputs = match &entry.opens {
            None => gives.into_iter().map(|(item, count)| Output::certain(item, count)).collect(),
            Some(id) => {
                if !gives.is_empty() || entry.per_day.is_some() {
                    checker.fail(&path.at("opens"), Problem::InPlaceOf("outputs, per_day"));
                }
                contents(scope, &path.at("opens"), sources, id).unwrap_or_default()
            }
        };
        let mut recipe = Recipe {
            id: id.to_owned(),
            name,
            per_day: checker.daily_limit(&path, entry.per_day),
            fee: scope.amounts(&path.at("fee"), &entry.fee, None, None),
            note: checker.shared(&path.at("note"), entry.note.as_ref()),
            ..Recipe::new(method, entry.origin, cost, outputs)
        };
        // A tool that it hands back is not its product, wherever the file lists that.
        if let Some(own) = recipe.outputs.iter().position(|output| output.count > recipe.takes(output.item)) {
            recipe.outputs[..=own].rotate_right(1);
        }
        recipe
    });
    exchanges.collect()
}

/// What a try of a source gives, where that is at most one thing.
fn contents(scope: &Scope, path: &Path, sources: &[Source], id: &str) -> Option<Vec<Output>> {
    match &source_named(scope, path, sources, id)?.tables[..] {
        [table] if table.pity.is_none() && matches!(&table.lines[..], [line] if line.amount.most == 1) => {
            Some(table.chances(scope.catalogue).map(|(_, item, chance)| Output::one(item, chance)).collect())
        }
        _ => {
            scope.checker.fail(path, Problem::NotOneDrop(id.to_owned()));
            None
        }
    }
}

pub fn prices(scope: &Scope, file: &RulesetFile) -> Vec<Price> {
    let (checker, all) = (scope.checker, Path::Top.at("prices"));
    checker.distinct(&all, file.prices.iter().map(|(id, _)| id));
    let mut prices = Vec::new();
    for (key, entry) in file.prices.iter() {
        let path = all.at(key);
        let listed = path.at("packs");
        checker.text(&path.at("currency"), &entry.currency);
        if !(1..=limits::RANKS).contains(&entry.packs.0.len()) {
            checker
                .fail(&listed, if entry.packs.is_empty() { Problem::Empty } else { Problem::TooMany(limits::RANKS) });
        }
        let pack = |(count, price): (&str, &f64)| {
            let hundredths = checker.number(&listed.at(count), *price, 0.01, limits::GOAL as f64) * 100.0;
            (
                checker.between(&listed.at(count), count.parse().unwrap_or(0.0), 1, limits::GOAL),
                hundredths.round() as u64,
            )
        };
        let packs: Vec<(u64, u64)> = entry.packs.iter().take(limits::RANKS).map(pack).collect();
        let price = |item| Price { item, currency: entry.currency.clone(), packs: packs.clone(), origin: entry.origin };
        prices.extend(scope.items(&path, key).into_iter().map(price));
    }
    prices
}

pub fn income(scope: &Scope, file: &RulesetFile) -> Vec<Income> {
    let (checker, all) = (scope.checker, Path::Top.at("income"));
    checker.distinct(&all, file.income.iter().map(|(id, _)| id));
    let mut income = Vec::new();
    for (key, entry) in file.income.iter() {
        let path = all.at(key);
        income.extend(scope.items(&path, key).into_iter().map(|item| Income {
            item,
            per_day: checker.amount(&path.at("per_day"), entry.per_day.unwrap_or(0.0)),
            most: entry.most.map(|most| checker.count(&path.at("most"), most)),
            share: checker.amount(&path.at("percent"), entry.percent.unwrap_or(100.0)) / 100.0,
            origin: entry.origin,
        }));
    }
    income
}

//! The `exchanges` and `income` of a ruleset file.

use super::file::{Inputs, RulesetFile};
use super::{Path, Problem, Scope};
use crate::format::entries::Entries;
use crate::model::{Exchange, ExchangeKind, Income, Item};

pub fn exchanges(scope: &Scope, file: &RulesetFile) -> Vec<Exchange> {
    let (checker, all) = (scope.checker, Path::Top.at("exchanges"));
    checker.distinct(&all, file.exchanges.iter().map(|(id, _)| id));
    let exchanges = file.exchanges.iter().map(|(id, entry)| {
        let path = all.at(id);
        checker.id(&path, id);
        checker.noun(&path, &entry.name);
        let cost = scope.cost(&path.at("inputs"), &entry.inputs, None, None);
        // A plan could run it without end.
        if entry.kind == ExchangeKind::Recipe && cost.inputs.is_empty() {
            checker.fail(&path.at("inputs"), Problem::Empty);
        }
        if entry.kind != ExchangeKind::Trade && !entry.fee.0.is_empty() {
            checker.fail(&path.at("fee"), Problem::FeeOutsideTrade);
        }
        Exchange {
            id: id.to_owned(),
            name: entry.name.clone(),
            kind: entry.kind,
            origin: entry.origin,
            cost,
            gives: amounts(scope, &path.at("outputs"), &entry.outputs),
            fee: amounts(scope, &path.at("fee"), &entry.fee),
            note: checker.note(&path, entry.note.as_ref()),
        }
    });
    exchanges.collect()
}

/// These can't be unknown.
fn amounts(scope: &Scope, path: &Path, amounts: &Entries<f64>) -> Vec<(Item, u64)> {
    let known: Inputs = Entries(amounts.iter().map(|(key, amount)| (key.to_owned(), Some(*amount))).collect());
    scope.cost(path, &known, None, None).inputs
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

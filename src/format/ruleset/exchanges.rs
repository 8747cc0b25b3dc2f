//! The `exchanges` and `income` of a ruleset file.

use super::file::{ExchangeKind, RulesetFile};
use super::{Path, Problem, Scope};
use crate::model::{Income, Method, Output, Recipe};

pub fn exchanges(scope: &Scope, file: &RulesetFile) -> Vec<Recipe> {
    let (checker, all) = (scope.checker, Path::Top.at("exchanges"));
    checker.distinct(&all, file.exchanges.iter().map(|(id, _)| id));
    let exchanges = file.exchanges.iter().map(|(id, entry)| {
        let path = all.at(id);
        checker.id(&path, id);
        let name = checker.shared(&path.at("name"), Some(&entry.name));
        let cost = scope.cost(&path.at("inputs"), &entry.inputs, None, None);
        // A plan could run it without end.
        if entry.kind == ExchangeKind::Recipe && cost.inputs.is_empty() && entry.per_day.is_none() {
            checker.fail(&path.at("inputs"), Problem::Empty);
        }
        if entry.kind != ExchangeKind::Trade && !entry.fee.0.is_empty() {
            checker.fail(&path.at("fee"), Problem::FeeOutsideTrade);
        }
        let method = match entry.kind {
            ExchangeKind::Recipe => Method::Exchange,
            ExchangeKind::Trade => Method::Trade,
            ExchangeKind::Reward => Method::Reward,
        };
        let gives = scope.amounts(&path.at("outputs"), &entry.outputs, None, None);
        let outputs = gives.into_iter().map(|(item, count)| Output::certain(item, count)).collect();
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

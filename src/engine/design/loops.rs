//! Steps that take no time and together leave more than they took.

use std::collections::BTreeMap;

use super::flows;
use crate::engine::farm::linear::{Row, minimise};
use crate::engine::farm::{Action, Routine};
use crate::model::{Cost, Item, Method, Ruleset, limits};

/// Amounts below this are the solver's rounding.
const TRACE: f64 = 1e-6;

/// The items that such a loop gains, and the others that it passes through.
pub fn find(rules: &Ruleset, routine: &Routine) -> Option<(Vec<Item>, Vec<Item>)> {
    let is_endless =
        |source: &usize| !routine.is_bounded(rules, *source) && rules.sources[*source].cost.unknown.is_empty();
    let endless = (0..rules.sources.len()).filter(is_endless).map(|source| flows::yields(rules, routine, source));
    if let Some(yields) = endless.into_iter().find(|yields| !yields.is_empty()) {
        return Some((yields.into_keys().collect(), Vec::new()));
    }
    let mut everything = Routine { gamble: true, ..routine.clone() };
    everything
        .sources
        .iter_mut()
        .for_each(|practice| practice.is_on = practice.seconds == 0.0 && practice.cap.is_none());
    let actions = Action::allowed(rules, &everything, u32::MAX).into_iter().chain(
        rules
            .recipes
            .iter()
            .zip(0..)
            .filter(|(recipe, _)| matches!(recipe.method, Method::Table(_)))
            .map(|(_, at)| Action::Recipe(at)),
    );
    let is_instant = |action: &Action| match *action {
        Action::Source(_) => true,
        Action::Recipe(position) => {
            let recipe = rules.recipes.get(position);
            recipe.wait_hours == 0.0 && recipe.per_day.is_none()
        }
    };
    let step = |action: Action| {
        (
            action.cost(rules),
            action.drops(rules, routine, &|_| true).iter().map(|drop| (drop.of, drop.mean())).collect(),
        )
    };
    let mut steps: Vec<(&Cost, Vec<(Item, f64)>)> =
        actions.filter(is_instant).map(step).filter(|(cost, _)| cost.unknown.is_empty()).collect();
    // A step whose cost no other step gives is in no loop, and dropping it may expose another.
    for _ in 0..limits::RANKS {
        let given: BTreeMap<Item, f64> = steps.iter().flat_map(|(_, gives)| gives.iter().copied()).collect();
        steps.retain(|(cost, _)| cost.items().all(|item| given.contains_key(&item)));
    }
    steps.truncate(limits::PLAN);

    let mut balances = BTreeMap::<Item, BTreeMap<usize, f64>>::new();
    for (column, (cost, gives)) in steps.iter().enumerate() {
        for (item, amount) in
            cost.inputs.iter().map(|&(item, each)| (item, -(each as f64))).chain(gives.iter().copied())
        {
            *balances.entry(item).or_default().entry(column).or_insert(0.0) += amount;
        }
    }
    let row = |terms: &BTreeMap<usize, f64>, least: f64| Row {
        terms: terms.iter().map(|(column, amount)| (*column, *amount)).collect(),
        least,
    };
    let mut all_gains = BTreeMap::new();
    balances.values().flatten().for_each(|(column, amount)| *all_gains.entry(*column).or_insert(0.0) += amount);
    let mut rows: Vec<Row> = balances.values().map(|terms| row(terms, 0.0)).collect();
    rows.push(row(&all_gains, 1.0));
    let runs = minimise(&rows, &vec![1.0; steps.len()]).ok()?;

    let touched =
        balances.keys().zip(&rows).map(|(item, row)| (*item, row.slack(&runs))).filter(|(_, (_, size))| *size > TRACE);
    let (gained, passed): (Vec<_>, Vec<_>) = touched.partition(|(_, (gain, _))| *gain > TRACE);
    let items = |balances: Vec<(Item, _)>| balances.into_iter().map(|(item, _)| item).collect();
    Some((items(gained), items(passed)))
}

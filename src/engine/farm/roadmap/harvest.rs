//! What today's tries come to on average.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Roadmap;
use crate::engine::farm::Question;
use crate::model::{Item, Kind, Ruleset, Via, order};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Harvest {
    pub tries: Vec<(Via, u64)>,
    /// What the day adds to the bag or takes from it, but for the keys and pieces that may drop.
    pub changes: Vec<(Item, i64)>,
    /// What is missing and may come today, the scarcest first.
    pub wanted: Vec<Item>,
}

impl Harvest {
    /// Whether an average would say nothing of what a day brings of it.
    pub fn is_rare(rules: &Ruleset, item: Item) -> bool {
        matches!(rules.catalogue.kind(item), Kind::Key | Kind::Gear)
    }

    pub fn change_of(&self, item: Item) -> i64 {
        self.changes.iter().find(|(changed, _)| *changed == item).map_or(0, |(_, change)| *change)
    }
}

impl Roadmap {
    pub fn harvest(&self, Question { rules, routine, .. }: Question) -> Harvest {
        let (mut gains, mut changes) = (BTreeMap::<Item, f64>::new(), BTreeMap::<Item, f64>::new());
        routine.daily(rules).for_each(|(item, amount)| *gains.entry(item).or_default() += amount);
        for &(action, tries) in &self.today {
            for drop in action.drops(rules, routine, &|item| self.bill.needed.count(item) > 0) {
                *gains.entry(drop.of).or_default() += drop.mean() * tries as f64;
            }
            for &(item, each) in &action.cost(rules).inputs {
                *changes.entry(item).or_default() -= each as f64 * tries as f64;
            }
        }
        let is_of_use = |item: Item| {
            let is_spent = |via: &Via| matches!(via, Via::Source(source) if rules.sources[*source].cost.items().any(|paid| paid == item));
            rules.catalogue.kind(item) == Kind::Currency
                || self.bill.needed.items().any(|needed| needed.base == item.base)
                || self.tries.iter().any(|(via, _)| is_spent(via))
        };
        for (&item, gain) in gains.iter().filter(|(item, _)| !Harvest::is_rare(rules, **item) && is_of_use(**item)) {
            *changes.entry(item).or_default() += gain;
        }

        let days_to_gather = |(item, missing): (Item, u64)| {
            gains.get(&item).filter(|gain| **gain > 0.0).map(|gain| (item, missing as f64 / gain))
        };
        let mut wanted: Vec<(Item, f64)> = self.bill.missing.iter().filter_map(days_to_gather).collect();
        order::sort_by(&mut wanted, |a, b| b.1.total_cmp(&a.1));
        let changes = changes.into_iter().map(|(item, change)| (item, change.round() as i64));
        Harvest {
            tries: self.today.iter().filter_map(|(action, tries)| Some((action.via(rules)?, *tries))).collect(),
            changes: changes.filter(|(_, change)| *change != 0).collect(),
            wanted: wanted.into_iter().map(|(item, _)| item).collect(),
        }
    }
}

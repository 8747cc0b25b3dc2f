//! What the goals need that nothing gives steadily, and what would give it.

use std::collections::BTreeSet;

use super::activity::Doing;
use super::network::Network;
use super::{Change, Question, Routine};
use crate::model::Item;

/// Something needed that has no steady source.
#[derive(Clone, Debug, PartialEq)]
pub struct Lack {
    pub item: Item,
    /// A piece is owned, where anything else could be earned.
    pub is_piece: bool,
    /// Each of these would give it one, the smallest change first.
    pub remedies: Vec<Vec<Change>>,
}

/// The slots that are missing once everything with a steady source is taken as found.
pub fn lacking(network: &Network, mut need: Vec<f64>) -> Vec<usize> {
    let steady = reachable(network, |slot| network.income[slot] > 0.0);
    let mut lacking = Vec::new();
    for (slot, recipe) in network.recipes.iter().enumerate() {
        let short = need[slot] - network.stock[slot];
        match recipe {
            _ if short <= 0.0 || steady[slot] => {}
            Some(inputs) => inputs.iter().for_each(|&(input, each)| need[input] += short * each),
            None => lacking.push(slot),
        }
    }
    lacking
}

/// The stock that tries can turn into any of these slots, directly or through other tries.
pub fn stock_towards(network: &Network, slots: &[usize]) -> Vec<(Item, u64)> {
    let mut leads = slots.to_vec();
    for activity in network.activities.iter().rev() {
        if activity.drops.iter().any(|drop| leads.contains(&drop.of)) {
            leads.extend(activity.cost.iter().map(|(slot, _)| *slot));
        }
    }
    let spent: BTreeSet<usize> = leads[slots.len()..].iter().copied().collect();
    spent
        .into_iter()
        .map(|slot| (network.items[slot], network.stock[slot] as u64))
        .filter(|(_, held)| *held > 0)
        .collect()
}

fn reachable(network: &Network, is_given: impl Fn(usize) -> bool) -> Vec<bool> {
    let mut reached: Vec<bool> = (0..network.items.len()).map(is_given).collect();
    loop {
        let before = reached.clone();
        let is_paid = |cost: &[(usize, f64)]| cost.iter().all(|(slot, _)| before[*slot]);
        for activity in network.activities.iter().filter(|activity| is_paid(&activity.cost)) {
            activity.drops.iter().for_each(|drop| reached[drop.of] = true);
        }
        for (slot, recipe) in network.recipes.iter().enumerate() {
            reached[slot] |= recipe.as_deref().is_some_and(is_paid);
        }
        if reached == before {
            return reached;
        }
    }
}

/// The switches and levels that would give an item a source.
pub fn remedies(Question { rules, routine, bag, .. }: Question, level: u32, item: Item) -> Vec<Vec<Change>> {
    let is_paid = |&(input, each): &(Item, u64)| {
        bag.count(input) >= each || routine.daily(rules).any(|(earned, amount)| earned == input && amount > 0.0)
    };
    let is_free =
        |source: &usize| rules.sources[*source].cost.inputs.iter().all(is_paid) && routine.has_room_for(rules, *source);
    let opening = |source: usize| {
        let practice = routine.sources[source];
        let changes = [
            (!practice.is_on).then_some(Change::Source(source)),
            (practice.level > level).then_some(Change::Level(practice.level)),
        ];
        changes.into_iter().flatten().collect::<Vec<_>>()
    };
    let givers =
        |item: Item| (0..rules.sources.len()).filter(is_free).filter(move |source| rules.sources[*source].gives(item));
    let mut remedies: Vec<Vec<Change>> = givers(item).map(opening).filter(|changes| !changes.is_empty()).collect();
    remedies.sort_by_key(Vec::len);

    let gambles = Doing::allowed(rules, &Routine { gamble: true, ..routine.clone() }, level);
    let below = std::iter::successors(rules.catalogue.below(item), |key| rules.catalogue.below(*key));
    let mut staked = below.take_while(|key| gambles.contains(&Doing::Gamble(*key)));
    if !routine.gamble && staked.any(|key| givers(key).any(|source| opening(source).is_empty())) {
        // Last, since each grade gambled costs dozens of keys for one.
        remedies.push(vec![Change::Gamble]);
    }
    remedies
}

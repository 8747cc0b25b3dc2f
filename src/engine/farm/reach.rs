//! What the goals need that nothing gives steadily, and what would give it.

use super::crafting::{Crafting, Needs};
use super::network::Network;
use super::steady::steady;
use super::{Change, Question};
use crate::model::{Item, order};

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
pub fn lacking(network: &Network, crafting: &Crafting, goals: &[f64]) -> Vec<usize> {
    let steady = steady_under(network, crafting);
    let mut lacking = Vec::new();
    crafting.expand(goals, &mut Needs::none(goals.len()), |slot, need, main| {
        let short = need - network.stock[slot];
        match main {
            _ if short <= 0.0 || steady[slot] => {}
            // Averages of refining come in fractions of a piece, but a batch is never split.
            Some(main) => return if main.batch == 1.0 { short } else { main.runs_for(short) },
            None => lacking.push(slot),
        }
        0.0
    });
    order::sort_by_key(&mut lacking, |slot| *slot);
    lacking
}

/// The slots that never run out for a player who crafts like this.
pub fn steady_under(network: &Network, crafting: &Crafting) -> Vec<bool> {
    steady(network, |is_steady| {
        for &slot in crafting.order.iter().rev() {
            let Some(main) = &crafting.mains[slot] else { continue };
            let has_tools = main.tools.iter().all(|&(tool, amount)| is_steady[tool] || network.stock[tool] >= amount);
            is_steady[slot] |= has_tools && main.inputs.iter().all(|(input, _)| is_steady[*input]);
        }
    })
}

/// The stock that tries can turn into any of these slots, directly or through other tries.
pub fn stock_towards(network: &Network, slots: &[usize]) -> Vec<(Item, u64)> {
    let mut leads = slots.to_vec();
    for activity in network.activities.iter().rev() {
        if activity.drops.iter().any(|drop| leads.contains(&drop.of)) {
            leads.extend(activity.cost.iter().map(|(slot, _)| *slot));
        }
    }
    (0..network.items.len())
        .filter(|slot| leads[slots.len()..].contains(slot))
        .map(|slot| (network.items[slot], network.stock[slot] as u64))
        .filter(|(_, held)| *held > 0)
        .collect()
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
    order::sort_by_key(&mut remedies, Vec::len);

    let below = std::iter::successors(rules.catalogue.below(item), |key| rules.catalogue.below(*key));
    let mut staked = below.take_while(|key| rules.recipes.gamble_staking(*key).is_some());
    if !routine.gamble && staked.any(|key| givers(key).any(|source| opening(source).is_empty())) {
        // Last, since each grade gambled costs dozens of keys for one.
        remedies.push(vec![Change::Gamble]);
    }
    remedies
}

/// The highest level that would by itself give one of these a source.
pub fn level_for(lacks: &[Lack]) -> Option<u32> {
    let level = |changes: &Vec<Change>| if let [Change::Level(level)] = changes[..] { Some(level) } else { None };
    lacks.iter().filter_map(|lack| lack.remedies.iter().filter_map(level).min()).max()
}

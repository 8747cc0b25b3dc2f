//! The drops of which a little less would lengthen a plan.

use std::cell::LazyCell;

use super::linear::{Base, Row, Unsolved, cost_of};
use super::network::Network;
use super::programme::Programme;
use super::schedule::LEEWAYS;
use super::search::{Branch, Found, Search, first_obstacle};

/// A drop is a bottleneck if this share of it makes the days longer by `LONGER`.
const LESS: f64 = 0.99;
const LONGER: f64 = 1.001;

/// Their slots. `quickest` is the plan for all the network's goals at once.
pub fn of(network: &Network, quickest: &Found) -> Vec<usize> {
    let (programme, days, values) = (Programme::new(network), quickest.cost, &quickest.values);
    let (rows, costs) = (quickest.branch.rows(network, &programme.rows), programme.day_costs());
    // A slot has a row for its balance, and one for each time that it is a seed.
    let rows_with_less = |slot: usize| {
        let seeds = quickest.branch.seeds.iter().zip(programme.rows.len()..).filter(move |(seed, _)| seed.slot == slot);
        let own = std::iter::once(slot).chain(seeds.map(|(_, row)| row));
        own.map(|row| (row, with_less(network, &rows[row], slot))).collect::<Vec<_>>()
    };
    let base = LazyCell::new(|| Base::new(&rows, &costs));
    let most_days = days * LONGER * (1.0 - LEEWAYS[0]) + LEEWAYS[0];
    let is_bottleneck = |slot: &usize| {
        let stricter = rows_with_less(*slot);
        if stricter.iter().all(|(_, row)| row.holds(values)) {
            return false;
        }
        // The search is for tools and loops that can't start, and for where the quick way fails.
        let from_base = base.as_ref().and_then(|base| base.with(&stricter));
        if let Some(from_base) = from_base.filter(|values| first_obstacle(network, values).is_none()) {
            return cost_of(&from_base, &costs) > most_days;
        }
        let mut rows = rows.to_vec();
        stricter.into_iter().for_each(|(position, row)| rows[position] = row);
        match Search::new(network, &rows, &costs).first(&Branch::default()) {
            Ok(found) => found.cost > most_days,
            Err(unsolved) => unsolved == Unsolved::Infeasible,
        }
    };
    (0..network.items.len()).filter(is_bottleneck).collect()
}

/// One of the slot's rows, with a little less of it dropping.
fn with_less(network: &Network, row: &Row, slot: usize) -> Row {
    let mut row = row.clone();
    for (column, coefficient) in &mut row.terms {
        let activity = network.activities.get(*column).filter(|activity| activity.is_source());
        *coefficient -= activity.map_or(0.0, |activity| activity.yield_of(slot) * (1.0 - LESS));
    }
    row
}

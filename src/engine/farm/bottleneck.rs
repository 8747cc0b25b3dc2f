//! The drops of which a little less would lengthen a plan.

use super::linear::{Row, Unsolved};
use super::network::Network;
use super::programme::Programme;
use super::schedule::LEEWAYS;
use super::search::{Branch, Found, Search};

/// A drop is a bottleneck if this share of it makes the days longer by `LONGER`.
const LESS: f64 = 0.99;
const LONGER: f64 = 1.001;

/// Their slots. `quickest` is the plan for all the network's goals at once.
pub fn of(network: &Network, quickest: &Found) -> Vec<usize> {
    let (programme, days, values) = (Programme::new(network), quickest.cost, &quickest.optimum.values);
    let (rows, costs) = (quickest.branch.rows(network, &programme.rows), programme.day_costs());
    // A slot has a row for its balance, and one for each time that it is a seed.
    let rows_with_less = |slot: usize| {
        let seeds = quickest.branch.seeds.iter().zip(programme.rows.len()..).filter(move |(seed, _)| seed.slot == slot);
        let own = std::iter::once(slot).chain(seeds.map(|(_, row)| row));
        own.map(|row| (row, with_less(network, &rows[row], slot))).collect::<Vec<_>>()
    };
    let lengthen = |slots: &[usize]| {
        let mut rows = rows.to_vec();
        slots.iter().flat_map(|slot| rows_with_less(*slot)).for_each(|(position, row)| rows[position] = row);
        match Search::new(network, &rows, &costs).first(&Branch::default()) {
            Ok(found) => found.cost > days * LONGER * (1.0 - LEEWAYS[0]) + LEEWAYS[0],
            Err(unsolved) => unsolved == Unsolved::Infeasible,
        }
    };
    let is_tight = |slot: &usize| rows_with_less(*slot).iter().any(|(_, row)| !row.holds(values));
    // Those whose price says that they matter little are usually all cleared by one solution.
    let (mut suspects, cheap): (Vec<usize>, Vec<usize>) = (0..network.items.len()).filter(is_tight).partition(|slot| {
        let lost = -with_less(network, &rows[*slot], *slot).slack(values).0;
        lost * quickest.optimum.prices[*slot] > days * (LONGER - 1.0) / 2.0
    });
    if cheap.len() == 1 || !cheap.is_empty() && lengthen(&cheap) {
        suspects.extend(cheap);
    }
    suspects.retain(|slot| lengthen(&[*slot]));
    suspects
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

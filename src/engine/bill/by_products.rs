//! A by-product that comes before its own recipe runs, as when it comes from making that recipe's
//! ingredients. Working backwards can't count on it, since fewer runs would give less of it.

use super::BillError;
use super::runs::Runs;
use crate::model::Bag;

/// Searches for the fewest runs of each such recipe that leave nothing more missing which could be made.
pub fn trim<'a>(mut runs: Runs<'a>, wanted: &Bag, most: &mut [u64]) -> Result<Runs<'a>, BillError> {
    loop {
        let mut has_trimmed = false;
        for slot in given_early(&runs) {
            let mut too_few = 0;
            while too_few < runs.times[slot] {
                let allowed = most[slot];
                most[slot] = too_few.midpoint(runs.times[slot]);
                let fewer = Runs::within(runs.graph, wanted, most)?;
                if runs.graph.order.iter().all(|made| fewer.missing(*made) <= runs.missing(*made)) {
                    (runs, has_trimmed) = (fewer, true);
                } else {
                    (too_few, most[slot]) = (most[slot] + 1, allowed);
                }
            }
        }
        if !has_trimmed {
            return Ok(runs);
        }
    }
}

/// The slots whose recipe runs after another has given some of them, the last first.
fn given_early(runs: &Runs) -> Vec<usize> {
    let mut is_given = vec![false; runs.times.len()];
    let mut slots = Vec::new();
    for &slot in runs.graph.order.iter().filter(|slot| runs.times[**slot] > 0) {
        if is_given[slot] {
            slots.push(slot);
        }
        runs.graph.nodes[slot].by_products().for_each(|given| is_given[given] = true);
    }
    slots.reverse();
    slots
}

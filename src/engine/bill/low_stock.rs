//! Stock below the starting grade stands in for missing material, in whole batches.

use super::graph::Graph;
use super::runs::Runs;

/// Raises `most` by the runs that spare stock feeds. Says whether there are any.
pub fn allow_raising(runs: &Runs, most: &mut [u64]) -> bool {
    let graph = runs.graph;
    let mut stock = Spare { graph, counts: (0..most.len()).map(|slot| runs.spare(slot)).collect() };
    let mut is_any_raised = false;
    // Items sort by grade within a material, so the lowest need is served first.
    for &slot in graph.slots.values().filter(|slot| graph.nodes[**slot].is_gathered) {
        let count = runs.missing(slot).min(stock.amounts_to(slot));
        stock.draw(slot, count, most);
        is_any_raised |= count > 0;
    }
    is_any_raised
}

struct Spare<'a> {
    graph: &'a Graph<'a>,
    counts: Vec<u64>,
}

impl Spare<'_> {
    /// The slot of the lower grade, and how many of it a run takes.
    fn raised_from(&self, slot: usize) -> Option<(usize, u64)> {
        let node = &self.graph.nodes[slot];
        let (lower, each) = node.recipe.as_ref().filter(|_| node.is_gathered)?.raises()?;
        Some((self.graph.slots[&lower], each))
    }

    /// The slot's own, and what that of its lower grades can be raised to.
    fn amounts_to(&self, slot: usize) -> u64 {
        let runs = self.raised_from(slot).map_or(0, |(lower, each)| self.amounts_to(lower) / each);
        self.counts[slot].saturating_add(runs.saturating_mul(self.graph.nodes[slot].own.gained))
    }

    /// Takes `count` of the slot, raising whatever it lacks.
    fn draw(&mut self, slot: usize, count: u64, most: &mut [u64]) {
        let short = count.saturating_sub(self.counts[slot]);
        if let Some((lower, each)) = self.raised_from(slot).filter(|_| short > 0) {
            let batch = self.graph.nodes[slot].own.gained;
            let runs = short.div_ceil(batch);
            self.draw(lower, runs * each, most);
            most[slot] += runs;
            self.counts[slot] = self.counts[slot].saturating_add(runs.saturating_mul(batch));
        }
        self.counts[slot] -= count;
    }
}

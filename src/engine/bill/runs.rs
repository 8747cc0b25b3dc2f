//! How often each recipe runs, worked out backwards from the goals. All the need for an item is so
//! known before its runs are rounded up, and no stock is counted twice.

use super::graph::Graph;
use super::trade_in::Trade;
use super::{BillError, by_products, low_stock};
use crate::model::{Bag, Flow, Recipe, TooLarge, scaled, summed};

pub struct Runs<'a> {
    pub graph: &'a Graph<'a>,
    /// By slot.
    pub times: Vec<u64>,
    /// Those of the runs in which a piece stands in for the key.
    pub trades: Vec<Trade>,
    /// What must be held of each slot before the first step.
    pub need: Vec<u64>,
}

impl<'a> Runs<'a> {
    /// The fewest runs that end with `wanted` in the bag, whose items must be in the graph.
    pub fn fewest(graph: &'a Graph, wanted: &Bag) -> Result<Self, BillError> {
        let mut most: Vec<u64> = graph.nodes.iter().map(|node| if node.is_gathered { 0 } else { u64::MAX }).collect();
        let mut runs = Self::within(graph, wanted, &most)?;
        if low_stock::allow_raising(&runs, &mut most) {
            runs = Self::within(graph, wanted, &most)?;
        }
        by_products::trim(runs, wanted, &mut most)
    }

    /// With no more than `most` runs for each slot. Whatever that leaves short is missing.
    pub fn within(graph: &'a Graph, wanted: &Bag, most: &[u64]) -> Result<Self, BillError> {
        graph.effort.spend(graph.size)?;
        let zeros = vec![0; graph.nodes.len()];
        let mut runs = Self { graph, times: zeros.clone(), trades: Vec::new(), need: zeros };
        wanted.iter().for_each(|(item, count)| runs.need[graph.slots[&item]] = count);
        for &slot in graph.order.iter().rev() {
            let node = &graph.nodes[slot];
            // A recipe that needs its own product can't make what it starts with.
            let short = runs.need[slot].saturating_sub(node.stock.max(node.own.kept));
            if short == 0 {
                continue;
            }
            let times = short.div_ceil(node.own.gained).min(most[slot]);
            runs.times[slot] = times;
            let traded = node.trade_in.as_ref().map(|trade_in| (trade_in.key, trade_in.apply(&mut runs, slot)));
            for &(other, flow) in &node.flows {
                let times = match traded {
                    Some((key, traded)) if key == other => times - traded,
                    _ => times,
                };
                runs.need[other] = need_before(runs.need[other], flow, times)?;
            }
        }
        Ok(runs)
    }

    /// Stock that nothing has claimed.
    pub fn spare(&self, slot: usize) -> u64 {
        self.graph.nodes[slot].stock.saturating_sub(self.need[slot])
    }

    pub fn missing(&self, slot: usize) -> u64 {
        self.need[slot].saturating_sub(self.graph.nodes[slot].stock)
    }

    pub fn is_paid(&self) -> bool {
        (0..self.need.len()).all(|slot| self.missing(slot) == 0)
    }

    pub fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        let running = self.graph.nodes.iter().zip(&self.times).filter(|(_, times)| **times > 0);
        running.filter_map(|(node, _)| node.recipe.as_deref())
    }
}

/// What must be held before some runs, so that they can be made and `after` is held when they end.
fn need_before(after: u64, flow: Flow, times: u64) -> Result<u64, TooLarge> {
    if times == 0 {
        return Ok(after);
    }
    let carried_through = after.saturating_sub(flow.gained.saturating_mul(times)).max(flow.kept);
    summed(flow.item, carried_through, scaled(flow.item, flow.spent, times)?)
}

//! How often each recipe runs, worked out backwards from the goals. All the need for an item is so
//! known before its runs are rounded up, and no stock is counted twice.

use super::BillError;
use super::graph::Graph;
use super::trade_in::TradeIn;
use crate::model::{Bag, Flow, Item, Recipe, TooLarge, scaled, summed};

pub struct Trade {
    /// Its slot.
    pub craft: usize,
    pub piece: Item,
    pub times: u64,
}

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
            let traded = node.trade_in.as_ref().map(|trade_in| (trade_in.key, runs.trade_in(trade_in, slot)));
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

    /// Trades pieces in for as many of the craft's runs as owned keys don't cover, and says how many.
    fn trade_in(&mut self, allowed: &TradeIn, craft: usize) -> u64 {
        let keyless = self.times[craft].saturating_sub(self.spare(allowed.key) / allowed.keys_a_run);
        let mut traded = 0;
        for &piece in &allowed.pieces {
            let count = self.spare(piece).min(keyless - traded);
            if count > 0 {
                self.need[piece] += count;
                self.trades.push(Trade { craft, piece: self.graph.nodes[piece].item, times: count });
                traded += count;
            }
        }
        traded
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

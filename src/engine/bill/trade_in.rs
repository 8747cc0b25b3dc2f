//! Owned gear in place of a craft's key.

use super::runs::Runs;
use crate::model::{Bag, Item, Recipe, Ruleset};

pub struct Trade {
    /// Its slot.
    pub craft: usize,
    pub piece: Item,
    pub times: u64,
}

/// What one craft allows, by slots.
pub struct TradeIn {
    pub key: usize,
    keys_a_run: u64,
    /// Those in the bag that qualify, the least refined first.
    pieces: Vec<usize>,
}

impl TradeIn {
    pub fn new(rules: &Ruleset, bag: &Bag, craft: &Recipe, slot: &mut dyn FnMut(Item) -> usize) -> Option<Self> {
        let (key, keys_a_run) = rules.key_of(craft)?;
        let pieces = bag.at_least(&rules.trade_in_pieces(craft.makes()));
        Some(Self { key: slot(key), keys_a_run, pieces: pieces.into_iter().map(slot).collect() })
    }

    /// Trades pieces in for as many of the craft's runs as owned keys don't cover, and says how many.
    pub fn apply(&self, runs: &mut Runs, craft: usize) -> u64 {
        let keyless = runs.times[craft].saturating_sub(runs.spare(self.key) / self.keys_a_run);
        let mut traded = 0;
        for &piece in &self.pieces {
            let count = runs.spare(piece).min(keyless - traded);
            if count > 0 {
                runs.need[piece] += count;
                runs.trades.push(Trade { craft, piece: runs.graph.nodes[piece].item, times: count });
                traded += count;
            }
        }
        traded
    }
}

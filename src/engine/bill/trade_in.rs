//! Owned gear in place of a craft's key.

use crate::model::{Bag, Item, Recipe, Ruleset};

/// What one craft allows, by slots.
pub struct TradeIn {
    pub key: usize,
    pub keys_a_run: u64,
    /// Those in the bag that qualify, the least refined first.
    pub pieces: Vec<usize>,
}

impl TradeIn {
    pub fn new(rules: &Ruleset, bag: &Bag, craft: &Recipe, slot: &mut dyn FnMut(Item) -> usize) -> Option<Self> {
        let (key, keys_a_run) = rules.key_of(craft)?;
        let pieces = bag.at_least(&rules.trade_in_pieces(craft.makes()));
        Some(Self { key: slot(key), keys_a_run, pieces: pieces.into_iter().map(slot).collect() })
    }
}

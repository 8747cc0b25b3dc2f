use std::collections::BTreeMap;

use super::{Item, limits};

/// A total passed [`limits::TOTAL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge(pub Item);

/// `each × times` of an item, within the limit.
pub fn scaled(item: Item, each: u64, times: u64) -> Result<u64, TooLarge> {
    each.checked_mul(times).filter(|total| *total <= limits::TOTAL).ok_or(TooLarge(item))
}

/// Counts of items, in item order. It never holds a zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bag(BTreeMap<Item, u64>);

impl Bag {
    pub fn count(&self, item: Item) -> u64 {
        self.0.get(&item).copied().unwrap_or(0)
    }

    pub fn set(&mut self, item: Item, count: u64) {
        if count == 0 {
            self.0.remove(&item);
        } else {
            self.0.insert(item, count);
        }
    }

    pub fn add(&mut self, item: Item, count: u64) -> Result<(), TooLarge> {
        let total = self.count(item).saturating_add(count);
        if total > limits::TOTAL {
            return Err(TooLarge(item));
        }
        self.set(item, total);
        Ok(())
    }

    /// Removes up to `count`, and says how many that was.
    pub fn take(&mut self, item: Item, count: u64) -> u64 {
        let held = self.count(item);
        let taken = held.min(count);
        self.set(item, held - taken);
        taken
    }

    /// The pieces held that match one of `least` in at least its tier and refinement, the least refined first.
    pub fn at_least(&self, least: &[Item]) -> Vec<Item> {
        let reaches = |held: Item, piece: &Item| {
            held.plain() == piece.plain() && held.tier >= piece.tier && held.refinement >= piece.refinement
        };
        let mut pieces: Vec<Item> =
            self.items().filter(|held| least.iter().any(|piece| reaches(*held, piece))).collect();
        pieces.sort_unstable_by_key(|piece| (piece.refinement, *piece));
        pieces
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Item, u64)> + '_ {
        self.0.iter().map(|(item, count)| (*item, *count))
    }

    pub fn items(&self) -> impl Iterator<Item = Item> + '_ {
        self.iter().map(|(item, _)| item)
    }
}

/// A repeated item keeps its last count; use [`Bag::add`] to sum.
impl FromIterator<(Item, u64)> for Bag {
    fn from_iter<I: IntoIterator<Item = (Item, u64)>>(counts: I) -> Self {
        let mut bag = Self::default();
        for (item, count) in counts {
            bag.set(item, count);
        }
        bag
    }
}

use serde::{Deserialize, Serialize};

use super::{Item, limits};

/// A total passed [`limits::TOTAL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge(pub Item);

/// `each × times` of an item, within the limit.
pub fn scaled(item: Item, each: u64, times: u64) -> Result<u64, TooLarge> {
    each.checked_mul(times).filter(|total| *total <= limits::TOTAL).ok_or(TooLarge(item))
}

pub fn summed(item: Item, first: u64, second: u64) -> Result<u64, TooLarge> {
    first.checked_add(second).filter(|total| *total <= limits::TOTAL).ok_or(TooLarge(item))
}

/// Counts of items, in item order. It never holds a zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bag(Vec<(Item, u64)>);

impl Bag {
    /// Bags are small, and a sorted list is both quicker than a tree and less code in the page.
    fn position(&self, item: Item) -> Result<usize, usize> {
        self.0.binary_search_by(|(held, _)| held.cmp(&item))
    }

    pub fn count(&self, item: Item) -> u64 {
        self.position(item).map_or(0, |at| self.0[at].1)
    }

    /// Replaces the count with what `change` makes of it, and returns the old one.
    fn update(&mut self, item: Item, change: impl FnOnce(u64) -> u64) -> u64 {
        let position = self.position(item);
        let old = position.map_or(0, |at| self.0[at].1);
        match (position, change(old)) {
            (Ok(at), 0) => _ = self.0.remove(at),
            (Ok(at), new) => self.0[at].1 = new,
            (Err(_), 0) => {}
            (Err(at), new) => self.0.insert(at, (item, new)),
        }
        old
    }

    pub fn set(&mut self, item: Item, count: u64) {
        self.update(item, |_| count);
    }

    pub fn add(&mut self, item: Item, count: u64) -> Result<(), TooLarge> {
        let sum = |old: u64| summed(item, old, count);
        sum(self.update(item, |old| sum(old).unwrap_or(old))).map(drop)
    }

    /// Removes up to `count`, and says how many that was.
    pub fn take(&mut self, item: Item, count: u64) -> u64 {
        self.update(item, |held| held.saturating_sub(count)).min(count)
    }

    /// The pieces held that match one of `least` in at least its tier and refinement, the least refined first.
    pub fn at_least(&self, least: &[Item]) -> Vec<Item> {
        let mut pieces: Vec<Item> = Vec::new();
        for held in self.items().filter(|held| least.iter().any(|piece| held.meets(*piece))) {
            pieces.insert(pieces.partition_point(|piece| piece.refinement <= held.refinement), held);
        }
        pieces
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Item, u64)> + '_ {
        self.0.iter().copied()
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

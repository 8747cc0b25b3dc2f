use super::Refusal;
use crate::model::{Bag, Item, limits};

/// How imported counts meet the bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merge {
    /// The items listed take their new counts, and the rest stay.
    Update,
    Add,
    Replace,
}

pub fn merged(bag: &Bag, counts: &[(Item, u64)], merge: Merge) -> Result<Bag, Refusal> {
    let mut merged = if merge == Merge::Replace { Bag::default() } else { bag.clone() };
    for &(item, count) in counts {
        let total = count + if merge == Merge::Add { bag.count(item) } else { 0 };
        if total > limits::STOCK {
            return Err(Refusal::Overfull(item));
        }
        merged.set(item, total);
    }
    Ok(merged)
}

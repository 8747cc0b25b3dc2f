//! How near the bag is to what it can't pay for.

use super::{Bill, Craftable, bill};
use crate::model::{Bag, Goal, Item, Kind, Plan, Ruleset, limits};

/// What stands between the bag and one more of an item.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortfall {
    pub item: Item,
    /// Each short ingredient as have and need, after whatever synthesis the rest calls for.
    pub lacks: Vec<(Item, u64, u64)>,
    /// The level needed, if the player is below it.
    pub level: Option<u32>,
    /// How many other items lack exactly the same.
    pub alike: usize,
    /// From 0 to 1: the average share covered of everything that the item takes from scratch.
    pub progress: f64,
    /// Whether the bag has something towards it besides currency, which counts towards everything alike.
    pub is_begun: bool,
}

pub fn shortfall(rules: &Ruleset, bag: &Bag, level: Option<u32>, item: Item) -> Option<Shortfall> {
    let (bill, scratch) = (bill_for_more(rules, bag, item, 1)?, bill_for_more(rules, &Bag::default(), item, 1)?);
    let covered = |(input, total): (Item, u64)| 1.0 - bill.missing.count(input) as f64 / total as f64;
    let is_held = |(input, total): (Item, u64)| {
        rules.catalogue.kind(input) != Kind::Currency && bill.missing.count(input) < total
    };
    Some(Shortfall {
        item,
        lacks: bill.missing.items().map(|input| (input, bag.count(input), bill.needed.count(input))).collect(),
        level: Some(bill.min_level()).filter(|needed| level.is_some_and(|level| level < *needed)),
        alike: 0,
        progress: scratch.missing.iter().map(covered).sum::<f64>() / scratch.missing.iter().count().max(1) as f64,
        is_begun: scratch.missing.iter().any(is_held),
    })
}

/// The rows at zero that are nearest to being made. Pieces that share a recipe's cost count once.
pub fn closest(rules: &Ruleset, bag: &Bag, level: Option<u32>, rows: &[Craftable], how_many: usize) -> Vec<Shortfall> {
    let unready = rows.iter().filter(|row| row.count == 0).take(limits::STUDIED);
    let mut candidates: Vec<Shortfall> = unready.filter_map(|row| shortfall(rules, bag, level, row.item)).collect();
    let rank = |row: &Shortfall| {
        (row.is_begun, (row.progress * 1e6) as u64, row.level.is_none(), std::cmp::Reverse(row.item.grade))
    };
    let mut chosen = Vec::new();
    while let Some(best) = candidates.iter().rev().max_by_key(|row| rank(row)).filter(|_| chosen.len() < how_many) {
        let (best, before) = (best.clone(), candidates.len());
        candidates.retain(|other| (&other.lacks, other.level) != (&best.lacks, best.level));
        chosen.push(Shortfall { alike: before - candidates.len() - 1, ..best });
    }
    chosen
}

/// Nothing if a total would pass the limit, which no bag could pay.
fn bill_for_more(rules: &Ruleset, bag: &Bag, item: Item, more: u64) -> Option<Bill> {
    bill(rules, &Plan::new(vec![Goal { item, count: bag.count(item) + more }]), bag).ok()
}

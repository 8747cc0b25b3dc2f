//! What some of an item costs in real money.

use crate::model::{Item, Price, Ruleset};

/// Any more than this many is bought in the pack that is the best value.
const MOST_SEARCHED: u64 = 200_000;

/// The least, in hundredths, for packs that hold at least `count` together.
pub fn price(rules: &Ruleset, item: Item, count: u64) -> Option<(&Price, u64)> {
    let price = rules.prices.iter().find(|price| price.item == item)?;
    let &(size, cost) = price.packs.iter().min_by(|a, b| (a.1 * b.0).cmp(&(b.1 * a.0)))?;
    let in_bulk = count.saturating_sub(MOST_SEARCHED).div_ceil(size);
    let mut cheapest = vec![0; count.saturating_sub(in_bulk * size) as usize + 1];
    for count in 1..cheapest.len() {
        let with_pack = price.packs.iter().map(|&(size, cost)| cost + cheapest[count.saturating_sub(size as usize)]);
        cheapest[count] = with_pack.min()?;
    }
    Some((price, in_bulk.checked_mul(cost)?.checked_add(*cheapest.last()?)?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::item_id;
    use crate::format::ruleset::Choice;

    #[test]
    fn the_cheapest_packs_may_hold_more_than_is_needed() {
        let rules = Choice::named("tempest-2026-11").rules().unwrap();
        let tp = item_id::find(&rules, "tp").unwrap();
        let hundredths = [0, 120, 500, 550, 1150, 2_600_000].map(|count| price(&rules, tp, count).unwrap().1);
        assert_eq!(hundredths, [0, 980, 2450, 2490, 4990, 9_990_000]);
    }
}

//! The ways to one more piece of a grade, each billed against the bag.

use super::{Bill, BillError, bill};
use crate::model::{Bag, Goal, Item, Origin, Plan, Reuse, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayKind {
    Craft,
    /// Each of these names the least that the pieces spent must be.
    TradeIn(Item),
    Promotion(Item, u64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub kind: WayKind,
    pub origin: Origin,
    /// What the last step takes in unknown amounts, which the bill leaves out.
    pub unknown: Vec<Item>,
    /// For gathering everything that the last step consumes.
    pub bill: Result<Bill, BillError>,
}

/// `plan` lends its starting grade and its luck.
pub fn ways(rules: &Ruleset, plan: &Plan, bag: &Bag, piece: Item) -> Vec<Way> {
    let Some(recipe) = rules.recipe(piece.plain()) else { return Vec::new() };
    let way = |kind: WayKind, origin: Origin, inputs: Vec<(Item, u64)>| {
        let goals = inputs.into_iter().map(|(item, count)| Goal { item, count }).collect();
        let unknown = if matches!(kind, WayKind::Promotion(..)) { Vec::new() } else { recipe.cost.unknown.clone() };
        let plan = Plan { goals, trade_in: false, reuse: Reuse::Never, ..plan.clone() };
        Way { kind, origin, unknown, bill: bill(rules, &plan, bag) }
    };
    let mut ways = vec![way(WayKind::Craft, recipe.origin, recipe.cost.inputs.clone())];

    let least = rules.trade_in_pieces(piece.plain());
    if let (Some(rule), Some(&own)) = (&rules.trade_in, least.iter().find(|least| least.base == piece.base)) {
        let rest = recipe.cost.inputs.iter().copied().filter(|input| Some(*input) != rules.key_of(&recipe));
        let inputs = spent(bag, &least, own, 1).into_iter().chain(rest).collect();
        ways.push(way(WayKind::TradeIn(own), rule.origin, inputs));
    }
    if let Some(promotion) = rules.promotion(piece) {
        let ((least, takes), fee) = (promotion.cost.inputs[0], &promotion.cost.inputs[1..]);
        let inputs = [&spent(bag, &[least], least, takes), fee].concat();
        ways.push(way(WayKind::Promotion(least, takes), promotion.origin, inputs));
    }
    ways
}

/// Owned pieces that qualify, the least refined first, and then as many of `to_make` as are still needed.
fn spent(bag: &Bag, least: &[Item], to_make: Item, count: u64) -> Vec<(Item, u64)> {
    let mut left = count;
    let mut take = |piece: Item| {
        let taken = bag.count(piece).min(left);
        left -= taken;
        (piece, taken)
    };
    let mut pieces: Vec<(Item, u64)> = bag.at_least(least).into_iter().map(&mut take).collect();
    pieces.push((to_make, left));
    pieces
}

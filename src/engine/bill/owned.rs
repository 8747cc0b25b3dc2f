//! Owned gear, where it meets a goal or is part of the way to one.

use crate::engine::odds::survival;
use crate::model::{Bag, Item, Kind, Ruleset, TooLarge};

/// The goals as exact items, with an owned piece in the place of each one that it meets.
pub fn matched(rules: &Ruleset, goals: &Bag, bag: &Bag) -> Result<Bag, TooLarge> {
    let is_gear = |(item, _): &(Item, u64)| rules.catalogue.kind(*item) == Kind::Gear;
    let mut spare: Bag = bag.iter().filter(is_gear).collect();
    if spare.is_empty() {
        return Ok(goals.clone());
    }
    let mut exact = Bag::default();
    let mut unmatched = hardest_last(rules, goals);
    while let Some((goal, mut count)) = unmatched.pop() {
        // Of two pieces that neither is the better of, the one that other goals could use is kept for them.
        let other_uses = |piece: Item| unmatched.iter().filter(|(other, _)| piece.meets(*other)).count();
        while count > 0 {
            let pieces = spare.items().filter(|piece| piece.meets(goal));
            let Some(piece) = pieces.min_by_key(|piece| (other_uses(*piece), hardness(rules, *piece))) else { break };
            let taken = spare.take(piece, count);
            exact.add(piece, taken)?;
            count -= taken;
        }
        exact.add(goal, count)?;
    }
    Ok(exact)
}

/// Takes up to `count` partly refined pieces of the goal's tier, the most refined first. Gives each
/// refinement with how many have it.
pub fn take_head_starts(spare: &mut Bag, goal: Item, mut count: u64) -> Vec<(u8, u64)> {
    let mut starts = Vec::new();
    for refinement in (1..goal.refinement).rev() {
        let taken = spare.take(Item { refinement, ..goal }, count);
        starts.extend((taken > 0).then_some((refinement, taken)));
        count -= taken;
    }
    starts
}

fn hardest_last(rules: &Ruleset, goals: &Bag) -> Vec<(Item, u64)> {
    let mut sorted: Vec<(Item, u64)> = Vec::new();
    for (goal, count) in goals.iter() {
        let place = sorted.partition_point(|(other, _)| hardness(rules, *other) <= hardness(rules, goal));
        sorted.insert(place, (goal, count));
    }
    sorted
}

/// The crafts that a piece takes on average, and then its refinement.
fn hardness(rules: &Ruleset, piece: Item) -> (u64, u8) {
    let fused = rules.tiers.as_ref().map_or(1, |tiers| tiers.takes.saturating_pow(u32::from(piece.tier) - 1));
    let survives = if piece.refinement > 0 { survival(rules, 0, piece) } else { 1.0 };
    ((fused as f64 / survives) as u64, piece.refinement)
}

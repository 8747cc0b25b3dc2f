//! Owned gear in place of a craft's key.

use super::Ledger;
use crate::model::{Item, Kind, Recipe, Ruleset, TooLarge};

/// The least that each piece must be to stand in for the key of this craft.
pub fn trade_in_pieces(rules: &Ruleset, craft: Item) -> Vec<Item> {
    let catalogue = &rules.catalogue;
    let allowed = rules.trade_in.as_ref().filter(|rule| craft.grade.is_some_and(|grade| rule.grades.contains(&grade)));
    let (Some(rule), Some(family), Some(below)) = (allowed, rules.family_of(craft.base), catalogue.below(craft)) else {
        return Vec::new();
    };
    let families = if rule.same_family { std::slice::from_ref(family) } else { &rules.families };
    let pieces = families.iter().flat_map(|family| &family.pieces);
    pieces
        .map(|&base| Item { base, grade: below.grade, tier: rule.tier, refinement: rule.refinement })
        .filter(|piece| rules.has(*piece))
        .collect()
}

/// Plans with trade-ins as many of `times` crafts as owned keys don't cover, and says how many.
pub fn replace_keys(ledger: &mut Ledger, recipe: &Recipe, times: u64) -> Result<u64, TooLarge> {
    let is_key = |(item, _): &(Item, u64)| ledger.rules.catalogue.kind(*item) == Kind::Key;
    let Some(slot) = recipe.cost.inputs.iter().position(is_key).filter(|_| ledger.plan.trade_in) else {
        return Ok(0);
    };
    let (key, each) = recipe.cost.inputs[slot];
    let keyless = times.saturating_sub(ledger.spare(key) / each);

    let mut traded = 0;
    for piece in ledger.bag.at_least(&trade_in_pieces(ledger.rules, recipe.makes)) {
        let count = ledger.spare(piece).min(keyless - traded);
        let mut with_piece = recipe.clone();
        with_piece.cost.inputs[slot] = (piece, 1);
        ledger.run(with_piece, count, Some(piece))?;
        traded += count;
    }
    Ok(traded)
}

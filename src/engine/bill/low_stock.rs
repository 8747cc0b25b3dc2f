//! Stock below the starting grade stands in for missing material, in whole batches.

use super::Ledger;
use crate::engine::Step;
use crate::model::{Bag, Item, TooLarge};

/// Adds the steps and demands their fees, which it also returns.
pub fn raise(ledger: &mut Ledger) -> Result<Bag, TooLarge> {
    // Items sort by grade within a material, so the lowest need is served first.
    let mut batches = Bag::default();
    for (item, short) in ledger.missing.clone().iter() {
        let made = short.min(makeable(ledger, item));
        ledger.missing.take(item, made);
        make_from_stock(ledger, item, made, &mut batches)?;
    }

    let mut fees = Bag::default();
    for (item, times) in batches.iter() {
        let Some(recipe) = ledger.rules.synthesis(item) else { continue };
        let raised = recipe.raises().map(|(lower, _)| lower);
        let step = Step::new(recipe.into_owned(), times, None)?;
        for &(input, count) in &step.cost {
            if Some(input) == raised {
                ledger.needed.add(input, count)?;
            } else {
                ledger.demand(input, count)?;
                fees.add(input, count)?;
            }
        }
        ledger.steps.push(step);
    }
    Ok(fees)
}

fn raised_from(ledger: &Ledger, item: Item) -> Option<(Item, u64)> {
    ledger.rules.synthesis(item)?.raises()
}

/// How many of the item the spare stock of its lower grades amounts to.
fn makeable(ledger: &Ledger, item: Item) -> u64 {
    raised_from(ledger, item).map_or(0, |(lower, each)| (ledger.spare(lower) + makeable(ledger, lower)) / each)
}

fn make_from_stock(ledger: &mut Ledger, item: Item, times: u64, batches: &mut Bag) -> Result<(), TooLarge> {
    let Some((lower, each)) = raised_from(ledger, item).filter(|_| times > 0) else {
        return Ok(());
    };
    batches.add(item, times)?;
    let short = ledger.draw(lower, times * each)?;
    make_from_stock(ledger, lower, short, batches)
}

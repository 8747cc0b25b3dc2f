//! Refined goals, billed from fresh pieces.

use super::{BillError, Ledger};
use crate::engine::Step;
use crate::engine::odds::{Climb, OddsError};
use crate::model::{Bag, Cost, Item, Method, Recipe, TooLarge, scaled};

/// Plans the goals that have a refinement.
///
/// Goals alike in grade, tier and refinement share their luck: a set's percentile is that of all its
/// pieces together, and not the sum of each one's. The total is then dealt out by their counts.
pub fn plan(ledger: &mut Ledger, wanted: &Bag) -> Result<(), BillError> {
    let mut short = Vec::new();
    for (item, count) in wanted.iter().filter(|(item, _)| item.refinement > 0) {
        ledger.needed.add(item, count)?;
        short.push((item, ledger.draw(item, count)?));
    }
    short.retain(|(_, count)| *count > 0);

    while let Some(&(first, _)) = short.first() {
        let alike: Vec<(Item, u64)>;
        (alike, short) =
            short.iter().partition(|(item, _)| Item { base: first.base, ..*item } == first);
        let climb = Climb::to(ledger.rules, first).ok_or(BillError::Unreachable(first))?;
        let mut count_left: u64 = alike.iter().map(|(_, count)| count).sum();
        let (mut pieces_left, mut attempts_left) =
            climb.tally(count_left, ledger.plan.luck).map_err(|error| match error {
                OddsError::Unreachable(item) => BillError::Unreachable(item),
                _ => BillError::TooLarge(first),
            })?;
        for (item, count) in alike {
            let share = |left: u64| {
                (u128::from(left) * u128::from(count)).div_ceil(count_left.into()) as u64
            };
            let (pieces, attempts) = (share(pieces_left), share(attempts_left));
            (pieces_left, attempts_left, count_left) =
                (pieces_left - pieces, attempts_left - attempts, count_left - count);
            let step = step(&climb, item, count, pieces, attempts)?;
            ledger.record(step)?;
        }
    }
    Ok(())
}

fn step(
    climb: &Climb,
    makes: Item,
    times: u64,
    pieces: u64,
    attempts: u64,
) -> Result<Step, TooLarge> {
    let cost = |pieces: u64, attempts: u64| {
        let fees =
            climb.fee.inputs.iter().map(|&(item, each)| Ok((item, scaled(item, each, attempts)?)));
        [Ok((Item { refinement: 0, ..makes }, pieces))]
            .into_iter()
            .chain(fees)
            .collect::<Result<Vec<_>, _>>()
    };
    let recipe = Recipe {
        cost: Cost {
            inputs: cost(1, climb.levels.len() as u64)?,
            unknown: climb.fee.unknown.clone(),
        },
        ..Recipe::bare(makes, Method::Refining, climb.origin, u32::MAX)
    };
    Ok(Step {
        recipe,
        times,
        trade_in: None,
        attempts: (!climb.is_certain()).then_some(attempts),
        cost: cost(pieces, attempts)?,
    })
}

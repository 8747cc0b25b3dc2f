//! Refined goals, billed from fresh pieces.

use super::{BillError, Ledger};
use crate::engine::Step;
use crate::engine::odds::{Climb, OddsError};
use crate::model::{Bag, Cost, Item, Method, Recipe, TooLarge, scaled};

/// Plans the goals that have a refinement.
///
/// Goals of one family, grade, tier and refinement are made of the same things, so they share one
/// percentile, dealt out by their counts. If several such groups risk their pieces, this gives the
/// chance that the pieces billed are enough for them all.
pub fn plan(ledger: &mut Ledger, wanted: &Bag) -> Result<Option<f64>, BillError> {
    let mut short = Vec::new();
    for (item, count) in wanted.iter().filter(|(item, _)| item.refinement > 0) {
        ledger.needed.add(item, count)?;
        short.push((item, ledger.draw(item, count)?));
    }
    short.retain(|(_, count)| *count > 0);

    let mut chances = Vec::new();
    while let Some(&(first, _)) = short.first() {
        let alike: Vec<(Item, u64)>;
        let is_kin = |base| {
            base == first.base || ledger.rules.family_of(first.base).is_some_and(|family| family.pieces.contains(&base))
        };
        (alike, short) =
            short.iter().partition(|(item, _)| is_kin(item.base) && Item { base: first.base, ..*item } == first);
        let climb = Climb::to(ledger.rules, first).ok_or(BillError::Unreachable(first))?;
        let mut count_left: u64 = alike.iter().map(|(_, count)| count).sum();
        let (mut pieces_left, mut attempts_left) =
            climb.tally(count_left, ledger.plan.luck).map_err(|error| match error {
                OddsError::Unreachable(item) => BillError::Unreachable(item),
                _ => BillError::TooLarge(first),
            })?;
        chances.extend(
            climb.pieces(count_left).ok().filter(|_| climb.survival() < 1.0).map(|waiting| waiting.chance(pieces_left)),
        );
        for (item, count) in alike {
            let share = |left: u64| (u128::from(left) * u128::from(count)).div_ceil(count_left.into()) as u64;
            let (pieces, attempts) = (share(pieces_left), share(attempts_left));
            (pieces_left, attempts_left, count_left) =
                (pieces_left - pieces, attempts_left - attempts, count_left - count);
            let step = step(&climb, item, count, pieces, attempts)?;
            ledger.record(step)?;
        }
    }
    Ok((chances.len() > 1).then(|| chances.iter().product()))
}

fn step(climb: &Climb, makes: Item, times: u64, pieces: u64, attempts: u64) -> Result<Step, TooLarge> {
    let cost = |pieces: u64, attempts: u64| {
        let fees = climb.fee.inputs.iter().map(|&(item, each)| Ok((item, scaled(item, each, attempts)?)));
        [Ok((Item { refinement: 0, ..makes }, pieces))].into_iter().chain(fees).collect::<Result<Vec<_>, _>>()
    };
    let recipe = Recipe {
        cost: Cost { inputs: cost(1, climb.levels.len() as u64)?, unknown: climb.fee.unknown.clone() },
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

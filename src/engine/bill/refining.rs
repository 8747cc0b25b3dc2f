//! Refined goals, billed from fresh pieces.

use std::sync::Arc;

use super::BillError;
use crate::engine::Step;
use crate::engine::odds::{Climb, OddsError};
use crate::model::{Bag, Cost, Item, Method, Output, Plan, Recipe, Ruleset, TooLarge, scaled};

/// A step for each refined goal that the bag doesn't meet, in item order.
///
/// Goals of one family, grade, tier and refinement are made of the same things, so they share one
/// percentile, dealt out by their counts. If several such groups risk their pieces, this gives the
/// chance that the pieces billed are enough for them all.
pub fn steps(rules: &Ruleset, plan: &Plan, goals: &Bag, bag: &Bag) -> Result<(Vec<Step>, Option<f64>), BillError> {
    let refined = goals.iter().filter(|(item, count)| item.refinement > 0 && *count > bag.count(*item));
    let mut short: Vec<(Item, u64)> = refined.map(|(item, count)| (item, count - bag.count(item))).collect();

    let mut steps: Vec<Step> = Vec::new();
    let mut chances = Vec::new();
    while let Some(&(first, _)) = short.first() {
        let alike: Vec<(Item, u64)>;
        let is_kin = |base| {
            base == first.base || rules.family_of(first.base).is_some_and(|family| family.pieces.contains(&base))
        };
        (alike, short) =
            short.iter().partition(|(item, _)| is_kin(item.base) && Item { base: first.base, ..*item } == first);
        let climb = Climb::with_ward(rules, first, plan.ward).ok_or(BillError::Unreachable(first))?;
        let mut count_left: u64 = alike.iter().map(|(_, count)| count).sum();
        let (mut pieces_left, mut attempts_left) = climb.tally(count_left, plan.luck).map_err(|error| match error {
            OddsError::Unreachable(item) => BillError::Unreachable(item),
            _ => BillError::TooLarge(first),
        })?;
        chances.extend(
            climb.pieces(count_left).ok().filter(|_| climb.survival() < 1.0).map(|waiting| waiting.chance(pieces_left)),
        );
        let mut wards_left = climb.wards(count_left, plan.luck).map_err(|_| BillError::TooLarge(first))?;
        for (item, count) in alike {
            let share = |left: u64| (u128::from(left) * u128::from(count)).div_ceil(count_left.into()) as u64;
            let (pieces, attempts, wards) = (share(pieces_left), share(attempts_left), share(wards_left));
            wards_left -= wards;
            (pieces_left, attempts_left, count_left) =
                (pieces_left - pieces, attempts_left - attempts, count_left - count);
            let place = steps.partition_point(|step| step.make() < item);
            let mut step = step(&climb, item, count, pieces, attempts)?;
            step.cost.extend(climb.ward.filter(|_| wards > 0).map(|ward| (ward, wards)));
            steps.insert(place, step);
        }
    }
    Ok((steps, (chances.len() > 1).then(|| chances.iter().product())))
}

fn step(climb: &Climb, makes: Item, times: u64, pieces: u64, attempts: u64) -> Result<Step, TooLarge> {
    let cost = |pieces: u64, attempts: u64| {
        let fees = climb.fee.inputs.iter().map(|&(item, each)| Ok((item, scaled(item, each, attempts)?)));
        [Ok((Item { refinement: 0, ..makes }, pieces))].into_iter().chain(fees).collect::<Result<Vec<_>, _>>()
    };
    let at_best = Cost { inputs: cost(1, climb.levels.len() as u64)?, unknown: climb.fee.unknown.clone() };
    let recipe = Recipe::new(Method::Refining, climb.origin, at_best, vec![Output::certain(makes, 1)]);
    Ok(Step {
        recipe: Arc::new(recipe),
        times,
        attempts: (!climb.is_certain()).then_some(attempts),
        cost: cost(pieces, attempts)?,
    })
}

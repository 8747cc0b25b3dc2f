//! Refined goals, billed from the owned pieces that are part of the way, and then from fresh ones.

use std::sync::Arc;

use super::{BillError, owned};
use crate::engine::Step;
use crate::engine::odds::{Climb, OddsError};
use crate::model::{Bag, Cost, Item, Method, Output, Plan, Recipe, Reuse, Ruleset, TooLarge, scaled};

#[derive(Default)]
pub struct Refining {
    pub steps: Vec<Step>,
    /// For each group of goals that risks its pieces, the chance that those billed are enough.
    pub chances: Vec<f64>,
}

/// What one goal's refining goes through.
#[derive(Clone, Copy)]
struct Tally {
    count: u64,
    fresh: u64,
    attempts: u64,
    wards: u64,
}

/// The steps for the refined goals that the bag doesn't meet, in item order.
///
/// Goals of one family, grade, tier and refinement are made of the same things, so they share one
/// percentile, dealt out by their counts. A goal with a head start takes its own.
pub fn refine(rules: &Ruleset, plan: &Plan, goals: &Bag, bag: &Bag) -> Result<Refining, BillError> {
    let refined = goals.iter().filter(|(item, count)| item.refinement > 0 && *count > bag.count(*item));
    let unmet: Vec<(Item, u64)> = refined.map(|(item, count)| (item, count - bag.count(item))).collect();
    let mut refining = Refining::default();
    if unmet.is_empty() {
        return Ok(refining);
    }
    let beyond_goals = |(item, held): (Item, u64)| (item, held.saturating_sub(goals.count(item)));
    let mut spare = if plan.reuse == Reuse::Never { Bag::default() } else { bag.iter().map(beyond_goals).collect() };
    let climb_to = |goal: Item| Climb::with_ward(rules, goal, plan.ward).ok_or(BillError::Unreachable(goal));

    let mut from_fresh = Vec::new();
    // In item order, the most refined goal of each piece comes last.
    for (goal, count) in unmet.into_iter().rev() {
        let starts = owned::take_head_starts(&mut spare, goal, count);
        if starts.is_empty() {
            from_fresh.insert(0, (goal, count));
        } else {
            refining.add(plan, &Climb { starts, ..climb_to(goal)? }, &[(goal, count)])?;
        }
    }
    while let Some(&(first, _)) = from_fresh.first() {
        let alike: Vec<(Item, u64)>;
        let is_kin = |base| {
            base == first.base || rules.family_of(first.base).is_some_and(|family| family.pieces.contains(&base))
        };
        (alike, from_fresh) =
            from_fresh.iter().partition(|(item, _)| is_kin(item.base) && Item { base: first.base, ..*item } == first);
        refining.add(plan, &climb_to(first)?, &alike)?;
    }
    Ok(refining)
}

impl Refining {
    fn add(&mut self, plan: &Plan, climb: &Climb, goals: &[(Item, u64)]) -> Result<(), BillError> {
        let refused = |error| match error {
            OddsError::Unreachable(item) => BillError::Unreachable(item),
            _ => BillError::TooLarge(climb.target),
        };
        let count = goals.iter().map(|(_, count)| count).sum();
        let (fresh, attempts) = climb.tally(count, plan.luck).map_err(refused)?;
        let mut left = Tally { count, fresh, attempts, wards: climb.wards(count, plan.luck).map_err(refused)? };
        if climb.survival() < 1.0 {
            self.chances.push(climb.pieces(count).map_err(refused)?.chance(fresh));
        }
        for &(goal, count) in goals {
            let climb = Climb { target: goal, ..climb.clone() };
            let tally = left.deal(count);
            let steps =
                if climb.is_certain() { certain_steps(&climb, tally)? } else { vec![lucky_step(&climb, tally)?] };
            let place = self.steps.partition_point(|step| step.make() < goal);
            self.steps.splice(place..place, steps);
        }
        Ok(())
    }
}

impl Tally {
    /// Takes out the share of this many pieces.
    fn deal(&mut self, count: u64) -> Self {
        let take = |left: &mut u64| {
            let share = (u128::from(*left) * u128::from(count)).div_ceil(self.count.into()) as u64;
            *left -= share;
            share
        };
        let dealt = Self {
            count,
            fresh: take(&mut self.fresh),
            attempts: take(&mut self.attempts),
            wards: take(&mut self.wards),
        };
        self.count -= count;
        dealt
    }
}

/// One for each refinement that pieces start from, so that every run of a step costs the same.
fn certain_steps(climb: &Climb, tally: Tally) -> Result<Vec<Step>, TooLarge> {
    let starts = climb.starts.iter().copied().chain([(0, tally.fresh)]).filter(|(_, times)| *times > 0);
    starts.map(|(start, times)| Step::new(at_best(climb, start)?, times)).collect()
}

fn lucky_step(climb: &Climb, Tally { count, fresh, attempts, wards }: Tally) -> Result<Step, TooLarge> {
    let mut cost = vec![(climb.piece_at(0), fresh)];
    cost.extend(climb.starts.iter().map(|&(start, owned)| (climb.piece_at(start), owned)));
    cost.extend(fees(climb, attempts)?);
    cost.extend(climb.ward.map(|ward| (ward, wards)));
    cost.retain(|(_, count)| *count > 0);
    Ok(Step { recipe: at_best(climb, climb.start_of(0))?, times: count, attempts: Some(attempts), cost })
}

/// One piece's way up from a refinement, with no attempt failing.
fn at_best(climb: &Climb, start: u8) -> Result<Arc<Recipe>, TooLarge> {
    let inputs = fees(climb, u64::from(climb.target.refinement - start))?;
    let cost = Cost { inputs, unknown: climb.fee.unknown.clone() }.after(climb.piece_at(start), 1);
    Ok(Arc::new(Recipe::new(Method::Refining, climb.origin, cost, vec![Output::certain(climb.target, 1)])))
}

fn fees(climb: &Climb, attempts: u64) -> Result<Vec<(Item, u64)>, TooLarge> {
    climb.fee.inputs.iter().map(|&(item, each)| Ok((item, scaled(item, each, attempts)?))).collect()
}

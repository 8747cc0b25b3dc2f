//! Puts steps in an order in which they play.

use std::sync::Arc;

use crate::engine::Step;
use crate::model::{Bag, TooLarge};

/// Recipes that feed each other take turns. Past this many, what they lack is simply missing.
const MOST_TURNS: usize = 200;

/// The steps in order, and what they lack to end with `to_hold`. `pending` mostly has ingredients first.
pub fn playable(mut pending: Vec<Step>, to_hold: &Bag, bag: &Bag) -> Result<(Vec<Step>, Bag), TooLarge> {
    let (mut missing, mut held) = (short_in_all(&pending, to_hold, bag)?, bag.clone());
    missing.iter().try_for_each(|(item, count)| held.add(item, count))?;
    let (mut steps, mut turns) = (Vec::new(), 0);
    while !pending.is_empty() {
        let can_run = |least: fn(&Step) -> u64| {
            let is_paid = |position: &usize| pending[*position].affordable(&held) >= least(&pending[*position]);
            (0..pending.len()).filter(is_paid).find(|position| spares_tools(*position, &pending, &held))
        };
        let may_split = turns < MOST_TURNS;
        let ready = can_run(|step| step.times).or_else(|| if may_split { can_run(|_| 1) } else { None });
        let step = pending.remove(ready.unwrap_or(0));
        if ready.is_none() {
            let times = if may_split { 1 } else { step.times };
            for flow in step.recipe.flows() {
                let short =
                    flow.spent.saturating_mul(times).saturating_add(flow.kept).saturating_sub(held.count(flow.item));
                missing.add(flow.item, short)?;
                held.add(flow.item, short)?;
            }
        }
        let part = Step::new(Arc::clone(&step.recipe), step.affordable(&held))?;
        if part.times < step.times {
            pending.push(Step::new(step.recipe, step.times - part.times)?);
            turns += 1;
        }
        part.apply_to(&mut held)?;
        steps.push(part);
    }
    Ok((steps, missing))
}

/// What is short whatever the order.
fn short_in_all(steps: &[Step], to_hold: &Bag, bag: &Bag) -> Result<Bag, TooLarge> {
    let (mut needed, mut had) = (to_hold.clone(), bag.clone());
    for step in steps {
        step.cost.iter().try_for_each(|&(item, count)| needed.add(item, count))?;
        step.gains().try_for_each(|(item, count)| had.add(item, count))?;
    }
    for (tool, count) in steps.iter().flat_map(Step::tools) {
        needed.set(tool, needed.count(tool).max(count));
    }
    Ok(needed.iter().map(|(item, count)| (item, count.saturating_sub(had.count(item)))).collect())
}

/// Whether the step at this position leaves the others their tools.
fn spares_tools(position: usize, pending: &[Step], held: &Bag) -> bool {
    let others = pending.iter().enumerate().filter(|(other, _)| *other != position);
    others.flat_map(|(_, other)| other.tools()).all(|(tool, count)| {
        let spent = pending[position].cost.iter().find(|(item, _)| *item == tool);
        spent.is_none_or(|(_, spent)| held.count(tool) >= spent.saturating_add(count))
    })
}

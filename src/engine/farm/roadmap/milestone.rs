//! One goal together with those before it, planned as if their order didn't matter.

use crate::engine::Bill;
use crate::engine::farm::network::Network;
use crate::engine::farm::programme::Stage;
use crate::engine::farm::{Action, Care, Farm, FarmError, Question, Routine};
use crate::model::{Item, Plan, Reuse};

pub struct Milestone {
    pub level: u32,
    /// From the lowest grade, at average luck.
    pub bill: Bill,
    /// Nothing where the only way is a stock that falls short on average.
    pub soonest: Option<f64>,
    pub luck: Option<LuckyDays>,
    /// What its own plan tries.
    pub actions: Vec<Action>,
    /// Each item that bears on it, with what the goals call for and what the bag is good for.
    amounts: Vec<(Item, f64, f64)>,
}

#[derive(Clone, Copy)]
pub struct LuckyDays {
    pub chance: f64,
    /// Those of half of players, and of nine in ten.
    pub percentiles: [Option<f64>; 2],
}

/// Solves for the first `goals` goals, at the player's level if that will do, and otherwise at the least that
/// will and that is no less than `floor`.
pub fn with_farm<T>(
    question: Question,
    goals: usize,
    floor: u32,
    read: impl FnOnce(&Farm) -> Result<T, FarmError>,
) -> Result<T, FarmError> {
    let care = if goals <= 1 || goals == question.plan.goals.len() { Care::Full } else { Care::Rough };
    let plan = Plan { goals: question.plan.goals[..goals].to_vec(), reuse: Reuse::InOrder, ..question.plan.clone() };
    let question = Question { plan: &plan, ..question };
    let Some(level) = question.routine.level else { return read(&question.solve_at_least(floor, care)?) };

    let at_own_level = (level >= floor).then(|| question.solve_at_least(level, care));
    if let Some(Ok(farm)) = at_own_level.as_ref().filter(|farm| farm.as_ref().is_ok_and(|farm| farm.lacks.is_empty())) {
        return read(farm);
    }
    let growing = Routine { level: None, ..question.routine.clone() };
    match (at_own_level, Question { routine: &growing, ..question }.solve_at_least(level.max(floor), care)) {
        (Some(Ok(own)), later) if !later.as_ref().is_ok_and(|later| later.lacks.is_empty()) => read(&own),
        (_, later) => read(&Farm { question, ..later? }),
    }
}

impl Milestone {
    pub fn of(farm: &Farm, seed: Option<u64>) -> Result<Self, FarmError> {
        let care = if farm.question.plan.goals.len() > 1 { Care::Rough } else { Care::Full };
        let network = &farm.network;
        let times = seed.map(|seed| farm.simulate(seed, care)).transpose()?;
        let tries = farm.schedule.iter().flat_map(|schedule| &schedule.work.tries);
        let tried = network.activities.iter().zip(tries).filter(|(_, tries)| **tries > 0.0);
        let amounts = network.items.iter().zip(network.mean_goals()).zip(&network.stock);
        Ok(Self {
            level: farm.level,
            bill: farm.bill.clone(),
            soonest: farm.schedule.as_ref().map(|schedule| schedule.days),
            luck: times.map(|times| LuckyDays {
                chance: times.chance(),
                percentiles: [0.5, 0.9].map(|share| times.days(share)),
            }),
            actions: tried.map(|(activity, _)| activity.action).collect(),
            amounts: amounts.map(|((item, goal), stock)| (*item, goal, *stock)).collect(),
        })
    }

    /// In the network of all the goals.
    pub fn stage(&self, network: &Network) -> Stage {
        let mut demand: Vec<f64> = network.stock.iter().map(|held| -held).collect();
        for &(item, goal, stock) in &self.amounts {
            // A piece stands for a key only if it is traded in for this goal, and no later goal keeps it.
            if let Some(&slot) = network.slots.get(&item) {
                demand[slot] = goal - stock.min(network.stock[slot]);
            }
        }
        Stage { demand, level: self.level }
    }
}

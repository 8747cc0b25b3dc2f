//! One goal together with those before it, planned as if their order didn't matter.

use crate::engine::Bill;
use crate::engine::farm::loot::Loot;
use crate::engine::farm::network::Network;
use crate::engine::farm::programme::Stage;
use crate::engine::farm::{Action, Care, Farm, FarmError, Question, Routine};
use crate::model::{Item, Plan, Reuse, limits};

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

/// Solves for the first `goals` goals, at `level` or at the higher one that they need.
pub fn with_farm<T>(
    question: Question,
    loot: &Loot,
    goals: usize,
    level: u32,
    read: impl FnOnce(&Farm) -> Result<T, FarmError>,
) -> Result<T, FarmError> {
    let plan = Plan { goals: question.plan.goals[..goals].to_vec(), reuse: Reuse::InOrder, ..question.plan.clone() };
    let (in_all, question) = (question.plan.goals.len(), Question { plan: &plan, ..question });
    // The first goal's plan says what to do first, and that of all the goals is the answer. Others only give a date.
    let care = if goals <= 1 || goals == in_all { Care::Full } else { Care::Rough };
    let (growing, staying) = (at_level(question.routine, None), at_level(question.routine, Some(level)));
    let mut farm = Question { routine: &growing, ..question }.solve_at_least(level, care, loot)?;
    if farm.level > level
        && question.routine.level.is_some()
        && is_enough(Question { routine: &staying, ..question }, loot, level)
    {
        farm = Question { routine: &staying, ..question }.solve_at_least(level, care, loot)?;
    }
    let most = limits::ORDERED_GOALS.min(limits::GOALS_BY_SOURCES / farm.network.activities.len().max(1));
    if in_all > most.max(1) {
        return Err(FarmError::TooManyGoals);
    }
    read(&Farm { question, ..farm })
}

fn at_level(routine: &Routine, level: Option<u32>) -> Routine {
    Routine { level, ..routine.clone() }
}

/// Whether the level allows every step, and has a steady way to all that they take. Gambles don't count, since a
/// player would outgrow the level long before gambling up to its keys.
fn is_enough(question: Question, loot: &Loot, level: u32) -> bool {
    let routine = &Routine { gamble: false, ..question.routine.clone() };
    let farm = Question { routine, ..question }.solve_at_least(level, Care::Rough, loot);
    farm.is_ok_and(|farm| farm.lacks.is_empty() && farm.bill.min_level() <= level)
}

impl Milestone {
    pub fn of(farm: &Farm, seed: Option<u64>) -> Result<Self, FarmError> {
        // Only the first goal's date has to be steady.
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

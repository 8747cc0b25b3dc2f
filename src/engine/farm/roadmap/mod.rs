//! One plan for goals in order: what is missing, what to do now and today, and when each goal is done.

mod harvest;
mod margins;
mod milestone;
mod now;
mod order;
mod sequence;
mod steady_dates;
mod steps;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod today;

pub use harvest::Harvest;
use margins::Margins;
use milestone::Milestone;
use serde::{Deserialize, Serialize};

use super::linear::Unsolved;
use super::programme::{Stage, Work};
use super::schedule::Schedule;
use super::{Action, Farm, FarmError, Lack, Question};
use crate::engine::{Bill, Step};
use crate::model::{Goal, Item, Via};

#[derive(Clone, Debug, Default)]
pub struct Roadmap {
    pub goals: Vec<DatedGoal>,
    /// In whole steps, with what is missing in the grades that it will drop in.
    pub bill: Bill,
    /// What the bag already pays for, and delays no goal.
    pub now: Vec<Step>,
    /// Whole tries, in the order to do them.
    pub today: Vec<(Action, u64)>,
    /// Sources in the plan of which not even one try fits in a day's hours or caps.
    pub less_than_daily: Vec<Action>,
    /// Nothing where the only way is a stock that falls short on average.
    pub hours: Option<f64>,
    pub tries: Vec<(Via, f64)>,
    pub bottleneck: Vec<Item>,
    /// Of ever finishing every goal, if luck was simulated.
    pub chance: Option<f64>,
    /// What only luck with a finite stock can give.
    pub lacks: Vec<Lack>,
    /// What a step or a try consumes in an unknown amount.
    pub unknown: Vec<Item>,
    /// The level that the player is taken to have by the last goal.
    pub level: u32,
    /// False if a better choice among tools and loops may exist.
    pub is_proven: bool,
}

/// Each figure is missing where so many players never finish, and the percentiles also where luck was not simulated.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DatedGoal {
    pub goal: Goal,
    pub days: Option<f64>,
    pub days_p50: Option<f64>,
    pub days_p90: Option<f64>,
}

/// The plan from its start to the end of one stage.
struct Leg<'a> {
    milestone: &'a Milestone,
    work: Work,
    /// In whole steps.
    bill: Bill,
    /// Whether its goals take no time.
    is_immediate: bool,
}

impl<'a> Leg<'a> {
    fn after(earlier: &[Self], farm: &Farm, schedule: &Schedule, milestone: &'a Milestone) -> Result<Self, FarmError> {
        let (stage, before) = (earlier.len(), earlier.last().map_or(&[][..], |leg| &leg.bill.steps));
        let work = Work::of(&farm.network, &schedule.values, 0..=stage);
        let bill = steps::whole(farm, schedule, &work, &milestone.bill, before)
            .map_err(|too_large| FarmError::Bill(too_large.into()))?;
        Ok(Self {
            milestone,
            work,
            bill,
            is_immediate: milestone.soonest.is_some() && schedule.deadlines[stage] == 0.0,
        })
    }
}

impl Question<'_> {
    /// Takes the plan's goals in their order. Luck is simulated if there is a seed.
    pub fn roadmap(self, seed: Option<u64>) -> Result<Roadmap, FarmError> {
        let (mut milestones, mut level) = (Vec::new(), self.routine.level.unwrap_or(1));
        let loot = &self.loot();
        for goals in 1..self.plan.goals.len() {
            let milestone = milestone::with_farm(self, loot, goals, level, |farm| Milestone::of(farm, seed))?;
            level = milestone.level;
            milestones.push(milestone);
        }
        milestone::with_farm(self, loot, self.plan.goals.len(), level, |farm| {
            milestones.push(Milestone::of(farm, seed)?);
            Roadmap::of(farm, &milestones)
        })
    }
}

impl Roadmap {
    /// The days in which half of players have every goal.
    pub fn typical_days(&self) -> Option<f64> {
        self.goals.iter().try_fold(0.0, |latest: f64, goal| Some(latest.max(goal.days_p50?)))
    }

    /// The bottleneck as a player meets it. Where either a key or its finished piece will do, only the one that the
    /// plan counts on is missing.
    pub fn causes(&self) -> Vec<Item> {
        let missing = Vec::from_iter(self.bottleneck.iter().copied().filter(|item| self.bill.missing.count(*item) > 0));
        if missing.is_empty() { self.bottleneck.clone() } else { missing }
    }

    /// `farm` is that of all the goals, and so of the last milestone.
    fn of(farm: &Farm, milestones: &[Milestone]) -> Result<Self, FarmError> {
        let (network, question) = (&farm.network, farm.question);
        let schedule = staged(farm, milestones)?;
        let mut legs: Vec<Leg> = Vec::new();
        for milestone in milestones {
            legs.push(Leg::after(&legs, farm, &schedule, milestone)?);
        }
        let bill = legs[legs.len() - 1].bill.clone();

        let mut margins = Margins::new(network, &legs);
        let now = now::steps(farm, &legs, &mut margins).map_err(|too_large| FarmError::Bill(too_large.into()))?;
        let met = now::goals_met(&legs, &now.bag, &mut margins);
        let today = today::tries(farm, &legs, &now, margins);
        let unknown = bill.unknown().chain(farm.unknown_in_tries(&schedule.work)).collect();
        Ok(Self {
            goals: dated(&question.plan.goals, milestones, &schedule.deadlines, &met),
            now: now.steps,
            today,
            less_than_daily: today::less_than_daily(network, &schedule.work),
            hours: farm.schedule.as_ref().map(|_| schedule.hours),
            tries: farm.tries_in(&schedule.work),
            bottleneck: farm.bottleneck(),
            chance: milestones[milestones.len() - 1].luck.map(|luck| luck.chance),
            lacks: farm.lacks.clone(),
            unknown,
            level: farm.level,
            is_proven: schedule.is_proven,
            bill,
        })
    }
}

fn staged(farm: &Farm, milestones: &[Milestone]) -> Result<Schedule, FarmError> {
    if let (Some(schedule), [_]) = (&farm.schedule, milestones) {
        return Ok(schedule.clone());
    }
    // Where no plan is enough on average, the rest of the work is still worth planning.
    let mut stages: Vec<Stage> = milestones.iter().map(|milestone| milestone.stage(&farm.network)).collect();
    for (stage, _) in stages.iter_mut().zip(milestones).filter(|(_, milestone)| milestone.soonest.is_none()) {
        farm.lacks.iter().for_each(|lack| stage.demand[farm.network.slots[&lack.item]] = f64::NEG_INFINITY);
    }
    Schedule::in_order(&farm.network, &stages).map_err(|unsolved| match unsolved {
        Unsolved::TooManyBranches => FarmError::TooManyTools,
        Unsolved::Infeasible if !farm.lacks.is_empty() => FarmError::Lacks(farm.lacks.clone()),
        _ => FarmError::Unsound,
    })
}

/// With luck, a goal takes as long as it and those before it would in any order, plus what their order costs.
fn dated(goals: &[Goal], milestones: &[Milestone], deadlines: &[f64], met: &[bool]) -> Vec<DatedGoal> {
    let (mut is_planned, mut percentiles) = (true, [Some(0.0); 2]);
    let dated = |(stage, goal): (usize, &Goal)| {
        let Milestone { soonest, luck, .. } = milestones[stage];
        is_planned &= soonest.is_some();
        let delay = soonest.map_or(0.0, |soonest| (deadlines[stage] - soonest).max(0.0));
        for (position, latest) in percentiles.iter_mut().enumerate() {
            let own = luck.and_then(|luck| luck.percentiles[position]);
            *latest = latest.zip(own).map(|(before, own): (f64, f64)| before.max(own + delay));
        }
        let ([days_p50, days_p90], days) = if met[stage] {
            ([luck.map(|_| 0.0); 2], Some(0.0))
        } else {
            (percentiles, is_planned.then_some(deadlines[stage]))
        };
        DatedGoal { goal: *goal, days, days_p50, days_p90 }
    };
    goals.iter().enumerate().map(dated).collect()
}

//! How long some goals take: the fastest plan on average yields, and that plan played with real luck.

mod activity;
mod changes;
mod crowd;
mod dice;
pub(super) mod linear;
mod network;
mod player;
mod policy;
mod reach;
mod routine;
mod schedule;
mod shortage;
mod stride;
mod totals;

pub(super) use activity::Doing;
pub use changes::Change;
pub use crowd::Crowd;
use linear::Unsolved;
use network::Network;
pub use reach::Lack;
pub use routine::{Practice, Routine};
use schedule::{Programme, Schedule};

use super::{Bill, BillError, bill};
use crate::model::{Bag, GradeId, Item, Kind, Luck, Plan, Ruleset};

/// Refining that fails this many times as often as on average is as good as impossible.
const WORST_LUCK: f64 = 30.0;
pub const SECONDS_PER_HOUR: f64 = 3600.0;

#[derive(Clone, Debug, PartialEq)]
pub enum FarmError {
    Bill(BillError),
    /// The level that a step needs, and the player's.
    Level(u32, u32),
    Lacks(Vec<Lack>),
    /// For questions that can give no partial answer: the plan takes these in unknown amounts.
    Incomplete(Vec<Item>),
    /// More items and sources bear on the goals than a plan may have.
    TooWide,
    /// The solver found no plan that passes the check.
    Unsound,
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub rules: &'a Ruleset,
    /// Its starting grade and its luck play no part.
    pub plan: &'a Plan,
    pub bag: &'a Bag,
    pub routine: &'a Routine,
}

pub struct Farm<'a> {
    pub question: Question<'a>,
    pub level: u32,
    /// From the lowest grade, at average luck.
    pub bill: Bill,
    /// Nothing where the only way is a stock that falls short on average.
    pub schedule: Option<Schedule>,
    /// What only luck with a finite stock can give.
    pub lacks: Vec<Lack>,
    /// That stock.
    pub rests_on: Vec<(Item, u64)>,
    network: Network,
}

impl<'a> Question<'a> {
    pub fn solve(self) -> Result<Farm<'a>, FarmError> {
        let Self { rules, routine, .. } = self;
        let plan = Plan { from: GradeId(0), luck: Luck::Mean, ..self.plan.clone() };
        let bill = bill(rules, &plan, self.bag).map_err(FarmError::Bill)?;
        let goal_level = |item: Item| rules.recipe(item.plain()).map_or(1, |recipe| recipe.level);
        let least_level = plan.goals.iter().map(|goal| goal_level(goal.item)).fold(bill.min_level(), u32::max);
        let level = routine.level.unwrap_or(least_level);
        let network = self.network(&bill, routine, level)?;

        let lacking_at = |bad_luck: f64| reach::lacking(&network, network.goals_at(bad_luck));
        let lacking = lacking_at(WORST_LUCK);
        if level < bill.min_level() && !lacking_at(1.0).is_empty() {
            return Err(FarmError::Level(bill.min_level(), level));
        }
        let lack = |item: Item| Lack {
            item,
            is_piece: rules.catalogue.kind(item) == Kind::Gear,
            remedies: reach::remedies(self, level, item),
        };
        let lacks: Vec<Lack> = lacking.iter().map(|slot| lack(network.items[*slot])).collect();
        let rests_on = reach::stock_towards(&network, &lacking);
        let schedule = match Programme::new(&network).solve() {
            Ok(schedule) => Some(schedule),
            Err(_) if lacks.is_empty() => return Err(FarmError::Unsound),
            Err(_) if rests_on.is_empty() && !lacking_at(0.0).is_empty() => return Err(FarmError::Lacks(lacks)),
            Err(Unsolved::Unsound) => return Err(FarmError::Unsound),
            Err(Unsolved::Infeasible) => None,
        };
        Ok(Farm { question: self, level, bill, schedule, lacks, rests_on, network })
    }

    fn network(self, bill: &Bill, routine: &Routine, level: u32) -> Result<Network, FarmError> {
        Network::new(self.rules, self.plan, self.bag, bill, routine, level)
    }
}

impl Farm<'_> {
    /// The drops that hold the plan back.
    pub fn bottleneck(&self) -> Vec<Item> {
        let slots = self.schedule.iter().flat_map(|schedule| Programme::new(&self.network).bottleneck(schedule));
        slots.map(|slot| self.network.items[slot]).collect()
    }

    /// Fails if no simulated player finishes.
    pub fn simulate(&self, seed: u64) -> Result<Crowd, FarmError> {
        let crowd = Crowd::simulate(&self.network, self.schedule.as_ref(), !self.lacks.is_empty(), seed);
        match (crowd.chance() > 0.0, self.lacks.is_empty()) {
            (true, _) => Ok(crowd),
            (false, true) => Err(FarmError::Unsound),
            (false, false) => Err(FarmError::Lacks(self.lacks.clone())),
        }
    }
}

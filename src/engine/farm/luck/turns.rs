//! Which activities are worth trying for what a player lacks, and in what order they get the day.

use super::setting::{Guide, Setting};
use super::shortage::{prices, worth};

/// A planned activity keeps its place while it gives this share of what it takes, at the plan's prices.
const STILL_PAYS: f64 = 0.9;

/// All that a player's choices rest on, by slot.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Situation {
    pub is_wanted: Vec<bool>,
    /// Whether it is waited for hit by hit.
    pub is_rare: Vec<bool>,
    /// Whether the bag can spare it for the tries that take time.
    pub is_stocked: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    PlannedCapForKey,
    OtherCapForKey,
    PlannedCap,
    PlannedForRare,
    Planned,
    Spare,
}

impl Turn {
    /// The activities of such a turn share the day as they do in the plan. Others take all they can, the best first.
    pub fn is_planned(self) -> bool {
        !matches!(self, Self::OtherCapForKey | Self::Spare)
    }
}

pub struct Turns<'a> {
    pub guide: &'a Guide,
    /// With positions among the activities.
    pub order: Vec<(Turn, usize)>,
    /// By slot, what one more is worth by the plan, and what it is worth gathered on its own.
    pub planned_prices: Vec<f64>,
    pub own_prices: Vec<f64>,
}

impl<'a> Turns<'a> {
    pub fn new(setting: &'a Setting, situation: &Situation) -> Self {
        let (guide, is_wanted) = (setting.guide(&situation.is_wanted), &situation.is_wanted);
        let is_gathered_for_tries = |slot: usize| !situation.is_stocked[slot] && setting.crafting.mains[slot].is_none();
        let mut turns = Self {
            guide,
            order: Vec::new(),
            planned_prices: prices(setting, &guide.prices[..is_wanted.len()], is_wanted, &|_| true),
            own_prices: prices(setting, &setting.weights, is_wanted, &is_gathered_for_tries),
        };
        let for_keys = caps_for_keys(setting, guide, is_wanted);
        let mut ranked = Vec::new();
        for (position, activity) in setting.network.activities.iter().enumerate() {
            let value = worth(&turns.own_prices, &activity.yields) - worth(&turns.own_prices, &activity.upkeep);
            if let Some(turn) = turns.turn_of(position, value, for_keys.contains(&position), setting, situation) {
                let rank = (turn, -value / activity.effort());
                ranked.insert(ranked.partition_point(|(other, _)| *other <= rank), (rank, position));
            }
        }
        turns.order = ranked.into_iter().map(|((turn, _), position)| (turn, position)).collect();
        turns.keep_costs_for_the_plan(setting, situation);
        turns
    }

    fn turn_of(
        &self,
        position: usize,
        value: f64,
        is_for_key: bool,
        setting: &Setting,
        situation: &Situation,
    ) -> Option<Turn> {
        let (activity, guide) = (&setting.network.activities[position], self.guide);
        let is_planned = guide.tries[position] > 0.0;
        let gives = worth(&self.planned_prices, &activity.yields);
        let costs = worth(&guide.prices, &activity.cost) + worth(&guide.prices, &activity.upkeep);
        let takes = costs + activity.seconds * guide.price_of_a_second();
        if is_for_key {
            Some(if is_planned { Turn::PlannedCapForKey } else { Turn::OtherCapForKey })
        } else if is_planned && gives > 0.0 && gives >= STILL_PAYS * takes {
            Some(match activity.cap {
                Some(_) => Turn::PlannedCap,
                None if activity.yields.iter().any(|(slot, _)| situation.is_rare[*slot]) => Turn::PlannedForRare,
                None => Turn::Planned,
            })
        } else {
            // Outside the plan, a try that runs up a debt might cost more than it gives.
            let is_only_way =
                |(slot, _): &(usize, f64)| situation.is_wanted[*slot] && !comes_without_debt(setting, *slot);
            let may_owe =
                setting.terms[position].debts.is_empty() || is_planned && activity.yields.iter().any(is_only_way);
            (value > 0.0 && may_owe).then_some(Turn::Spare)
        }
    }

    /// Spare tries don't take a scarce cost from planned ones that may yet use it.
    fn keep_costs_for_the_plan(&mut self, setting: &Setting, situation: &Situation) {
        let mut is_kept = vec![false; situation.is_wanted.len()];
        self.order.retain(|&(turn, position)| {
            let mut paid = setting.terms[position].paid.iter().filter(|(slot, _)| self.guide.prices[*slot] > 0.0);
            if turn.is_planned() {
                paid.for_each(|(slot, _)| is_kept[*slot] = true);
                return true;
            }
            paid.all(|(slot, _)| !is_kept[*slot])
        });
    }
}

/// The capped sources to try first for the keys that are missing: those of the plan, and the best of all. None
/// counts that gives a key more slowly than a source with no cap does.
fn caps_for_keys(setting: &Setting, guide: &Guide, is_wanted: &[bool]) -> Vec<usize> {
    let (network, mut first) = (setting.network, Vec::new());
    for key in (0..is_wanted.len()).filter(|slot| is_wanted[*slot] && network.is_key(*slot)) {
        let activities = network.activities.iter().enumerate().filter(|(_, activity)| !activity.is_instant());
        let paces =
            activities.map(|(position, activity)| (position, activity, activity.yield_of(key) / activity.effort()));
        let paces: Vec<_> = paces.filter(|(.., pace)| *pace > 0.0).collect();
        let free = || paces.iter().filter(|(_, activity, _)| activity.cost.is_empty());
        let best = free().map(|(.., pace)| *pace).fold(0.0, f64::max);
        let uncapped =
            free().filter(|(_, activity, _)| activity.cap.is_none()).map(|(.., pace)| *pace).fold(0.0, f64::max);
        for (position, activity, pace) in paces.iter().filter(|(_, activity, _)| activity.cap.is_some()) {
            if *pace >= uncapped && (guide.tries[*position] > 0.0 || *pace == best && activity.cost.is_empty()) {
                first.push(*position);
            }
        }
    }
    first
}

/// Whether time alone gives the slot, or what it is made of.
fn comes_without_debt(setting: &Setting, slot: usize) -> bool {
    let mut free = setting.network.activities.iter().filter(|activity| activity.cost.is_empty());
    setting.crafting.mains[slot].is_some() || free.any(|activity| activity.yield_of(slot) > 0.0)
}

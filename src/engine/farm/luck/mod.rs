//! A plan played by many players with real luck. `docs/maths.md` states in words how they play.

mod clock;
mod day;
mod hits;
mod planner;
mod player;
mod setting;
mod shortage;
mod total;

use player::Player;
use setting::Setting;

use super::network::Network;
use super::{Care, Farm, FarmError};
use crate::model::{Item, order};

const TRIAL_PLAYERS: u32 = 16;
const TRACED_PLAYERS: u32 = 128;
/// A rough figure makes do with this many, if the slowest takes no more than `NARROW` times as long as the quickest.
const FEW_PLAYERS: u32 = 32;
const NARROW: f64 = 1.2;
const USUAL_PLAYERS: usize = 1024;
/// A network with few slots and activities has this many players over their number, since more cost little.
const PLAYERS_BY_WIDTH: usize = 1 << 15;
const MOST_PLAYERS: usize = 1 << 15;
/// The plans that players may make, times the slots and activities of each.
const MOST_WORK: usize = 1_500_000;
/// The share of players who may meet a limit of the simulation. They count as the slowest.
const MOST_LOST: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct FinishTimes {
    /// Each player's days, sorted; infinite for those who never finish.
    days: Vec<f64>,
}

impl FinishTimes {
    /// Of ever finishing.
    pub fn chance(&self) -> f64 {
        self.days.partition_point(|days| days.is_finite()) as f64 / self.days.len() as f64
    }

    /// Of finishing on the bag alone.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn chance_at_once(&self) -> f64 {
        self.days.partition_point(|days| *days == 0.0) as f64 / self.days.len() as f64
    }

    /// The days within which this share of the players finish, if so many ever do.
    pub fn days(&self, share: f64) -> Option<f64> {
        Some(at(&self.days, share)).filter(|days| days.is_finite())
    }
}

impl Farm<'_> {
    /// Fails if no simulated player finishes.
    pub fn simulate(&self, seed: u64, care: Care) -> Result<FinishTimes, FarmError> {
        let mut days = self.with_player(seed, |player| self.play(player, care));
        // Where nothing can run out, a player who never finishes has met a limit of the simulation.
        let is_lost = |days: &f64| days.is_nan() || days.is_infinite() && self.lacks.is_empty();
        if days.iter().filter(|days| is_lost(days)).count() as f64 > MOST_LOST * days.len() as f64 {
            return Err(FarmError::Unsound);
        }
        let slowest = days.iter().copied().filter(|days| days.is_finite()).fold(0.0, f64::max);
        days.iter_mut().filter(|days| is_lost(days)).for_each(|days| *days = slowest);
        order::sort_by(&mut days, f64::total_cmp);
        if days[0].is_finite() { Ok(FinishTimes { days }) } else { Err(FarmError::Lacks(self.lacks.clone())) }
    }

    /// Each player's days, or NaN where the simulation can't tell. Their number doubles until it is enough.
    fn play(&self, player: &mut Player, care: Care) -> Vec<f64> {
        let (players, most_work) = self.effort(care);
        let mut days: Vec<f64> = Vec::new();
        loop {
            let numbers = days.len() as u32..FEW_PLAYERS.max(2 * days.len() as u32);
            days.extend(numbers.map(|number| player.play(number).unwrap_or(f64::NAN)));
            let is_costly = days.len() >= 4 * FEW_PLAYERS as usize && 2 * player.plans_made * self.width() > most_work;
            if days.len() >= players || is_costly || care == Care::Rough && self.lacks.is_empty() && is_narrow(&days) {
                return days;
            }
        }
    }

    /// For each item that is gathered, the median day after which more of it would not have helped.
    pub fn completed(&self, seed: u64) -> Vec<(Item, f64)> {
        let traces: Vec<Vec<f64>> =
            self.with_player(seed, |player| (0..TRACED_PLAYERS).filter_map(|number| player.trace(number)).collect());
        if traces.is_empty() {
            return Vec::new();
        }
        let median = |slot: usize| {
            let mut days: Vec<f64> = traces.iter().map(|trace| trace[slot]).collect();
            order::sort_by(&mut days, f64::total_cmp);
            (self.network.items[slot], at(&days, 0.5))
        };
        resources(&self.network).into_iter().map(median).collect()
    }

    fn width(&self) -> usize {
        (self.network.items.len() + self.network.activities.len()).max(1)
    }

    /// The players wanted, and the most work. The bag has no say in these, short of making failure possible, so
    /// that a fuller bag meets the same luck.
    fn effort(&self, care: Care) -> (usize, usize) {
        let usual = 1 << (PLAYERS_BY_WIDTH / self.width()).max(USUAL_PLAYERS).ilog2();
        let is_simple = matches!(self.question.plan.goals[..], [goal] if goal.count == 1 && goal.item.refinement == 0);
        let (players, work) = match care {
            _ if !self.lacks.is_empty() => (usual * 16, MOST_WORK * 4),
            Care::Rough => (usual / 4, MOST_WORK / 16),
            Care::Full if is_simple => (usual, MOST_WORK),
            Care::Full => (usual * 4, MOST_WORK),
        };
        (players.min(MOST_PLAYERS), work)
    }

    /// Of the ways of crafting, the player takes that with which a few others finish most often, and then soonest.
    fn with_player<T>(&self, seed: u64, play: impl FnOnce(&mut Player) -> T) -> T {
        let settings: Vec<Setting> =
            self.craftings.iter().map(|crafting| Setting::new(&self.network, crafting)).collect();
        if let [only] = &settings[..] {
            return play(&mut Player::new(only, seed));
        }
        let trial = |setting: &Setting| {
            let mut player = Player::new(setting, seed);
            let played = (0..TRIAL_PLAYERS).filter_map(|number| player.play(number)).filter(|days| days.is_finite());
            played.fold((TRIAL_PLAYERS, 0.0), |(failed, sum), days| (failed - 1, sum + days))
        };
        let trials: Vec<(u32, f64)> = settings.iter().map(trial).collect();
        let best = (0..trials.len()).fold(0, |best, other| if trials[other] < trials[best] { other } else { best });
        play(&mut Player::new(&settings[best], seed))
    }
}

fn is_narrow(days: &[f64]) -> bool {
    let least = days.iter().copied().fold(f64::INFINITY, f64::min);
    days.iter().all(|days| *days <= least * NARROW)
}

fn at(sorted: &[f64], share: f64) -> f64 {
    sorted[((share * sorted.len() as f64).ceil() as usize).clamp(1, sorted.len()) - 1]
}

/// The slots that something gives. A material counts once, in the highest grade given.
fn resources(network: &Network) -> Vec<usize> {
    let supplied: Vec<usize> = (0..network.items.len()).filter(|slot| network.is_supplied(*slot)).collect();
    let is_outranked = |slot: usize| {
        let is_higher = |other: &usize| network.items[*other].base == network.items[slot].base && *other < slot;
        !network.is_key(slot) && supplied.iter().any(is_higher)
    };
    supplied.iter().copied().filter(|slot| !is_outranked(*slot)).collect()
}

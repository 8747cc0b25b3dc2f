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
use crate::model::Item;

const TRIAL_PLAYERS: u32 = 16;
const TRACED_PLAYERS: u32 = 128;
/// A rough figure makes do with this many, if the slowest takes no more than `NARROW` times as long as the quickest.
const FEW_PLAYERS: u32 = 32;
const NARROW: f64 = 1.2;
/// Players times the slots and activities that each goes through, and the bounds on the players.
const WORK: usize = 1 << 15;
const PLAYERS: (u32, u32) = (1024, 32_768);
/// Past this many slots and activities, the least number of players falls too.
const WIDE: usize = 128;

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
        let (players, may_fail) = (self.players(care), !self.lacks.is_empty());
        let (mut days, mut played) = (Vec::new(), 0);
        self.with_player(seed, |player| {
            while played < players {
                // Where nothing can run out, a player who never finishes has met a limit of the simulation.
                days.extend(player.play(played).filter(|days| may_fail || days.is_finite()));
                played += 1;
                if care == Care::Rough && !may_fail && played == FEW_PLAYERS && is_narrow(&days) {
                    break;
                }
            }
        });
        days.sort_unstable_by(f64::total_cmp);
        match days.first() {
            Some(least) if least.is_finite() && days.len() * 2 > played as usize => Ok(FinishTimes { days }),
            _ if may_fail => Err(FarmError::Lacks(self.lacks.clone())),
            _ => Err(FarmError::Unsound),
        }
    }

    /// For each item that is gathered, the median day after which more of it would not have helped.
    pub fn completed(&self, seed: u64) -> Vec<(Item, f64)> {
        let traces: Vec<Vec<f64>> =
            self.with_player(seed, |player| (0..TRACED_PLAYERS).filter_map(|number| player.trace(number)).collect());
        let median = |slot: usize| {
            let mut days: Vec<f64> = traces.iter().map(|trace| trace[slot]).collect();
            days.sort_unstable_by(f64::total_cmp);
            (self.network.items[slot], at(&days, 0.5))
        };
        resources(&self.network).into_iter().filter(|_| !traces.is_empty()).map(median).collect()
    }

    /// The bag has no say in this, short of making failure possible, so that a fuller bag meets the same luck.
    fn players(&self, care: Care) -> u32 {
        let width = self.network.items.len() + self.network.activities.len();
        let least = PLAYERS.0 as usize * WIDE / width.max(WIDE);
        let usual = 1 << (WORK / width.max(1)).max(least).ilog2();
        let is_simple = matches!(self.question.plan.goals[..], [goal] if goal.count == 1 && goal.item.refinement == 0);
        let players = match care {
            Care::Rough if self.lacks.is_empty() => usual / 4,
            _ if !self.lacks.is_empty() => usual * 16,
            _ if is_simple => usual,
            _ => usual * 4,
        };
        PLAYERS.1.min(players)
    }

    /// Of the ways of crafting, the player takes that with which a few others finish most often, and then soonest.
    fn with_player<T>(&self, seed: u64, play: impl FnOnce(&mut Player) -> T) -> T {
        let settings: Vec<Setting> =
            self.craftings.iter().map(|crafting| Setting::new(&self.network, crafting)).collect();
        let trial = |setting: &Setting| {
            let mut player = Player::new(setting, seed);
            let played = (0..TRIAL_PLAYERS).filter_map(|number| player.play(number)).filter(|days| days.is_finite());
            played.fold((TRIAL_PLAYERS, 0.0), |(failed, sum), days| (failed - 1, sum + days))
        };
        let trials: Vec<(u32, f64)> = settings.iter().filter(|_| settings.len() > 1).map(trial).collect();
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

//! Many simulated players, and the figures that sum them up.

use super::crafting::Crafting;
use super::network::Network;
use super::player::Player;
use super::schedule::Schedule;
use crate::model::Item;

const TRIAL_PLAYERS: usize = 16;
const FIRST_PLAYERS: usize = 256;
const MOST_PLAYERS: usize = 32_768;
/// Batches, each weighted by the size of the network, after which no more players start.
const MOST_WORK: u64 = 6_000_000;
/// Playing stops once one standard error of each percentile is within this share of it.
const PRECISION: f64 = 0.004;

#[derive(Clone, Debug)]
pub struct Crowd {
    /// Each player's days, sorted; infinite for those who never finish.
    days: Vec<f64>,
    /// For each item that is gathered, the median day on which those who finish had enough of it.
    pub completed: Vec<(Item, f64)>,
}

impl Crowd {
    /// With `may_fail`, even a crowd whose days agree plays on, to measure the chance.
    pub fn simulate(
        network: &Network,
        craftings: &[Crafting],
        schedule: Option<&Schedule>,
        may_fail: bool,
        seed: u64,
    ) -> Self {
        let mut player = Player::new(network, quickest(network, craftings, schedule, seed), schedule, seed);
        let resources = resources(network);
        let (mut crowd, mut completed) =
            (Self { days: Vec::new(), completed: Vec::new() }, vec![Vec::new(); resources.len()]);
        let width = (network.items.len()
            + network.activities.iter().map(|activity| activity.yields.len()).sum::<usize>())
            as u64;
        while crowd.days.len() < MOST_PLAYERS && player.batches * width.max(1) < MOST_WORK {
            let days = player.play();
            crowd.days.push(days.unwrap_or(f64::INFINITY));
            if let Some(days) = days {
                completed
                    .iter_mut()
                    .zip(&resources)
                    .for_each(|(all, slot)| all.push(player.completed[*slot].min(days)));
            }
            if crowd.days.len() >= FIRST_PLAYERS && crowd.days.len().is_power_of_two() && !may_fail {
                crowd.days.sort_unstable_by(f64::total_cmp);
                if crowd.is_precise() {
                    break;
                }
            }
        }
        crowd.days.sort_unstable_by(f64::total_cmp);
        for (mut days, slot) in completed.into_iter().zip(resources).filter(|(days, _)| !days.is_empty()) {
            days.sort_unstable_by(f64::total_cmp);
            crowd.completed.push((network.items[slot], at(&days, 0.5)));
        }
        crowd
    }

    fn is_precise(&self) -> bool {
        [0.5_f64, 0.9].into_iter().all(|share| {
            let error = (share * (1.0 - share) / self.days.len() as f64).sqrt();
            at(&self.days, share + error) - at(&self.days, share - error) <= 2.0 * PRECISION * at(&self.days, share)
        })
    }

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

/// The way of crafting with which a few trial players finish most often, and then soonest.
fn quickest<'a>(network: &Network, craftings: &'a [Crafting], schedule: Option<&Schedule>, seed: u64) -> &'a Crafting {
    if let [only] = craftings {
        return only;
    }
    let trial = |crafting: &'a Crafting| {
        let mut player = Player::new(network, crafting, schedule, seed);
        let finished: Vec<f64> = (0..TRIAL_PLAYERS).filter_map(|_| player.play()).collect();
        (TRIAL_PLAYERS - finished.len(), finished.iter().sum::<f64>(), crafting)
    };
    let best = craftings.iter().map(trial).min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    best.map_or(&craftings[0], |(.., crafting)| crafting)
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

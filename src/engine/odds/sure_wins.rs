//! A gamble of which every so many always wins.

use rand::RngExt;

use super::Random;
use crate::model::{Habits, Recipe, Via};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SureWins {
    every: u64,
    /// The gambles made before the first one here.
    counted: u64,
    /// The chance of winning any other gamble.
    by_luck: f64,
}

impl SureWins {
    pub fn of(gamble: &Recipe, habits: &Habits) -> Option<Self> {
        let (every, via) = (gamble.sure_every?, Via::Gamble(gamble.cost.inputs[0].0.grade?));
        Some(Self { every, counted: habits.counted_toward_pity(via) % every, by_luck: gamble.chance_of_any() })
    }

    /// How many of the first so many gambles are sure.
    pub fn among(self, gambles: u64) -> u64 {
        self.counted.saturating_add(gambles) / self.every
    }

    pub fn long_run_chance(self) -> f64 {
        self.by_luck + (1.0 - self.by_luck) / self.every as f64
    }

    /// The next gamble after `made` that is of use only because it is sure, where any is by luck with this chance.
    pub fn next_of_use(self, made: u64, useful: f64, random: &mut Random) -> u64 {
        let extra = (useful / self.by_luck - useful) / (1.0 - useful);
        if extra.is_nan() || extra <= 0.0 {
            return u64::MAX;
        }
        let misses = (1.0 - random.random::<f64>()).ln() / (-extra.min(1.0)).ln_1p();
        (self.among(made) + 1).saturating_add(misses as u64).saturating_mul(self.every) - self.counted
    }
}

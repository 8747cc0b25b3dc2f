//! The luck of one simulated player after another.

use rand::{RngExt, SeedableRng};
use rand_distr::{Binomial, Distribution, StandardNormal};

use super::activity::Drop;
use crate::engine::odds::{Random, draw_amount};

/// Steps of the golden ratio and of the roots of primes spread evenly over the unit interval,
/// whatever the number of players.
const STRIDES: [f64; 10] = [1.25, 2.0, 3.0, 7.0, 11.0, 13.0, 17.0, 19.0, 23.0, 29.0];
/// From this many hits a total is as good as normal.
const MANY: f64 = 30.0;
const LONGEST_WALK: f64 = 500.0;

pub struct Dice {
    pub random: Random,
    /// The player's first shares.
    spread: [f64; STRIDES.len()],
    shares_drawn: usize,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        Self { spread: STRIDES.map(|_| random.random()), random, shares_drawn: 0 }
    }

    pub fn next_player(&mut self) {
        self.shares_drawn = 0;
        for (position, (share, square)) in self.spread.iter_mut().zip(STRIDES).enumerate() {
            *share = (*share + square.sqrt() + if position == 0 { 0.5 } else { 0.0 }).fract();
        }
    }

    /// A player's first few of these are dealt evenly across the players, since they decide most of the spread.
    fn share(&mut self) -> f64 {
        self.shares_drawn += 1;
        self.spread.get(self.shares_drawn - 1).copied().unwrap_or_else(|| self.random.random())
    }

    pub fn happens(&mut self, chance: f64) -> bool {
        chance >= 1.0 || self.random.random::<f64>() < chance
    }

    /// An exponential wait with a mean of one.
    pub fn wait(&mut self) -> f64 {
        -(-self.share()).ln_1p()
    }

    /// The tries that it takes to succeed this many times.
    pub fn tries_for(&mut self, successes: f64, chance: f64) -> f64 {
        if chance >= 1.0 {
            return successes;
        }
        // From one share, by walking up the distribution, where that is a short walk.
        let mut exactly = chance.powf(successes);
        if successes / chance < LONGEST_WALK && exactly.is_normal() {
            let (mut left, mut tries) = (self.share() - exactly, successes);
            while left > 0.0 && exactly.is_normal() {
                exactly *= (1.0 - chance) * tries / (tries + 1.0 - successes);
                (left, tries) = (left - exactly, tries + 1.0);
            }
            return tries;
        }
        if successes < MANY {
            return (0..successes as u32).map(|_| (self.wait() / -(-chance).ln_1p()).floor() + 1.0).sum();
        }
        let deviation = (successes * (1.0 - chance)).sqrt() / chance;
        let skew = (2.0 - chance) / (deviation * chance);
        self.nearly_normal(successes / chance, deviation, skew).max(successes)
    }

    /// What a drop comes to over a whole number of tries.
    pub fn total(&mut self, tries: f64, drop: &Drop<usize>) -> f64 {
        let (tries, size, size_variance) = (tries * drop.rolls, drop.amount.mean, drop.amount.variance);
        let (expected, misses) = (tries * drop.chance, 1.0 - drop.chance);
        if expected >= MANY {
            let deviation = (expected * (size_variance + misses * size * size)).sqrt();
            return self.nearly_normal(expected * size, deviation, misses * (misses - drop.chance) / expected.sqrt());
        }
        let hits = Binomial::new(tries as u64, drop.chance.min(1.0)).map_or(0, |hits| hits.sample(&mut self.random));
        (0..hits).map(|_| draw_amount(&drop.amount, &mut self.random) as f64).sum()
    }

    fn nearly_normal(&mut self, mean: f64, deviation: f64, skew: f64) -> f64 {
        let normal: f64 = StandardNormal.sample(&mut self.random);
        (mean + deviation * (normal + skew * (normal * normal - 1.0) / 6.0)).round().max(0.0)
    }
}

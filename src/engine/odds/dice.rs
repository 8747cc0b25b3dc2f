//! The luck of each player. Every draw that matters much has a place of its own, at which the players' shares are
//! spread evenly. So few players stand for many, and each meets the same luck whatever is in the bag.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub type Random = Xoshiro256PlusPlus;

/// Past this many tries on average, a wait for many successes is taken from a smooth curve.
const LONGEST_WALK: f64 = 500.0;

pub struct Dice {
    seed: u32,
    player: u32,
    /// For what has no place: which items a hit gives, and how many.
    pub random: Random,
}

impl Dice {
    /// Players are numbered from 0 to 65,535.
    pub fn new(seed: u64, player: u32) -> Self {
        Self { seed: seed as u32, player, random: Random::seed_from_u64(seed << 32 | u64::from(player)) }
    }

    /// Between 0 and 1, and never either.
    pub fn share(&self, place: usize) -> f64 {
        let (round, place) = (place as u32 / sobol_burley::NUM_DIMENSIONS, place as u32 % sobol_burley::NUM_DIMENSIONS);
        f64::from(sobol_burley::sample(self.player, place, self.seed.wrapping_add(round))) + 1e-9
    }

    /// An exponential wait with a mean of one.
    pub fn wait(&self, place: usize) -> f64 {
        -(-self.share(place)).ln_1p()
    }

    /// The tries that it takes to succeed this many times.
    pub fn tries_for(&self, successes: f64, chance: f64, place: usize) -> f64 {
        if chance >= 1.0 || successes == 0.0 {
            return successes;
        }
        if successes == 1.0 {
            return (self.wait(place) / -(-chance).ln_1p()).ceil();
        }
        let (share, mut exactly) = (self.share(place), chance.powf(successes));
        if successes / chance < LONGEST_WALK && exactly.is_normal() {
            let (mut left, mut tries) = (share - exactly, successes);
            while left > 0.0 && exactly.is_normal() {
                exactly *= (1.0 - chance) * tries / (tries + 1.0 - successes);
                (left, tries) = (left - exactly, tries + 1.0);
            }
            return tries;
        }
        // The failures are nearly a gamma, whose cube root is nearly normal.
        let failures = successes * (1.0 - chance) / chance;
        let spread = 1.0 / (9.0 * successes * (1.0 - chance));
        successes + (failures * (1.0 - spread + normal_at(share) * spread.sqrt()).powi(3)).round().max(0.0)
    }
}

/// The deviations from the mean below which this share of a normal distribution lies, by Tukey's curve.
pub fn normal_at(share: f64) -> f64 {
    4.91 * (share.powf(0.14) - (1.0 - share).powf(0.14))
}

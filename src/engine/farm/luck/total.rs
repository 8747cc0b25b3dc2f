//! What many drops of one item come to, for a player whose luck with it stays the same.
//!
//! The share of players who have enough by some day is then what it would be if each drop were rolled.

use crate::engine::farm::loot::Drop;
use crate::engine::odds::normal_at;

/// With less hazard than this, having nothing yet is likely enough to count apart.
const SURELY_SOME: f64 = 8.0;

/// Figures that add up over independent drops.
#[derive(Clone, Copy, Debug, Default)]
pub struct Total {
    pub mean: f64,
    variance: f64,
    /// The third moment about the mean.
    lopsidedness: f64,
    /// The chance of nothing at all is `exp(-hazard)`.
    hazard: f64,
}

/// Where one player stands among all.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    share: f64,
    deviations: f64,
}

impl Standing {
    pub fn new(share: f64) -> Self {
        Self { share, deviations: normal_at(share) }
    }
}

impl Total {
    /// Of one try. The amount of a drop is taken to be as likely above its mean as below.
    pub fn of(drop: &Drop<usize>) -> Self {
        let (chance, size, spread) = (drop.chance.min(1.0), drop.amount.mean, drop.amount.variance);
        let powers = [size, spread + size * size, size * (3.0 * spread + size * size)].map(|power| chance * power);
        let mut total = Self::default();
        total.add(Self { hazard: (-(-chance).ln_1p()).min(2.0 * SURELY_SOME), ..Self::of_powers(powers) }, drop.rolls);
        Self { mean: drop.mean(), ..total }
    }

    /// From the means of the first three powers.
    fn of_powers([mean, square, cube]: [f64; 3]) -> Self {
        let variance = (square - mean * mean).max(0.0);
        Self { mean, variance, lopsidedness: cube - mean * (3.0 * variance + mean * mean), hazard: 0.0 }
    }

    pub fn add(&mut self, each: Self, times: f64) {
        self.mean += each.mean * times;
        self.variance += each.variance * times;
        self.lopsidedness += each.lopsidedness * times;
        self.hazard += each.hazard * times;
    }

    pub fn amount_for(&self, standing: Standing) -> f64 {
        if self.hazard >= SURELY_SOME {
            return self.at(standing.deviations);
        }
        let any = -(-self.hazard).exp_m1();
        if 1.0 - standing.share >= any {
            return 0.0;
        }
        let Self { mean, variance, lopsidedness, .. } = *self;
        let powers = [mean, variance + mean * mean, lopsidedness + mean * (3.0 * variance + mean * mean)];
        let given_any = Self::of_powers(powers.map(|power| power / any));
        given_any.at(normal_at(1.0 - (1.0 - standing.share) / any)).max(1.0)
    }

    /// A normal curve, bent to lean as the total does.
    fn at(&self, deviations: f64) -> f64 {
        if self.variance <= self.mean * self.mean * 1e-14 {
            return self.mean.round();
        }
        let deviation = self.variance.sqrt();
        let lean = self.lopsidedness / (6.0 * self.variance * deviation);
        // Past this the bend would turn the curve back.
        let deviations = if deviations * lean < -0.5 { -0.5 / lean } else { deviations };
        (self.mean + deviation * (deviations + lean * (deviations * deviations - 1.0))).round().max(0.0)
    }
}

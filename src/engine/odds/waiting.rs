//! The exact distribution of the tries needed to collect something.

use super::{OddsError, Spread};
use crate::model::{Item, Luck, limits};

/// Terms this small against the largest cannot change a sum of floats.
pub const NEGLIGIBLE: f64 = 1e-25;
/// Lets a chance that is exactly on a percentile reach it despite rounding.
pub const SLACK: f64 = 1e-12;

/// Why there is no number of tries to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Never {
    NoChance,
    TooLong,
    TooInvolved,
}

impl Never {
    pub fn of(self, item: Item) -> OddsError {
        match self {
            Self::NoChance => OddsError::Unreachable(item),
            Self::TooLong => OddsError::TooLarge(item),
            Self::TooInvolved => OddsError::TooInvolved(item),
        }
    }
}

/// Tries hit independently with one chance, and some number of hits is enough.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    hit: f64,
    /// Fewer hits than this are never enough.
    fewest: u64,
    /// The chance that `fewest + n` hits are enough; past the end they always are.
    enough: Vec<f64>,
}

impl Waiting {
    /// The wait for nothing.
    pub const NONE: Self = Self { hit: 1.0, fewest: 0, enough: Vec::new() };

    pub fn for_hits(hit: f64, count: u64) -> Result<Self, Never> {
        Self { hit: hit.min(1.0), fewest: count, enough: Vec::new() }.checked()
    }

    /// After some first tries, which are not counted. They come as a chance and how many have it.
    pub fn for_hits_after(first: impl Iterator<Item = (f64, u64)>, hit: f64, count: u64) -> Result<Self, Never> {
        // The chance of each number of hits still needed, from `fewest` up.
        let (mut fewest, mut needed) = (count, vec![1.0]);
        for (chance, tries) in first {
            let (least, misses) = binomial(tries, 1.0 - chance);
            let mut sums = vec![0.0; needed.len() + misses.len() - 1];
            for (offset, share) in misses.iter().enumerate() {
                sums[offset..].iter_mut().zip(&needed).for_each(|(sum, before)| *sum += share * before);
            }
            (fewest, needed) = (fewest + least - tries, sums);
        }
        let mut so_far = 0.0;
        let enough = needed[..needed.len() - 1].iter().map(|chance| {
            so_far += chance;
            so_far
        });
        Self { hit: hit.min(1.0), fewest, enough: enough.collect() }.checked()
    }

    /// `amounts[n]` is the chance that a try gives `n`, the last standing for any more too.
    pub fn for_total(amounts: &[f64], total: u64) -> Result<Self, Never> {
        let hit: f64 = amounts.iter().skip(1).sum();
        let sizes: Vec<(usize, f64)> =
            amounts.iter().copied().enumerate().skip(1).filter(|size| size.1 > 0.0).collect();
        if sizes.len() <= 1 {
            return Self::for_hits(hit, total.div_ceil(sizes.first().map_or(1, |size| size.0 as u64)));
        }
        // The chance of each sum from `lowest` up that is still short of the total, after each hit.
        let (mut short, mut lowest, mut enough) = (vec![1.0], 0, vec![0.0]);
        while !short.is_empty() {
            let mut next = vec![0.0; (short.len() + amounts.len()).min(total as usize - lowest)];
            for &(size, chance) in &sizes {
                next.iter_mut().skip(size).zip(&short).for_each(|(sum, before)| *sum += before * chance / hit);
            }
            enough.push((1.0 - next.iter().sum::<f64>()).max(0.0));
            let end = next.iter().rposition(|chance| *chance > NEGLIGIBLE).map_or(0, |last| last + 1);
            let start = next[..end].iter().position(|chance| *chance > NEGLIGIBLE).unwrap_or(0);
            (short, lowest) = (next[start..end].to_vec(), lowest + start);
        }
        let fewest = total.div_ceil(amounts.len() as u64 - 1);
        Self { hit: hit.min(1.0), fewest, enough: enough.into_iter().skip(fewest as usize).collect() }.checked()
    }

    /// `chances[n]` is that of having enough within `n` tries.
    pub fn from_chances(chances: Vec<f64>) -> Self {
        let fewest = chances.iter().take_while(|chance| **chance < SLACK / 100.0).count();
        Self { hit: 1.0, fewest: fewest as u64, enough: chances[fewest..chances.len() - 1].to_vec() }
    }

    fn checked(self) -> Result<Self, Never> {
        // No percentile that is asked for lies further out than five times the mean.
        match self.hit > 0.0 {
            false => Err(Never::NoChance),
            true if self.mean() * 5.0 > limits::TOTAL as f64 => Err(Never::TooLong),
            true => Ok(self),
        }
    }

    pub fn mean(&self) -> f64 {
        (self.fewest as f64 + self.enough.iter().map(|enough| 1.0 - enough).sum::<f64>()) / self.hit
    }

    fn is_enough(&self, hits: u64) -> f64 {
        hits.checked_sub(self.fewest).map_or(0.0, |extra| {
            usize::try_from(extra).ok().and_then(|n| self.enough.get(n)).map_or(1.0, |chance| *chance)
        })
    }

    /// The chance of having enough within `tries`.
    ///
    /// It walks the binomial distribution outward from its peak, in weights relative to that peak.
    /// Nothing underflows, and the work grows only with the square root of the hits.
    pub fn chance(&self, tries: u64) -> f64 {
        let (n, expected) = (tries as f64, tries as f64 * self.hit);
        let margin = 12.0 * expected.sqrt() + 60.0;
        if self.hit == 1.0 || expected - margin > (self.fewest + self.enough.len() as u64) as f64 {
            return self.is_enough(tries);
        }
        let ratio = self.hit / (1.0 - self.hit);
        let peak = (expected.round() as u64).min(tries);
        let (mut all, mut enough) = (1.0, self.is_enough(peak));
        let (mut hits, mut weight) = (peak, 1.0);
        while hits < tries && weight > NEGLIGIBLE {
            weight *= (n - hits as f64) / (hits + 1) as f64 * ratio;
            hits += 1;
            (all, enough) = (all + weight, enough + weight * self.is_enough(hits));
        }
        (hits, weight) = (peak, 1.0);
        while hits > 0 && weight > NEGLIGIBLE {
            hits -= 1;
            weight *= (hits + 1) as f64 / ((n - hits as f64) * ratio);
            (all, enough) = (all + weight, enough + weight * self.is_enough(hits));
        }
        enough / all
    }

    /// The chance for people to read: it is 0 or 1 only where that is so, and not by rounding.
    pub fn shown_chance(&self, tries: u64) -> f64 {
        if tries < self.fewest || self.hit == 1.0 || self.fewest == 0 {
            self.chance(tries)
        } else {
            self.chance(tries).clamp(f64::EPSILON, 1.0 - f64::EPSILON)
        }
    }

    /// The fewest tries that have this chance.
    pub fn percentile(&self, share: f64) -> u64 {
        let reaches = |tries: u64| self.chance(tries) >= share - SLACK;
        let (mut low, mut high) = (self.fewest, self.mean().ceil() as u64);
        while !reaches(high) {
            (low, high) = (high + 1, high * 2 + 1);
        }
        while low < high {
            let middle = low.midpoint(high);
            if reaches(middle) { high = middle } else { low = middle + 1 }
        }
        high
    }

    pub fn at(&self, luck: Luck) -> u64 {
        luck.share().map_or_else(|| rounded_up(self.mean()), |share| self.percentile(share))
    }

    pub fn spread(&self) -> Spread {
        Spread { mean: self.mean(), percentiles: Luck::PERCENTILES.map(|(_, share)| self.percentile(share)) }
    }
}

/// The fewest hits that are not negligible, and the chance of each number from there up.
fn binomial(tries: u64, chance: f64) -> (u64, Vec<f64>) {
    let ratio = |hits: u64| (tries - hits) as f64 / (hits + 1) as f64 * chance / (1.0 - chance);
    let peak = (tries as f64 * chance).round() as u64;
    let (mut least, mut weights) = (peak, vec![1.0]);
    while least > 0 && weights[weights.len() - 1] > NEGLIGIBLE {
        least -= 1;
        weights.push(weights[weights.len() - 1] / ratio(least));
    }
    weights.reverse();
    for hits in peak..tries {
        match weights[weights.len() - 1] * ratio(hits) {
            weight if weight > NEGLIGIBLE => weights.push(weight),
            _ => break,
        }
    }
    let all: f64 = weights.iter().sum();
    (least, weights.into_iter().map(|weight| weight / all).collect())
}

/// A mean that is whole but for rounding error stays whole.
pub fn rounded_up(mean: f64) -> u64 {
    (mean * (1.0 - 1e-14)).ceil() as u64
}

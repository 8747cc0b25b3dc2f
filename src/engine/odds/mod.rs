//! How many tries luck takes.

mod attempts;
mod cascade;
mod drops;
mod pity;
mod refine;
mod routes;
mod simulate;
mod stake;
#[cfg(test)]
mod tests;
mod timeline;
mod waiting;

pub use drops::TryModel;
pub use pity::Guarantee;
pub use refine::{Attempt, Climb, survival};
pub use routes::{KeyRoute, any_family, cascade_sources, routes, usual_route, usual_wait};
use serde::{Deserialize, Serialize};
pub use simulate::Random;
pub use stake::{Stake, stake};
pub use waiting::Waiting;

use crate::model::{Bag, Item, Luck, Ruleset, Via, limits};

/// `count` more items, each of which may be any of `items`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Need {
    pub items: Vec<Item>,
    pub count: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OddsError {
    /// The tries can never give this item.
    Unreachable(Item),
    /// The number of tries for this item passes the limit on totals.
    TooLarge(Item),
    /// A count passes this limit.
    CountOver(u64),
    /// Keys are gambled up to one grade, and these are of several.
    MixedGrades,
}

/// The number of tries, as few figures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spread {
    pub mean: f64,
    /// At [`Luck::PERCENTILES`].
    pub percentiles: [u64; 3],
}

/// How the number of tries is distributed.
pub enum Odds {
    Computed(Waiting),
    /// The tries that each simulated player took, sorted.
    Simulated(Vec<u64>),
}

impl Odds {
    pub fn is_exact(&self) -> bool {
        matches!(self, Self::Computed(_))
    }

    pub fn chance(&self, tries: u64) -> f64 {
        match self {
            Self::Computed(waiting) => waiting.chance(tries),
            Self::Simulated(sorted) => sorted.partition_point(|taken| *taken <= tries) as f64 / sorted.len() as f64,
        }
    }

    pub fn shown_chance(&self, tries: u64) -> f64 {
        match self {
            Self::Computed(waiting) => waiting.shown_chance(tries),
            Self::Simulated(_) => self.chance(tries),
        }
    }

    pub fn spread(&self) -> Spread {
        match self {
            Self::Computed(waiting) => waiting.spread(),
            Self::Simulated(sorted) => Spread {
                mean: sorted.iter().map(|taken| *taken as f64).sum::<f64>() / sorted.len() as f64,
                percentiles: Luck::PERCENTILES
                    .map(|(_, share)| sorted[(share * sorted.len() as f64).ceil() as usize - 1]),
            },
        }
    }
}

/// The exact wait for one need.
pub fn waiting(rules: &Ruleset, via: Via, need: &Need) -> Result<Waiting, OddsError> {
    if need.count > limits::COMPUTED {
        return Err(OddsError::CountOver(limits::COMPUTED));
    }
    let Some(&item) = need.items.first().filter(|_| need.count > 0) else {
        return Ok(Waiting::NONE);
    };
    let slots: Vec<(Item, usize)> = need.items.iter().map(|item| (*item, 0)).collect();
    if let Some(guarantee) = Guarantee::new(rules, via, &slots) {
        let is_countable = need.count <= limits::SIMULATED;
        return if is_countable {
            guarantee.waiting(need.count).map_err(|never| never.of(item))
        } else {
            Err(OddsError::CountOver(limits::SIMULATED))
        };
    }
    let amounts = TryModel::new(rules, via, &slots, &need.items).amounts(need.count);
    Waiting::for_total(&amounts, need.count).map_err(|never| never.of(item))
}

/// The wait for all the needs together. With `gambling`, like keys below the wanted grade are staked
/// as soon as there are enough, starting with those in that bag.
pub fn odds(rules: &Ruleset, via: Via, needs: &[Need], gambling: Option<&Bag>, seed: u64) -> Result<Odds, OddsError> {
    let needs: Vec<Need> = needs.iter().filter(|need| need.count > 0 && !need.items.is_empty()).cloned().collect();
    let items: Vec<Item> = needs.iter().flat_map(|need| need.items.iter().copied()).collect();
    let cascade = gambling.map(|bag| cascade::Cascade::new(rules, via, &items, bag)).transpose()?.flatten();
    let picks_family = matches!(via, Via::Gamble(_)) && rules.recipes.gamble_keeps_family();
    if cascade.is_none() && (needs.len() <= 1 || picks_family) {
        // A player who picks the family never wins a key they don't need, so the needs act as one.
        needs.iter().try_for_each(|need| waiting(rules, via, need).map(drop))?;
        let count = needs.iter().map(|need| need.count).sum();
        return waiting(rules, via, &Need { items, count }).map(Odds::Computed);
    }
    if needs.iter().any(|need| need.count > limits::SIMULATED) {
        return Err(OddsError::CountOver(limits::SIMULATED));
    }
    let slots: Vec<(Item, usize)> =
        needs.iter().zip(0..).flat_map(|(need, slot)| need.items.iter().map(move |item| (*item, slot))).collect();
    if let Some(guarantee) = Guarantee::new(rules, via, &slots) {
        let counts: Vec<u64> = needs.iter().map(|need| need.count).collect();
        return guarantee
            .players(&counts, seed)
            .map(Odds::Simulated)
            .map_err(|(slot, never)| never.of(needs[slot].items[0]));
    }
    simulate::players(rules, via, &needs, &slots, cascade.as_ref(), seed).map(Odds::Simulated)
}

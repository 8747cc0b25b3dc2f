//! How many tries luck takes.

mod attempts;
mod cascade;
mod dice;
mod drops;
mod pity;
mod quality;
mod refine;
mod routes;
mod simulate;
mod stake;
mod sure_wins;
mod tally;
#[cfg(test)]
mod tests;
mod timeline;
mod trial;
mod waiting;
mod wards;

pub use dice::{Dice, Random, normal_at};
pub use drops::TryModel;
pub use pity::Guarantee;
pub use refine::{Attempt, Climb, survival};
pub use routes::{
    KeyRoute, any_family, cascade_sources, pity_length, routes, routes_with_pity, usual_route, usual_wait,
};
use serde::{Deserialize, Serialize};
pub use simulate::Estimator;
pub use stake::{Stake, stake};
pub use trial::Trial;
pub use waiting::Waiting;

use crate::model::{Bag, Habits, Item, Luck, Ruleset, Via, limits};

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
    /// Working out the odds of this item passes a limit on the work.
    TooInvolved(Item),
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

/// The default player's exact wait for one need.
pub fn waiting(rules: &Ruleset, via: Via, need: &Need) -> Result<Waiting, OddsError> {
    Trial::new(rules, via, &Habits::default()).waiting(need)
}

impl Trial<'_> {
    pub fn waiting(&self, need: &Need) -> Result<Waiting, OddsError> {
        if need.count > limits::COMPUTED {
            return Err(OddsError::CountOver(limits::COMPUTED));
        }
        let Some(&item) = need.items.first().filter(|_| need.count > 0) else {
            return Ok(Waiting::NONE);
        };
        let slots: Vec<(Item, usize)> = need.items.iter().map(|item| (*item, 0)).collect();
        match Guarantee::new(self, &slots, &need.items) {
            Some(_) if need.count > limits::SIMULATED => return Err(OddsError::CountOver(limits::SIMULATED)),
            Some(guarantee) => guarantee.waiting(need.count),
            None => Waiting::for_total(&self.natural(&slots, &need.items).amounts(need.count), need.count),
        }
        .map_err(|never| never.of(item))
    }

    /// The wait for all the needs together. With `gambling`, like keys below the wanted grade are staked
    /// as soon as there are enough, starting with those in that bag.
    pub fn odds(&self, needs: &[Need], gambling: Option<&Bag>, estimator: &mut Estimator) -> Result<Odds, OddsError> {
        let needs: Vec<Need> = needs.iter().filter(|need| need.count > 0 && !need.items.is_empty()).cloned().collect();
        let items: Vec<Item> = needs.iter().flat_map(|need| need.items.iter().copied()).collect();
        let cascade = gambling.map(|bag| cascade::Cascade::new(self, &items, bag)).transpose()?.flatten();
        let is_gamble = matches!(self.via, Via::Gamble(_));
        if cascade.is_none() && (needs.len() <= 1 || is_gamble && self.rules.recipes.gamble_keeps_family()) {
            // A player who picks the family never wins a key they don't need, so the needs act as one.
            needs.iter().try_for_each(|need| self.waiting(need).map(drop))?;
            let count = needs.iter().map(|need| need.count).sum();
            return self.waiting(&Need { items, count }).map(Odds::Computed);
        }
        if needs.iter().any(|need| need.count > limits::SIMULATED) {
            return Err(OddsError::CountOver(limits::SIMULATED));
        }
        let slots: Vec<(Item, usize)> =
            needs.iter().zip(0..).flat_map(|(need, slot)| need.items.iter().map(move |item| (*item, slot))).collect();
        if let Some(guarantee) = Guarantee::new(self, &slots, &items).filter(|_| !is_gamble) {
            let counts: Vec<u64> = needs.iter().map(|need| need.count).collect();
            return guarantee
                .players(&counts, estimator.seed)
                .map(Odds::Simulated)
                .map_err(|(slot, never)| never.of(needs[slot].items[0]));
        }
        estimator.players(self, &needs, &slots, cascade).map(Odds::Simulated)
    }
}

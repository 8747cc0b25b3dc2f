//! Refining fresh pieces until enough of them survive.

use super::waiting::{Never, Waiting, rounded_up};
use super::{OddsError, attempts, wards};
use crate::model::{Cost, Item, Luck, Origin, Recipe, Ruleset, limits};

/// The chance of each thing that one attempt can do to a piece.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub rises: f64,
    pub stays: f64,
    pub is_lost: f64,
    /// Whether staying spends a protective item.
    pub is_warded: bool,
}

impl Attempt {
    pub fn of(recipe: &Recipe) -> Self {
        let (rises, stays) = (recipe.chance_of(recipe.makes()), recipe.chance_of(recipe.cost.inputs[0].0));
        Self { rises, stays, is_lost: 1.0 - rises - stays, is_warded: recipe.spent_on_failure.is_some() }
    }

    /// The chance that it is the piece's last attempt at this level, one way or the other.
    pub fn settles(&self) -> f64 {
        self.rises + self.is_lost
    }

    /// The chance that a piece gets past this level in the end.
    pub fn passes(&self) -> f64 {
        if self.rises == 0.0 { 0.0 } else { self.rises / self.settles() }
    }

    /// The attempts that a piece takes at this level, on average.
    pub fn mean_attempts(&self) -> f64 {
        1.0 / self.settles()
    }

    pub fn mean_wards(&self) -> f64 {
        if self.is_warded { self.stays / self.settles() } else { 0.0 }
    }
}

/// The chance that a piece gets through these levels, however many attempts the safe ones take.
fn survives(levels: &[Attempt]) -> f64 {
    levels.iter().map(Attempt::passes).product()
}

/// The chance that a piece already at `from` reaches the refinement of `target`.
pub fn survival(rules: &Ruleset, from: u8, target: Item) -> f64 {
    Climb::to(rules, target).and_then(|climb| climb.levels.get(from.into()..).map(survives)).unwrap_or(0.0)
}

/// The way from a fresh piece to a refinement.
#[derive(Clone, Debug)]
pub struct Climb {
    pub target: Item,
    pub levels: Vec<Attempt>,
    /// What each attempt costs besides the piece.
    pub fee: Cost,
    /// What protects the piece, if any of its attempts is protected.
    pub ward: Option<Item>,
    /// That of its least trustworthy figure.
    pub origin: Origin,
}

impl Climb {
    /// Nothing if the item can't be refined.
    pub fn to(rules: &Ruleset, target: Item) -> Option<Self> {
        Self::with_ward(rules, target, false)
    }

    pub fn with_ward(rules: &Ruleset, target: Item, ward: bool) -> Option<Self> {
        let attempt = |refinement: u8| rules.refining_attempt(Item { refinement, ..target }, ward);
        let Recipe { cost: mut fee, origin, .. } = attempt(1)?;
        fee.inputs.remove(0);
        let mut climb = Self { target, levels: Vec::new(), fee, ward: None, origin };
        for refinement in 1..=target.refinement {
            let recipe = attempt(refinement)?;
            climb.levels.push(Attempt::of(&recipe));
            climb.ward = climb.ward.or(recipe.spent_on_failure);
            climb.origin = climb.origin.max(recipe.origin);
        }
        Some(climb)
    }

    pub fn is_certain(&self) -> bool {
        self.levels.iter().all(|level| level.rises == 1.0)
    }

    /// The fresh pieces that it takes to end with `count`.
    pub fn pieces(&self, count: u64) -> Result<Waiting, OddsError> {
        let waiting = Waiting::for_hits(survives(&self.levels), count);
        let is_countable = |_: &Waiting| self.mean_attempts(count) * 5.0 <= limits::TOTAL as f64;
        waiting
            .and_then(|waiting| Some(waiting).filter(is_countable).ok_or(Never::TooLong))
            .map_err(|never| never.of(self.target))
    }

    /// Over all the pieces, the lost ones included.
    pub fn mean_attempts(&self, count: u64) -> f64 {
        self.mean_of(count, Attempt::mean_attempts)
    }

    pub fn mean_wards(&self, count: u64) -> f64 {
        self.mean_of(count, Attempt::mean_wards)
    }

    /// Of anything that a piece takes so much of at each level.
    pub fn mean_of(&self, count: u64, at_level: fn(&Attempt) -> f64) -> f64 {
        let of_one_piece = self.levels.iter().rev().fold(0.0, |later, level| at_level(level) + level.passes() * later);
        of_one_piece * count as f64 / survives(&self.levels)
    }

    /// The protective items spent, at this luck of their own.
    pub fn wards(&self, count: u64, luck: Luck) -> Result<u64, OddsError> {
        Ok(match luck.share().filter(|_| self.ward.is_some()) {
            None => rounded_up(self.mean_wards(count)),
            Some(share) if wards::can_count_out(self, count) => wards::exactly(self, count, share),
            Some(_) => attempts::from_moments(self, count, luck, self.pieces(count)?.at(luck), Attempt::mean_wards),
        })
    }

    /// The pieces and the attempts, each at this luck.
    pub fn tally(&self, count: u64, luck: Luck) -> Result<(u64, u64), OddsError> {
        let waiting = self.pieces(count)?;
        let pieces = waiting.at(luck);
        let attempts = match luck.share() {
            None => rounded_up(self.mean_attempts(count)),
            Some(share) => attempts::counted_out(self, count, share)
                .unwrap_or_else(|| attempts::from_moments(self, count, luck, pieces, Attempt::mean_attempts)),
        };
        Ok((pieces, attempts))
    }

    pub fn survival(&self) -> f64 {
        survives(&self.levels)
    }
}

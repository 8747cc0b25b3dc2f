//! Refining pieces until enough of them survive.

use super::OddsError;
use super::waiting::{Never, Waiting};
use crate::model::{Cost, Item, Origin, Recipe, Ruleset, limits};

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
        let is_lost = if stays > 0.0 { 0.0 } else { 1.0 - rises };
        Self { rises, stays, is_lost, is_warded: recipe.spent_on_failure.is_some() }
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

/// The way from fresh pieces to a refinement.
#[derive(Clone, Debug)]
pub struct Climb {
    pub target: Item,
    pub levels: Vec<Attempt>,
    /// The refinements of the owned pieces that are tried first, each with how many have it. They are never more
    /// than the count wanted.
    pub starts: Vec<(u8, u64)>,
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
        let mut climb = Self { target, levels: Vec::new(), starts: Vec::new(), fee, ward: None, origin };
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
        let first_tries = self.starts.iter().map(|&(start, owned)| (self.survival_from(start), owned));
        let waiting = Waiting::for_hits_after(first_tries, self.survival(), count);
        let is_countable = |_: &Waiting| self.mean_attempts(count) * 5.0 <= limits::TOTAL as f64;
        waiting
            .and_then(|waiting| Some(waiting).filter(is_countable).ok_or(Never::TooLong))
            .map_err(|never| never.of(self.target))
    }

    /// The fresh pieces that it takes on average.
    pub fn mean_pieces(&self, count: u64) -> f64 {
        let survivors: f64 = self.starts.iter().map(|&(start, owned)| self.survival_from(start) * owned as f64).sum();
        (count as f64 - survivors) / self.survival()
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
        let of_one_piece = |start: u8| {
            self.levels_from(start).iter().rev().fold(0.0, |later, level| at_level(level) + level.passes() * later)
        };
        let of_owned: f64 = self.starts.iter().map(|&(start, owned)| of_one_piece(start) * owned as f64).sum();
        of_owned + of_one_piece(0) * self.mean_pieces(count)
    }

    pub fn survival(&self) -> f64 {
        self.survival_from(0)
    }

    pub fn survival_from(&self, start: u8) -> f64 {
        survives(self.levels_from(start))
    }

    pub fn levels_from(&self, start: u8) -> &[Attempt] {
        &self.levels[start.into()..]
    }

    pub fn piece_at(&self, refinement: u8) -> Item {
        Item { refinement, ..self.target }
    }

    /// The refinement of the first piece that is tried once this many are finished.
    pub fn start_of(&self, mut finished: u64) -> u8 {
        for &(start, owned) in &self.starts {
            match finished.checked_sub(owned) {
                Some(later) => finished = later,
                None => return start,
            }
        }
        0
    }
}

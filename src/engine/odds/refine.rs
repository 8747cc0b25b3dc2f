//! Refining fresh pieces until enough of them survive.

use super::waiting::{Never, Waiting, rounded_up};
use super::{OddsError, attempts};
use crate::model::{Cost, Item, Luck, Origin, RefineLevel, Ruleset, limits};

/// The chance that a piece gets through these levels, however many attempts the safe ones take.
fn survives(levels: &[RefineLevel]) -> f64 {
    levels.iter().map(RefineLevel::passes).product()
}

/// The chance that a piece already at `from` reaches the refinement of `target`.
pub fn survival(rules: &Ruleset, from: u8, target: Item) -> f64 {
    let levels =
        rules.refining.as_ref().and_then(|refining| refining.levels.get(from.into()..target.refinement.into()));
    levels.map_or(0.0, survives)
}

/// The way from a fresh piece to a refinement.
pub struct Climb<'a> {
    pub target: Item,
    pub levels: &'a [RefineLevel],
    /// What each attempt costs.
    pub fee: &'a Cost,
    /// That of its least trustworthy figure.
    pub origin: Origin,
}

impl<'a> Climb<'a> {
    /// Nothing if the item can't be refined.
    pub fn to(rules: &'a Ruleset, target: Item) -> Option<Self> {
        let refining = rules.refining.as_ref().filter(|_| rules.top_refinement(target) > 0)?;
        let (levels, (fee, origin)) = (refining.levels.get(..target.refinement.into())?, refining.fee(target)?);
        Some(Self { target, levels, fee, origin: levels.iter().map(|level| level.origin).fold(origin, Origin::max) })
    }

    pub fn is_certain(&self) -> bool {
        self.levels.iter().all(|level| level.chance == 1.0)
    }

    /// The fresh pieces that it takes to end with `count`.
    pub fn pieces(&self, count: u64) -> Result<Waiting, OddsError> {
        let waiting = Waiting::for_hits(survives(self.levels), count);
        let is_countable = |_: &Waiting| self.mean_attempts(count) * 5.0 <= limits::TOTAL as f64;
        waiting
            .and_then(|waiting| Some(waiting).filter(is_countable).ok_or(Never::TooLong))
            .map_err(|never| never.of(self.target))
    }

    /// Over all the pieces, the lost ones included.
    pub fn mean_attempts(&self, count: u64) -> f64 {
        let of_one_piece =
            self.levels.iter().rev().fold(0.0, |later, level| level.mean_attempts() + level.passes() * later);
        of_one_piece * count as f64 / survives(self.levels)
    }

    /// The pieces and the attempts, each at this luck.
    pub fn tally(&self, count: u64, luck: Luck) -> Result<(u64, u64), OddsError> {
        let waiting = self.pieces(count)?;
        let pieces = waiting.at(luck);
        let attempts = match luck.share() {
            None => rounded_up(self.mean_attempts(count)),
            Some(share) => attempts::counted_out(self, count, share)
                .unwrap_or_else(|| attempts::from_moments(self, count, luck, pieces)),
        };
        Ok((pieces, attempts))
    }

    pub fn survival(&self) -> f64 {
        survives(self.levels)
    }
}

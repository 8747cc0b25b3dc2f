//! What a climb takes at some luck, by the best method that is quick enough.

use super::waiting::rounded_up;
use super::{Attempt, Climb, OddsError, attempts, wards};
use crate::model::Luck;

impl Climb {
    /// The protective items spent, at this luck of their own.
    pub fn wards(&self, count: u64, luck: Luck) -> Result<u64, OddsError> {
        Ok(match luck.share().filter(|_| self.ward.is_some()) {
            None => rounded_up(self.mean_wards(count)),
            Some(share) if wards::can_count_out(self, count) => wards::exactly(self, count, share),
            Some(_) => attempts::from_moments(self, count, luck, self.pieces(count)?.at(luck), Attempt::mean_wards),
        })
    }

    /// The fresh pieces and the attempts, each at this luck.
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
}

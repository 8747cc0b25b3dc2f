//! Percentiles of the attempts that refining takes, over all the pieces.

use super::waiting::{NEGLIGIBLE, SLACK};
use super::{Attempt, Climb};
use crate::model::Luck;

/// The most states times attempts to follow, which keeps a bill quick enough for each keystroke.
pub const MOST_WORK: f64 = 200_000.0;

/// The exact percentile, if it is cheap to reach.
pub fn counted_out(climb: &Climb, count: u64, share: f64) -> Option<u64> {
    let states = climb.levels.len() as f64 * count as f64;
    (states * climb.mean_attempts(count) <= MOST_WORK).then(|| exactly(climb, count, share))
}

/// Follows the chance of each (pieces finished, level reached) from one attempt to the next.
pub fn exactly(climb: &Climb, count: u64, share: f64) -> u64 {
    let height = climb.levels.len();
    let at: &mut [f64] = &mut vec![0.0; height * count as usize + 1];
    at[0] = 1.0;
    let mut attempts = 0;
    while at[at.len() - 1] < share - SLACK {
        // From the top down, so that nothing moves up twice. Plain indices, since this is the hot
        // loop and the page is compiled for size.
        let (mut here, mut level, mut destroyed) = (at.len() - 1, height, 0.0);
        while here > 0 {
            (here, level) = (here - 1, level - 1);
            let Attempt { rises, stays, is_lost, .. } = climb.levels[level];
            let held = if at[here] > NEGLIGIBLE { at[here] } else { 0.0 };
            at[here + 1] += held * rises;
            (at[here], destroyed) = (held * stays, destroyed + held * is_lost);
            if level == 0 {
                (at[here], level, destroyed) = (at[here] + destroyed, height, 0.0);
            }
        }
        attempts += 1;
    }
    attempts
}

/// For totals too large to count out: the exact mean and deviation, and the shape of the pieces' own
/// distribution, which so many attempts follow closely. Where no piece is lost the shape is normal,
/// corrected for skew. `at_level` is the mean of what is counted: the attempts, or those of them that fail.
pub fn from_moments(climb: &Climb, count: u64, luck: Luck, pieces: u64, at_level: fn(&Attempt) -> f64) -> u64 {
    // Of the attempts on one piece so far, and then over the pieces that are lost.
    let (mut reach, mut mean, mut variance, mut third) = (1.0, 0.0, 0.0, 0.0);
    let (mut lost_sum, mut lost_squares) = (0.0, 0.0);
    for level in &climb.levels {
        let (tries, lost) = (level.mean_attempts(), reach * (1.0 - level.passes()));
        if at_level(level) > 0.0 {
            mean += at_level(level);
            variance += level.stays * tries * tries;
            third += level.stays * (1.0 + level.stays) * tries * tries * tries;
        }
        lost_sum += lost * mean;
        lost_squares += lost * (variance + mean * mean);
        reach *= level.passes();
    }
    let (survival, n) = (climb.survival(), count as f64);
    let deviation = (n * (variance + lost_squares / survival + (lost_sum / survival).powi(2))).sqrt();
    let offset = if survival < 1.0 {
        (pieces as f64 - n / survival) / ((n * (1.0 - survival)).sqrt() / survival) * deviation
    } else {
        let z = match luck {
            Luck::Mean | Luck::P50 => 0.0,
            Luck::P90 => 1.281_552,
            Luck::P99 => 2.326_348,
        };
        z * deviation + if variance > 0.0 { (z * z - 1.0) / 6.0 * third / variance } else { 0.0 }
    };
    (climb.mean_of(count, at_level) + offset).round() as u64
}

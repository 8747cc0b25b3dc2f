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
    // Where each piece's first try starts.
    let entries: &[usize] =
        &Vec::from_iter((0..=count).map(|finished| height * finished as usize + usize::from(climb.start_of(finished))));
    at[entries[0]] = 1.0;
    let mut attempts = 0;
    while at[at.len() - 1] < share - SLACK {
        // From the top down, so that nothing moves up twice. Plain indices, since this is the hot
        // loop and the page is compiled for size.
        let (mut here, mut level, mut destroyed) = (at.len() - 1, height, 0.0);
        while here > 0 {
            (here, level) = (here - 1, level - 1);
            let Attempt { rises, stays, is_lost, .. } = climb.levels[level];
            let held = if at[here] > NEGLIGIBLE { at[here] } else { 0.0 };
            at[if level + 1 == height { entries[here / height + 1] } else { here + 1 }] += held * rises;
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
    let fresh = OnePiece::of(&climb.levels, at_level);
    let (survival, mean_of_fresh) = (fresh.survives, fresh.mean / fresh.survives);
    let squares_of_fresh = (fresh.squares + 2.0 * fresh.when_lost * mean_of_fresh) / survival;

    // A piece that is lost is replaced from fresh ones.
    let (mut variance, mut third, mut variance_of_pieces) = (0.0, 0.0, 0.0);
    let owned: u64 = climb.starts.iter().map(|(_, owned)| owned).sum();
    for (start, number) in climb.starts.iter().copied().chain([(0, count - owned)]) {
        let (first, number) = (OnePiece::of(climb.levels_from(start), at_level), number as f64);
        let lost = 1.0 - first.survives;
        let squares = first.squares + 2.0 * first.when_lost * mean_of_fresh + lost * squares_of_fresh;
        variance += number * (squares - (first.mean + lost * mean_of_fresh).powi(2)).max(0.0);
        third += number * first.third;
        variance_of_pieces += number * lost * (2.0 - survival - lost) / (survival * survival);
    }
    let offset = if variance_of_pieces > 0.0 {
        (pieces as f64 - climb.mean_pieces(count)) * (variance / variance_of_pieces).sqrt()
    } else {
        let z = match luck {
            Luck::Mean | Luck::P50 => 0.0,
            Luck::P90 => 1.281_552,
            Luck::P99 => 2.326_348,
        };
        z * variance.sqrt() + if third > 0.0 { (z * z - 1.0) / 6.0 * third / variance } else { 0.0 }
    };
    (climb.mean_of(count, at_level) + offset).round() as u64
}

/// The moments of what is counted on one piece, until it is finished or lost.
struct OnePiece {
    survives: f64,
    mean: f64,
    squares: f64,
    /// The part of the mean that comes from the pieces lost.
    when_lost: f64,
    /// Central, and for a piece that is finished.
    third: f64,
}

impl OnePiece {
    fn of(levels: &[Attempt], at_level: fn(&Attempt) -> f64) -> Self {
        // Of a piece that has come this far.
        let (mut reach, mut mean, mut variance, mut third) = (1.0, 0.0, 0.0, 0.0);
        let (mut when_lost, mut squares) = (0.0, 0.0);
        for level in levels {
            let (tries, lost) = (level.mean_attempts(), reach * (1.0 - level.passes()));
            if at_level(level) > 0.0 {
                mean += at_level(level);
                variance += level.stays * tries * tries;
                third += level.stays * (1.0 + level.stays) * tries * tries * tries;
            }
            when_lost += lost * mean;
            squares += lost * (variance + mean * mean);
            reach *= level.passes();
        }
        squares += reach * (variance + mean * mean);
        Self { survives: reach, mean: when_lost + reach * mean, squares, when_lost, third }
    }
}

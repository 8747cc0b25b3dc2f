//! Percentiles of the protective items that refining spends, over all the pieces.

use super::attempts::MOST_WORK;
use super::waiting::SLACK;
use super::{Attempt, Climb};

pub fn can_count_out(climb: &Climb, count: u64) -> bool {
    climb.levels.len() as f64 * count as f64 * climb.mean_wards(count).max(1.0) <= MOST_WORK
}

/// Follows the chance of each (pieces finished, level reached) from one ward to the next.
pub fn exactly(climb: &Climb, count: u64, share: f64) -> u64 {
    let height = climb.levels.len();
    // The chance that a fresh piece is lost before any ward is spent on it.
    let restarts = climb_once(&climb.levels, &mut vec![0.0; height], 1.0).lost;
    let mut at = vec![0.0; height * count as usize];
    let (mut done, mut wards) = (0.0, 0);
    loop {
        let mut entering = if wards == 0 { 1.0 } else { 0.0 };
        for (piece, finished) in at.chunks_mut(height).zip(0..) {
            piece[usize::from(climb.start_of(finished))] += entering;
            let lost = climb_once(&climb.levels, &mut piece.to_vec(), 0.0).lost;
            entering = climb_once(&climb.levels, piece, lost / (1.0 - restarts)).finished;
        }
        done += entering;
        if done >= share - SLACK {
            return wards;
        }
        wards += 1;
    }
}

struct Ends {
    finished: f64,
    lost: f64,
}

/// Takes what is at each level, and `fresh` more at the first, as far as it goes without a ward. What needs
/// one stays where it is.
fn climb_once(levels: &[Attempt], at: &mut [f64], fresh: f64) -> Ends {
    let (mut rising, mut lost) = (fresh, 0.0);
    for (level, waiting) in levels.iter().zip(at) {
        let here = rising + *waiting;
        if level.is_warded {
            (rising, *waiting) = (here * level.rises, here * level.stays);
        } else {
            (rising, *waiting) = (here * level.passes(), 0.0);
            lost += here - rising;
        }
    }
    Ends { finished: rising, lost }
}

//! The owned pieces that refining may destroy.

use super::Step;
use super::odds::Climb;
use crate::model::{Item, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    pub piece: Item,
    pub count: u64,
    pub goal: Item,
    /// The chance that its next attempt destroys it.
    pub next_attempt: f64,
    /// The chance that any attempt on its way to the goal does.
    pub before_goal: f64,
}

pub fn risks(rules: &Ruleset, steps: &[Step], ward: bool) -> Vec<Risk> {
    let mut risks = Vec::new();
    for climb in steps.iter().filter_map(|step| step.climb(rules, ward)) {
        risks.extend(climb.starts.iter().map(|&(start, count)| risk(&climb, start, count)));
    }
    risks.retain(|risk| risk.before_goal > 0.0);
    risks
}

fn risk(climb: &Climb, start: u8, count: u64) -> Risk {
    Risk {
        piece: climb.piece_at(start),
        count,
        goal: climb.target,
        next_attempt: climb.levels[usize::from(start)].is_lost,
        before_goal: 1.0 - climb.survival_from(start),
    }
}

//! Keeps the dates that were given for an emptier bag. That bag's way is still open, so they can still be met.

use super::{DatedGoal, Roadmap};

/// A date that is later by more than this share is news, and no noise of the simulation.
const MOST_KEPT: f64 = 0.1;

impl Roadmap {
    /// Each of `earlier` has the same goals, for a bag that had no more of anything.
    pub fn keep_dates(&mut self, earlier: &[&[DatedGoal]]) {
        let mut ahead = [0.0; 2];
        for (place, goal) in self.goals.iter_mut().enumerate() {
            let before = || earlier.iter().filter_map(|dates| dates.get(place));
            goal.days_p50 = kept(goal.days_p50, before().map(|goal| goal.days_p50), ahead[0]);
            ahead[0] = ahead[0].max(goal.days_p50.unwrap_or(0.0));
            goal.days_p90 = kept(goal.days_p90, before().map(|goal| goal.days_p90), ahead[0].max(ahead[1]));
            ahead[1] = ahead[1].max(goal.days_p90.unwrap_or(0.0));
        }
    }
}

/// Never more than the fresh days, and lowered no further than to those of what comes `ahead` of it.
fn kept(fresh: Option<f64>, earlier: impl Iterator<Item = Option<f64>>, ahead: f64) -> Option<f64> {
    let fresh = fresh?;
    let near = earlier.flatten().filter(|days| fresh <= days * (1.0 + MOST_KEPT));
    Some(near.fold(fresh, f64::min).max(ahead).min(fresh))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{BaseId, Goal, Item};

    type Days = [[f64; 2]; 2];

    fn shown(fresh: Days, earlier: &[Days]) -> Vec<[f64; 2]> {
        let goal = Goal { item: Item::new(BaseId(0), None), count: 1 };
        let dated = |days: &Days| {
            days.map(|[p50, p90]| DatedGoal { goal, days: None, days_p50: Some(p50), days_p90: Some(p90) })
        };
        let (mut roadmap, earlier) =
            (Roadmap { goals: dated(&fresh).into(), ..Roadmap::default() }, Vec::from_iter(earlier.iter().map(dated)));
        roadmap.keep_dates(&Vec::from_iter(earlier.iter().map(|dates| &dates[..])));
        roadmap.goals.iter().map(|goal| [goal.days_p50.unwrap(), goal.days_p90.unwrap()]).collect()
    }

    #[test]
    fn a_goal_that_is_met_waits_for_none_ahead_of_it() {
        let days = [[23.0, 77.0], [0.0, 0.0]];
        assert_eq!(shown(days, &[days, [[23.0, 77.0], [24.0, 78.0]]]), days);
    }

    #[test]
    fn small_steps_add_up_to_no_large_one() {
        let earlier = [25.0, 23.0, 21.2].map(|days| [[days, 50.0], [60.0, 90.0]]);
        assert_eq!(shown([[26.0, 49.0], [61.0, 120.0]], &earlier), [[25.0, 49.0], [60.0, 120.0]]);
    }

    #[test]
    fn kept_dates_stay_in_order() {
        assert_eq!(shown([[20.0, 20.5], [21.0, 22.0]], &[[[17.0, 19.0], [19.5, 20.0]]]), [[20.0, 20.0], [20.0, 20.0]]);
    }
}

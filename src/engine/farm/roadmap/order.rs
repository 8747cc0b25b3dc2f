//! The order of goals that gives the first pieces soonest.

use super::milestone;
use crate::engine::farm::Question;
use crate::engine::farm::loot::Loot;
use crate::model::{Goal, Plan};

/// Each pair of goals takes a plan.
const MOST_GOALS: usize = 12;
/// A goal goes ahead only if it then takes less than this share of the other's days.
const SOONER: f64 = 0.98;

impl Question<'_> {
    /// Each place goes to the goal that would be done soonest there, on average yields. Nothing if they are so already.
    pub fn soonest_order(self) -> Option<Vec<Goal>> {
        let mut goals = Some(self.plan.goals.clone()).filter(|goals| goals.len() <= MOST_GOALS)?;
        let loot = &self.loot();
        for place in 0..goals.len().saturating_sub(1) {
            let days_with = |next: usize| self.days_of(loot, [&goals[..place], &[goals[next]]].concat());
            let (mut best, mut least) = (place, days_with(place));
            for next in place + 1..goals.len() {
                let days = days_with(next);
                if days < least * SOONER {
                    (best, least) = (next, days);
                }
            }
            goals[place..=best].rotate_right(1);
        }
        (goals != self.plan.goals).then_some(goals)
    }

    fn days_of(self, loot: &Loot, goals: Vec<Goal>) -> f64 {
        let (plan, level) = (Plan { goals, ..self.plan.clone() }, self.routine.level.unwrap_or(1));
        let days = milestone::with_farm(Question { plan: &plan, ..self }, loot, plan.goals.len(), level, |farm| {
            Ok(farm.schedule.as_ref().map(|schedule| schedule.days))
        });
        days.ok().flatten().unwrap_or(f64::INFINITY)
    }
}

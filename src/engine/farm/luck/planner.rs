//! The plan that a simulated player makes anew for what is still short.

use super::setting::Setting;
use crate::engine::farm::tableau::Tableau;

/// How many parts of a try one plan may settle.
const MOST_ROUNDINGS: usize = 12;

pub struct Planner<'a> {
    setting: &'a Setting<'a>,
    /// The first solution of all, from which each player starts.
    first: Option<Tableau>,
    /// Where the last solution stands, and copies on which tries are made whole.
    programme: Tableau,
    rounded: Tableau,
    other_way: Tableau,
    /// Positions among the activities, each with its tries.
    pub tries: Vec<(usize, f64)>,
    pub days: f64,
    /// The slots of which it gathers no more than it must.
    pub tight: Vec<usize>,
}

impl<'a> Planner<'a> {
    pub fn new(setting: &'a Setting) -> Self {
        let programme = || setting.programme.clone();
        let (tries, tight) = (Vec::new(), Vec::new());
        Self {
            setting,
            first: None,
            programme: programme(),
            rounded: programme(),
            other_way: programme(),
            tries,
            days: 0.0,
            tight,
        }
    }

    /// Keeps rounding errors from building up over the players.
    pub fn restart(&mut self) {
        self.first.iter().for_each(|first| self.programme.restart_from(first));
    }

    /// Part of a try gives nothing. Where `matters` says so of one, it is made whole or left out, whichever is
    /// quicker. `matters` is given the activity, the part and the plan's days.
    pub fn solve(&mut self, demands: &[f64], matters: impl Fn(usize, f64, f64) -> bool) {
        let mut is_solved = self.programme.solve_for(demands);
        if !is_solved {
            // The rounding errors of earlier pivots can hide a solution.
            self.programme.restart_from(&self.setting.programme);
            is_solved = self.programme.solve_for(demands);
        }
        self.first.get_or_insert_with(|| self.programme.clone());
        self.read(is_solved, false);
        for round in 0..MOST_ROUNDINGS {
            let is_part =
                |(position, tries): &&(usize, f64)| *tries < 1.0 - 1e-9 && matters(*position, *tries, self.days);
            let Some(&(position, _)) = self.tries.iter().find(is_part) else { break };
            if round == 0 {
                self.rounded.restart_from(&self.programme);
            }
            self.other_way.restart_from(&self.rounded);
            let (whole, without) = (self.rounded.solve_with(position, 1.0), self.other_way.solve_without(position));
            if without && (!whole || self.other_way.cost() < self.rounded.cost()) {
                std::mem::swap(&mut self.rounded, &mut self.other_way);
            }
            self.read(whole || without, true);
        }
    }

    fn read(&mut self, is_solved: bool, is_rounded: bool) {
        let (network, tableau) = (self.setting.network, if is_rounded { &self.rounded } else { &self.programme });
        self.tries.clear();
        self.tight.clear();
        self.days = 0.0;
        if is_solved {
            self.tight.extend(tableau.tight_rows().filter(|row| *row < network.items.len()));
            for (column, value) in tableau.solution() {
                match column.cmp(&network.activities.len()) {
                    std::cmp::Ordering::Less => self.tries.push((column, value)),
                    std::cmp::Ordering::Equal => self.days = value,
                    std::cmp::Ordering::Greater => {}
                }
            }
        }
    }
}

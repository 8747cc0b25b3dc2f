//! One linear programme solved over and over for other demands, by the dual simplex method.
//!
//! A simulated player plans again whenever luck falls, and only what is short differs from one time to the next.
//! From the last solution that takes a few pivots, where a general solver takes hundreds of times as long. Its
//! answers only steer a player: no figure is reported from them.

use crate::engine::farm::linear::{Row, SCALING_PASSES, units};

/// Once scaled, a smaller entry is rounding, and so is a smaller share of a sum.
const TRACE: f64 = 1e-10;

/// Its variables are the programme's columns, which are at least zero, and then the sum of each row, which is at least
/// that row's demand. Each place down the side has one of them as a sum of those along the top, which are at their least.
#[derive(Clone, Default)]
pub struct Tableau {
    side: Box<[usize]>,
    top: Box<[usize]>,
    /// A line for each place along the top: what its variable adds to each of those down the side, and then to the cost.
    lines: Box<[f64]>,
    /// By variable.
    units: Box<[f64]>,
    least: Box<[f64]>,
    /// Columns that are held at zero.
    barred: Vec<usize>,
    /// By place down the side, the variable's value and the size of its terms; and then the same of the cost.
    values: Box<[(f64, f64)]>,
    /// The entries of the last pivot's line that are not zero, each with its place.
    pivot_line: Vec<(usize, f64)>,
}

impl Tableau {
    /// No cost is negative. The rows' own demands are ignored.
    pub fn new(rows: &[Row], costs: &[f64]) -> Self {
        let (row_units, column_units) = units(rows, costs.len(), SCALING_PASSES);
        let length = rows.len() + 1;
        let mut lines = vec![0.0; costs.len() * length];
        for (place, row) in rows.iter().enumerate() {
            for &(column, amount) in &row.terms {
                lines[column * length + place] += amount * column_units[column] / row_units[place];
            }
        }
        for (column, line) in lines.chunks_exact_mut(length).enumerate() {
            line[rows.len()] = costs[column] * column_units[column];
        }
        let variables = costs.len() + rows.len();
        Self {
            side: (costs.len()..variables).collect(),
            top: (0..costs.len()).collect(),
            lines: lines.into(),
            units: [column_units, row_units].concat().into(),
            least: vec![0.0; variables].into(),
            values: vec![(0.0, 0.0); length].into(),
            ..Self::default()
        }
    }

    /// Takes up where another of the same programme stands.
    pub fn restart_from(&mut self, other: &Self) {
        self.side.copy_from_slice(&other.side);
        self.top.copy_from_slice(&other.top);
        self.lines.copy_from_slice(&other.lines);
        self.least.copy_from_slice(&other.least);
        self.barred.clone_from(&other.barred);
    }

    /// `demands` are those of the first rows, and the others have none. Says whether it found a solution.
    pub fn solve_for(&mut self, demands: &[f64]) -> bool {
        let columns = self.top.len();
        let rows = self.least[columns..].iter_mut().zip(&self.units[columns..]);
        rows.zip(demands).for_each(|((least, unit), demand)| *least = demand / unit);
        self.solve()
    }

    /// With at least so much of a column from now on.
    pub fn solve_with(&mut self, column: usize, least: f64) -> bool {
        self.least[column] = least / self.units[column];
        self.solve()
    }

    /// With none of a column from now on.
    pub fn solve_without(&mut self, column: usize) -> bool {
        self.barred.push(column);
        if let Some(leaving) = self.side.iter().position(|variable| *variable == column) {
            let Some(entering) = self.cheapest_to_move(leaving, -1.0) else { return false };
            self.pivot(leaving, entering);
        }
        self.solve()
    }

    fn solve(&mut self) -> bool {
        for _ in 0..4 * self.units.len() {
            self.sum_values();
            let Some(leaving) = self.furthest_below() else { return true };
            let Some(entering) = self.cheapest_to_move(leaving, 1.0) else { return false };
            self.pivot(leaving, entering);
        }
        false
    }

    /// Of the last solution.
    pub fn cost(&self) -> f64 {
        self.values[self.side.len()].0
    }

    /// Its columns that are not zero.
    pub fn solution(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        let solved = self.side.iter().zip(&self.values).filter(|(_, (value, size))| *value > size * TRACE);
        let held = self.top.iter().map(|variable| (variable, self.least[*variable])).filter(|(_, least)| *least > 0.0);
        let variables = solved.map(|(variable, (value, _))| (variable, *value)).chain(held);
        variables
            .filter(|(variable, _)| **variable < self.top.len())
            .map(|(column, value)| (*column, value * self.units[*column]))
    }

    /// The rows that it meets with nothing to spare.
    pub fn tight_rows(&self) -> impl Iterator<Item = usize> + '_ {
        self.top.iter().filter_map(|variable| variable.checked_sub(self.top.len()))
    }

    /// Afresh, since following them from pivot to pivot would let a large demand's rounding swamp a small one.
    fn sum_values(&mut self) {
        let length = self.values.len();
        self.values.fill((0.0, 0.0));
        for place in 0..self.top.len() {
            let (least, line) = (self.least[self.top[place]], &self.lines[place * length..]);
            if least != 0.0 {
                for (at, (value, size)) in self.values.iter_mut().enumerate() {
                    *value += line[at] * least;
                    *size += (line[at] * least).abs();
                }
            }
        }
    }

    fn furthest_below(&self) -> Option<usize> {
        let mut worst = (None, 0.0);
        for (place, variable) in self.side.iter().enumerate() {
            let (value, size) = self.values[place];
            let gap = self.least[*variable] - value;
            if gap > size * TRACE && gap > worst.1 {
                worst = (Some(place), gap);
            }
        }
        worst.0
    }

    /// `direction` is 1 to raise the variable, and -1 to lower it.
    fn cheapest_to_move(&self, leaving: usize, direction: f64) -> Option<usize> {
        let mut best = (None, f64::INFINITY);
        let length = self.values.len();
        for place in 0..self.top.len() {
            let (effect, cost) =
                (self.lines[place * length + leaving] * direction, self.lines[(place + 1) * length - 1]);
            if effect > TRACE && cost < best.1 * effect && !self.barred.contains(&self.top[place]) {
                best = (Some(place), cost / effect);
            }
        }
        best.0
    }

    fn pivot(&mut self, leaving: usize, entering: usize) {
        let length = self.side.len() + 1;
        let line = &mut self.lines[entering * length..][..length];
        let pivot = std::mem::replace(&mut line[leaving], 1.0);
        self.pivot_line.clear();
        for (place, entry) in line.iter_mut().enumerate() {
            if *entry != 0.0 {
                *entry /= pivot;
                self.pivot_line.push((place, *entry));
            }
        }
        for place in 0..self.top.len() {
            let factor = self.lines[place * length + leaving];
            if place != entering && factor != 0.0 {
                let line = &mut self.lines[place * length..];
                line[leaving] = 0.0;
                for &(at, of_pivot) in &self.pivot_line {
                    let rest = line[at] - factor * of_pivot;
                    // What cancels must come to zero, or a large demand would blow the trace up.
                    line[at] = if rest.abs() > line[at].abs() * TRACE { rest } else { 0.0 };
                }
            }
        }
        std::mem::swap(&mut self.side[leaving], &mut self.top[entering]);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::engine::farm::linear::{cost_of, minimise};
    use crate::engine::odds::Random;

    #[test]
    fn it_agrees_with_the_general_solver_over_a_run_of_demands() {
        let random = &mut Random::seed_from_u64(1);
        let mut number = |least: f64| if random.random_bool(0.4) { 0.0 } else { random.random_range(least..10.0) };
        for _ in 0..50 {
            let costs: Vec<f64> = (0..8).map(|_| 0.1 + number(0.0)).collect();
            let row = |_| Row { terms: (0..8).map(|column| (column, number(-4.0))).collect(), least: 0.0 };
            let mut rows: Vec<Row> = (0..6).map(row).collect();
            rows.iter_mut().for_each(|row| row.terms.retain(|(_, amount)| *amount != 0.0));
            let mut tableau = Tableau::new(&rows, &costs);
            for _ in 0..10 {
                let demands: Vec<f64> = (0..6).map(|_| number(-5.0)).collect();
                rows.iter_mut().zip(&demands).for_each(|(row, demand)| row.least = *demand);
                let general = minimise(&rows, &costs).ok();
                assert_eq!(tableau.solve_for(&demands), general.is_some());
                if let Some(values) = general {
                    let least = cost_of(&values, &costs);
                    let found: f64 = tableau.solution().map(|(column, value)| value * costs[column]).sum();
                    assert!((found - least).abs() <= 1e-6 * least, "{found} against {least}");
                }
            }
        }
    }
}

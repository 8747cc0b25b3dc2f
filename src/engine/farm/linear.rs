//! Linear programmes, scaled for the solver and checked after it.

use microlp::{
    ComparisonOp, Error, LinearExpr, OptimizationDirection, Problem, Solution, SolveOptions, SolveOutcome, Variable,
};

/// How far a row may miss, as a share of its terms.
const TOLERANCE: f64 = 1e-7;
/// The solver leaves traces where it means zero. So a row that asks for nothing may miss by this much of an item or
/// of a second, however small its terms.
const DUST: f64 = 1e-6;
pub const SCALING_PASSES: usize = 4;
/// Raises every value above the solver's absolute tolerances.
const LIFT: f64 = 1e3;

/// The terms, each a column and its coefficient, add up to `least` or more.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub terms: Vec<(usize, f64)>,
    pub least: f64,
}

impl Row {
    /// By how much the row is passed, and the size of its terms.
    pub fn slack(&self, values: &[f64]) -> (f64, f64) {
        let terms = self.terms.iter().map(|&(column, coefficient)| coefficient * values[column]);
        terms.fold((-self.least, self.least.abs()), |(sum, size), term| (sum + term, size + term.abs()))
    }

    pub fn holds(&self, values: &[f64]) -> bool {
        let (slack, size) = self.slack(values);
        slack >= -TOLERANCE * size - if self.least == 0.0 { DUST } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    Infeasible,
    /// The solver failed, or gave values that don't meet the rows.
    Unsound,
    /// No plan that can start was found within the limit on searching.
    TooManyBranches,
}

pub fn cost_of(values: &[f64], costs: &[f64]) -> f64 {
    costs.iter().zip(values).fold(0.0, |sum, (cost, value)| sum + cost * value)
}

/// The values, none negative, that meet every row at the least cost.
pub fn minimise(rows: &[Row], costs: &[f64]) -> Result<Vec<f64>, Unsolved> {
    let part = Part::that_matters(rows, costs)?;
    let mut failure = Unsolved::Unsound;
    // Goals of very different sizes can defeat one scaling and not another.
    for (passes, lift) in [(SCALING_PASSES, LIFT), (SCALING_PASSES, 1e6), (1, 1.0), (0, 1.0)] {
        let scaled = Scaled::new(&part.rows, &part.costs, passes, lift);
        match scaled.solve().map(|solution| scaled.values(&solution)) {
            Ok(values) if part.rows.iter().all(|row| row.holds(&values)) => {
                return Ok(scattered(values, &part.column_places, costs.len()));
            }
            Err(Error::Infeasible) if failure == Unsolved::Infeasible => break,
            Err(Error::Infeasible) => failure = Unsolved::Infeasible,
            _ => {}
        }
    }
    Err(failure)
}

/// As [`minimise`] for each of the costs in turn, where each may give up `leeway` of its least for those after it.
/// Gives the values, and the least of each cost. It goes on from one solution to the next, which is quick, but makes
/// one attempt only.
pub fn minimise_in_turn(rows: &[Row], aims: &[Vec<f64>], leeway: f64) -> Option<(Vec<f64>, Vec<f64>)> {
    // Each cost is held in a column of its own, after the others.
    let (columns, mut rows) = (aims[0].len(), rows.to_vec());
    for (aim, costs) in aims.iter().enumerate() {
        let terms = costs.iter().map(|cost| -cost).enumerate().filter(|(_, cost)| *cost != 0.0);
        rows.push(Row { terms: terms.chain([(columns + aim, 1.0)]).collect(), least: 0.0 });
    }
    let part = Part::that_matters(&rows, &vec![0.0; columns + aims.len()]).ok()?;
    let scaled = Scaled::new(&part.rows, &part.costs, SCALING_PASSES, LIFT);
    let (mut solution, mut leasts) = (scaled.solve().ok()?, vec![0.0; aims.len()]);
    for (place, column) in part.column_places.iter().enumerate().filter(|(_, column)| **column >= columns) {
        let variable = scaled.variables[place];
        solution = solved(solution.set_obj_coeff(variable, 1.0)).ok()?;
        leasts[column - columns] = scaled.value(&solution, place);
        if column + 1 < columns + aims.len() {
            let most = solution.var_value(variable).max(0.0) * (1.0 + leeway);
            solution = constrained(solution, [(variable, 1.0)].into(), ComparisonOp::Le, most)?;
        }
    }
    let values = Some(scaled.values(&solution)).filter(|values| part.rows.iter().all(|row| row.holds(values)))?;
    Some((scattered(values, &part.column_places, columns + aims.len())[..columns].to_vec(), leasts))
}

/// A solution from which those of stricter programmes are quickly found.
pub struct Base<'a> {
    rows: &'a [Row],
    scaled: Scaled,
    solution: Solution,
}

impl<'a> Base<'a> {
    pub fn new(rows: &'a [Row], costs: &[f64]) -> Option<Self> {
        let scaled = Scaled::new(rows, costs, SCALING_PASSES, LIFT);
        Some(Self { rows, solution: scaled.solve().ok()?, scaled })
    }

    /// As [`minimise`], with each of these rows in place of a looser one at its position. It makes one attempt only.
    pub fn with(&self, stricter: &[(usize, Row)]) -> Option<Vec<f64>> {
        let mut solution = self.solution.clone();
        for (position, row) in stricter {
            let (terms, least) = self.scaled.row(row, *position);
            solution = constrained(solution, terms, ComparisonOp::Ge, least)?;
        }
        let mut rows = self.rows.iter().chain(stricter.iter().map(|(_, row)| row));
        Some(self.scaled.values(&solution)).filter(|values| rows.all(|row| row.holds(values)))
    }
}

/// A programme without the rows that can't fail and the columns that help no other, with the places that
/// its columns had.
struct Part {
    rows: Vec<Row>,
    costs: Vec<f64>,
    column_places: Vec<usize>,
}

impl Part {
    /// Works outward from the rows that ask for something: a column matters if it helps one that does, and a
    /// row if such a column takes from it.
    fn that_matters(rows: &[Row], costs: &[f64]) -> Result<Self, Unsolved> {
        let mut takes_from = vec![Vec::new(); costs.len()];
        for (place, row) in rows.iter().enumerate() {
            row.terms
                .iter()
                .filter(|(_, amount)| *amount < 0.0)
                .for_each(|(column, _)| takes_from[*column].push(place));
        }
        let (mut row_matters, mut column_matters) = (vec![false; rows.len()], vec![false; costs.len()]);
        let mut pending: Vec<usize> = (0..rows.len()).filter(|place| rows[*place].least > 0.0).collect();
        for column in (0..costs.len()).filter(|column| costs[*column] < 0.0) {
            column_matters[column] = true;
            pending.append(&mut takes_from[column]);
        }
        while let Some(place) = pending.pop() {
            if std::mem::replace(&mut row_matters[place], true) {
                continue;
            }
            for &(column, _) in rows[place].terms.iter().filter(|(_, amount)| *amount > 0.0) {
                column_matters[column] = true;
                pending.append(&mut takes_from[column]);
            }
        }

        let places = |matters: &[bool]| Vec::from_iter((0..matters.len()).filter(|place| matters[*place]));
        let (row_places, column_places) = (places(&row_matters), places(&column_matters));
        let new_places = scattered(0..column_places.len(), &column_places, costs.len());
        let kept = |row: &Row| {
            let terms = row.terms.iter().filter(|(column, amount)| column_matters[*column] && *amount != 0.0);
            Row { terms: terms.map(|&(column, amount)| (new_places[column], amount)).collect(), least: row.least }
        };
        let rows: Vec<Row> = row_places.iter().map(|place| kept(&rows[*place])).collect();
        if rows.iter().any(|row| row.terms.is_empty()) {
            return Err(Unsolved::Infeasible);
        }
        Ok(Self { rows, costs: column_places.iter().map(|place| costs[*place]).collect(), column_places })
    }
}

fn scattered<T: Copy + Default>(values: impl IntoIterator<Item = T>, places: &[usize], length: usize) -> Vec<T> {
    let mut all = vec![T::default(); length];
    places.iter().zip(values).for_each(|(place, value)| all[*place] = value);
    all
}

/// A programme as the solver has it.
struct Scaled {
    problem: Problem,
    variables: Vec<Variable>,
    row_units: Vec<f64>,
    column_units: Vec<f64>,
    lift: f64,
}

impl Scaled {
    fn new(rows: &[Row], costs: &[f64], passes: usize, lift: f64) -> Self {
        let (row_units, column_units) = units(rows, costs.len(), passes);
        let cost_unit = middle(costs.iter().zip(&column_units).map(|(cost, unit)| cost * unit));
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        let variables = costs.iter().zip(&column_units);
        let variables: Vec<_> =
            variables.map(|(cost, unit)| problem.add_var(cost * unit / cost_unit, (0.0, f64::INFINITY))).collect();
        let mut scaled = Self { problem, variables, row_units, column_units, lift };
        for (position, row) in rows.iter().enumerate() {
            let (terms, least) = scaled.row(row, position);
            scaled.problem.add_constraint(terms, ComparisonOp::Ge, least);
        }
        scaled
    }

    /// Its terms and its least, in the unit of the row at this position.
    fn row(&self, row: &Row, position: usize) -> (LinearExpr, f64) {
        let unit = self.row_units[position];
        let term =
            |&(column, amount): &(usize, f64)| (self.variables[column], amount * self.column_units[column] / unit);
        (row.terms.iter().map(term).collect(), row.least / unit * self.lift)
    }

    fn solve(&self) -> Result<Solution, Error> {
        // Presolving takes longer than solving a programme this small.
        let mut options = SolveOptions::default();
        options.presolve = false;
        solved(self.problem.solve_with(options))
    }

    fn value(&self, solution: &Solution, column: usize) -> f64 {
        solution.var_value(self.variables[column]).max(0.0) * self.column_units[column] / self.lift
    }

    fn values(&self, solution: &Solution) -> Vec<f64> {
        (0..self.variables.len()).map(|column| self.value(solution, column)).collect()
    }
}

fn solved(outcome: Result<SolveOutcome, Error>) -> Result<Solution, Error> {
    outcome?.into_solution().map_err(|_| Error::Unbounded)
}

fn constrained(solution: Solution, terms: LinearExpr, comparison: ComparisonOp, bound: f64) -> Option<Solution> {
    solved(solution.add_constraint(terms, comparison, bound).map(|(outcome, _)| outcome)).ok()
}

/// A unit for each row and each column that brings the coefficients and the demands near one.
pub fn units(rows: &[Row], columns: usize, passes: usize) -> (Vec<f64>, Vec<f64>) {
    let (mut row_units, mut column_units) = (vec![1.0; rows.len()], vec![1.0; columns]);
    let mut by_column = vec![Vec::new(); columns];
    for (position, row) in rows.iter().enumerate() {
        row.terms.iter().for_each(|&(column, coefficient)| by_column[column].push((position, coefficient)));
    }
    for _ in 0..passes {
        for (unit, row) in row_units.iter_mut().zip(rows) {
            let terms = row.terms.iter().map(|&(column, coefficient)| coefficient * column_units[column]);
            *unit = if row.least > 0.0 { row.least } else { middle(terms) };
        }
        for (unit, terms) in column_units.iter_mut().zip(&by_column) {
            *unit = 1.0 / middle(terms.iter().map(|&(row, coefficient)| coefficient / row_units[row]));
        }
    }
    (row_units, column_units)
}

/// The geometric mean of the smallest and the largest size, zeros apart.
fn middle(numbers: impl Iterator<Item = f64>) -> f64 {
    let sizes = numbers.map(f64::abs).filter(|size| *size > 0.0);
    let (least, most) = sizes.fold((f64::INFINITY, 0.0), |(least, most), size| (size.min(least), size.max(most)));
    if most > 0.0 { least.sqrt() * most.sqrt() } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(terms: &[f64], least: f64) -> Row {
        Row { terms: terms.iter().copied().enumerate().filter(|(_, amount)| *amount != 0.0).collect(), least }
    }

    #[test]
    fn each_stricter_programme_starts_from_the_same_base() {
        let rows = [row(&[2.0, 1.0], 10.0), Row::default(), row(&[-1.0, 0.0], -8.0)];
        let base = Base::new(&rows, &[1.0, 1.0]).unwrap();
        let rounded = |values: Vec<f64>| Vec::from_iter(values.iter().map(|value| (value * 1e4).round() / 1e4));
        let with = |position: usize, stricter: Row| base.with(&[(position, stricter)]).map(rounded);
        assert_eq!(with(0, row(&[0.5, 1.0], 10.0)), Some(vec![0.0, 10.0]));
        assert_eq!(with(2, row(&[-1.0, 0.0], -3.0)), Some(vec![3.0, 4.0]));
        assert_eq!(with(2, row(&[-1.0, 0.0], 1.0)), None);
    }
}

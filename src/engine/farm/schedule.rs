//! The fastest plan on average yields, with fractions of tries and of steps allowed.

use super::SECONDS_PER_HOUR;
use super::linear::{Optimum, Row, Unsolved, minimise};
use super::network::Network;

/// What an optimum may give up so that the next aim has room to be solved.
const LEEWAY: f64 = 1e-9;
/// A drop is a bottleneck if this share of it makes the days longer by `LONGER`.
const LESS: f64 = 0.99;
const LONGER: f64 = 1.001;

#[derive(Clone, Debug)]
pub struct Schedule {
    pub days: f64,
    pub hours: f64,
    /// By activity.
    pub tries: Vec<f64>,
    /// Of each slot's recipe.
    pub runs: Vec<f64>,
    /// The days that needing one more of each slot would add.
    prices: Vec<f64>,
}

/// The columns are the activities' tries, then the recipes' runs, then the days.
/// The rows are the slots, then the hours, then the caps.
pub struct Programme<'a> {
    network: &'a Network,
    rows: Vec<Row>,
    /// The slot that each column of runs makes.
    made: Vec<usize>,
    days: usize,
}

impl<'a> Programme<'a> {
    pub fn new(network: &'a Network) -> Self {
        let Network { activities, recipes, caps, .. } = network;
        let made: Vec<usize> = (0..recipes.len()).filter(|slot| recipes[*slot].is_some()).collect();
        let (days, hours) = (activities.len() + made.len(), recipes.len());
        let mut rows = vec![Row::default(); hours + 1 + caps.len()];
        let mut add = |row: usize, column: usize, coefficient: f64| match rows[row].terms.last_mut() {
            Some((last, sum)) if *last == column => *sum += coefficient,
            _ => rows[row].terms.push((column, coefficient)),
        };
        for (column, activity) in activities.iter().enumerate() {
            activity.yields.iter().for_each(|&(slot, mean)| add(slot, column, mean));
            activity.cost.iter().chain(&activity.upkeep).for_each(|&(slot, each)| add(slot, column, -each));
            add(hours, column, -activity.seconds);
            activity.cap.into_iter().for_each(|(cap, each)| add(hours + 1 + cap, column, -each));
        }
        for (&slot, column) in made.iter().zip(activities.len()..) {
            add(slot, column, 1.0);
            recipes[slot].iter().flatten().for_each(|&(input, each)| add(input, column, -each));
        }
        let daily = network.income.iter().chain([&network.seconds_per_day]).chain(caps);
        daily.enumerate().for_each(|(row, amount)| add(row, days, *amount));
        for (slot, goal) in network.mean_goals().into_iter().enumerate() {
            rows[slot].least = goal - network.stock[slot];
        }
        rows.iter_mut().for_each(|row| row.terms.retain(|(_, coefficient)| *coefficient != 0.0));
        Self { network, rows, made, days }
    }

    /// As if the bag held every key.
    pub fn without_keys(mut self) -> Self {
        self.rows
            .iter_mut()
            .zip(&self.network.is_key)
            .filter(|(_, is_key)| **is_key)
            .for_each(|(row, _)| *row = Row::default());
        self
    }

    fn costs(&self, of_column: impl Fn(usize) -> f64) -> Vec<f64> {
        (0..=self.days).map(of_column).collect()
    }

    fn quickest(&self, rows: &[Row]) -> Result<Optimum, Unsolved> {
        minimise(rows, &self.costs(|column| f64::from(u8::from(column == self.days))))
    }

    pub fn fewest_days(&self) -> Result<f64, Unsolved> {
        Ok(self.quickest(&self.rows)?.values[self.days])
    }

    /// The fewest days; among those, the fewest hours; among those, the fewest steps, chests and gambles.
    pub fn solve(&self) -> Result<Schedule, Unsolved> {
        let activities = &self.network.activities;
        let seconds = self.costs(|column| activities.get(column).map_or(0.0, |activity| activity.seconds));
        let errands = self.costs(|column| f64::from(u8::from(column < self.days && seconds[column] == 0.0)));
        let total =
            |costs: &[f64], values: &[f64]| costs.iter().zip(values).fold(0.0, |sum, (cost, value)| sum + cost * value);
        let at_most = |column: usize, most: f64| Row { terms: vec![(column, -1.0)], least: -most * (1.0 + LEEWAY) };

        let Optimum { values, prices } = self.quickest(&self.rows)?;
        let days = values[self.days];
        let mut rows = self.rows.clone();
        rows.push(at_most(self.days, days));
        let values = minimise(&rows, &seconds).map_err(|_| Unsolved::Unsound)?.values;
        let time = total(&seconds, &values);
        rows.extend(
            (0..self.days).filter(|column| seconds[*column] > 0.0).map(|column| at_most(column, values[column])),
        );
        let values = self.without_traces(minimise(&rows, &errands).map_or(values, |optimum| optimum.values));

        let mut runs = vec![0.0; self.network.items.len()];
        self.made.iter().zip(&values[activities.len()..]).for_each(|(slot, times)| runs[*slot] = *times);
        Ok(Schedule { days, hours: time / SECONDS_PER_HOUR, tries: values[..activities.len()].to_vec(), runs, prices })
    }

    /// The leeway lets in slivers of tries and steps, which the plan holds without.
    fn without_traces(&self, mut values: Vec<f64>) -> Vec<f64> {
        for column in 0..self.days {
            let value = std::mem::replace(&mut values[column], 0.0);
            if value > 0.0 && !self.rows.iter().all(|row| row.holds(&values)) {
                values[column] = value;
            }
        }
        values
    }

    /// The slots of which slightly smaller drops would lengthen the plan.
    pub fn bottleneck(&self, schedule: &Schedule) -> Vec<usize> {
        let runs = self.made.iter().map(|slot| schedule.runs[*slot]);
        let values: Vec<f64> = schedule.tries.iter().copied().chain(runs).chain([schedule.days]).collect();
        let lengthen = |slots: &[usize]| {
            let mut rows = self.rows.clone();
            slots.iter().for_each(|slot| rows[*slot] = self.with_less(*slot));
            match self.quickest(&rows) {
                Ok(optimum) => optimum.values[self.days] > schedule.days * LONGER * (1.0 - LEEWAY) + LEEWAY,
                Err(unsolved) => unsolved == Unsolved::Infeasible,
            }
        };
        let tight = (0..self.network.items.len()).filter(|slot| !self.with_less(*slot).holds(&values));
        // Those whose price says that they matter little are usually all cleared by one solution.
        let (mut suspects, cheap): (Vec<usize>, Vec<usize>) = tight.partition(|slot| {
            -self.with_less(*slot).slack(&values).0 * schedule.prices[*slot] > schedule.days * (LONGER - 1.0) / 2.0
        });
        if cheap.len() == 1 || !cheap.is_empty() && lengthen(&cheap) {
            suspects.extend(cheap);
        }
        suspects.retain(|slot| lengthen(&[*slot]));
        suspects
    }

    /// The slot's row, with a little less of it dropping.
    fn with_less(&self, slot: usize) -> Row {
        let mut row = self.rows[slot].clone();
        for (column, coefficient) in &mut row.terms {
            let activity = self.network.activities.get(*column).filter(|activity| activity.is_source());
            let dropped = activity.and_then(|activity| activity.yields.iter().find(|(of, _)| *of == slot));
            *coefficient -= dropped.map_or(0.0, |(_, mean)| mean * (1.0 - LESS));
        }
        row
    }
}

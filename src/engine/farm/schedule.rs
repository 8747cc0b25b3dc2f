//! The fastest plan on average yields, with fractions of tries and of steps allowed.

use super::SECONDS_PER_HOUR;
use super::linear::{Row, Unsolved};
use super::network::Network;
use super::search::{Branch, Found, Search};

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
    /// By recipe.
    pub runs: Vec<f64>,
    /// The tools and loops that it settled on.
    pub branch: Branch,
    /// False if a better choice among those may exist.
    pub is_proven: bool,
    /// The days that needing one more of each slot would add.
    prices: Vec<f64>,
}

/// The columns are the activities' tries, then the recipes' runs, then the days.
/// The rows are the slots, then the hours, then the caps, then the recipes' daily limits.
pub struct Programme<'a> {
    network: &'a Network,
    rows: Vec<Row>,
    days: usize,
}

impl<'a> Programme<'a> {
    pub fn new(network: &'a Network) -> Self {
        let Network { activities, recipes, caps, .. } = network;
        let (days, hours) = (activities.len() + recipes.len(), network.items.len());
        let mut rows = vec![Row::default(); hours + 1 + caps.len()];
        let mut add = |row: usize, column: usize, coefficient: f64| match rows[row].terms.last_mut() {
            Some((last, sum)) if *last == column => *sum += coefficient,
            _ => rows[row].terms.push((column, coefficient)),
        };
        for (column, activity) in activities.iter().enumerate() {
            activity.yields.iter().for_each(|&(slot, mean)| add(slot, column, mean));
            activity
                .cost
                .iter()
                .chain(&activity.upkeep)
                .chain(&activity.debts)
                .for_each(|&(slot, each)| add(slot, column, -each));
            add(hours, column, -activity.seconds);
            activity.cap.into_iter().for_each(|(cap, each)| add(hours + 1 + cap, column, -each));
        }
        let mut limits = Vec::new();
        for (recipe, column) in recipes.iter().zip(activities.len()..) {
            recipe.flows.iter().for_each(|flow| add(flow.slot, column, flow.gained - flow.spent));
            limits.extend(
                recipe.recipe.per_day.map(|runs| Row { terms: vec![(column, -1.0), (days, runs)], least: 0.0 }),
            );
        }
        let daily = network.income.iter().chain([&network.seconds_per_day]).chain(caps);
        daily.enumerate().for_each(|(row, amount)| add(row, days, *amount));
        for (slot, goal) in network.mean_goals().into_iter().enumerate() {
            rows[slot].least = goal - network.stock[slot];
        }
        rows.iter_mut().for_each(|row| row.terms.retain(|(_, coefficient)| *coefficient != 0.0));
        rows.extend(limits);
        Self { network, rows, days }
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

    fn day_costs(&self) -> Vec<f64> {
        self.costs(|column| f64::from(u8::from(column == self.days)))
    }

    fn quickest(&self) -> Result<Found, Unsolved> {
        Search::new(self.network, &self.rows, &self.day_costs()).cheapest(&Branch::as_billed(self.network))
    }

    pub fn fewest_days(&self) -> Result<f64, Unsolved> {
        Ok(self.quickest()?.optimum.values[self.days])
    }

    /// The fewest days; among those, the fewest hours; among those, the fewest steps, chests and gambles.
    pub fn solve(&self) -> Result<Schedule, Unsolved> {
        let (network, activities) = (self.network, &self.network.activities);
        let seconds = self.costs(|column| activities.get(column).map_or(0.0, |activity| activity.seconds));
        let errands = self.costs(|column| f64::from(u8::from(column < self.days && seconds[column] == 0.0)));
        let at_most = |column: usize, most: f64| Row { terms: vec![(column, -1.0)], least: -most * (1.0 + LEEWAY) };

        let quickest = self.quickest()?;
        let days = quickest.optimum.values[self.days];
        let mut rows = self.rows.clone();
        rows.push(at_most(self.days, days));
        let lightest =
            Search::new(network, &rows, &seconds).cheapest(&quickest.branch).map_err(|_| Unsolved::Unsound)?;
        let (values, is_proven) = (&lightest.optimum.values, quickest.is_proven && lightest.is_proven);
        let time = seconds.iter().zip(values).fold(0.0, |sum, (cost, value)| sum + cost * value);
        rows.extend(
            (0..self.days).filter(|column| seconds[*column] > 0.0).map(|column| at_most(column, values[column])),
        );
        let Found { optimum, branch, .. } =
            Search::new(network, &rows, &errands).cheapest(&lightest.branch).unwrap_or(lightest);
        let values = self.without_traces(optimum.values, &branch.rows(network, &self.rows));

        let (tries, runs) = values[..self.days].split_at(activities.len());
        let (hours, prices) = (time / SECONDS_PER_HOUR, quickest.optimum.prices);
        Ok(Schedule { days, hours, tries: tries.to_vec(), runs: runs.to_vec(), branch, is_proven, prices })
    }

    /// The runs of a quick plan in which they are all whole, and its branch.
    pub fn whole_runs(&self, schedule: &Schedule) -> Option<(Vec<f64>, Branch)> {
        let costs = self.day_costs();
        let found = Search::new(self.network, &self.rows, &costs).with_whole_runs().cheapest(&schedule.branch).ok()?;
        Some((found.optimum.values[self.network.activities.len()..self.days].to_vec(), found.branch))
    }

    /// The leeway lets in slivers of tries and steps, which the plan holds without.
    fn without_traces(&self, mut values: Vec<f64>, rows: &[Row]) -> Vec<f64> {
        for column in 0..self.days {
            let value = std::mem::replace(&mut values[column], 0.0);
            if value > 0.0 && !rows.iter().all(|row| row.holds(&values)) {
                values[column] = value;
            }
        }
        values
    }

    /// The slots of which slightly smaller drops would lengthen the plan.
    pub fn bottleneck(&self, schedule: &Schedule) -> Vec<usize> {
        let values = [&schedule.tries[..], &schedule.runs, &[schedule.days]].concat();
        let (rows, costs) = (schedule.branch.rows(self.network, &self.rows), self.day_costs());
        // A slot has a row for its balance, and one for each time that it is a seed.
        let with_less = |slot: usize| {
            let seeds = schedule.branch.seeds.iter().zip(self.rows.len()..).filter(move |(seed, _)| seed.slot == slot);
            let own = std::iter::once(slot).chain(seeds.map(|(_, row)| row));
            own.map(|row| (row, self.with_less(&rows[row], slot))).collect::<Vec<_>>()
        };
        let lengthen = |slots: &[usize]| {
            let mut rows = rows.to_vec();
            slots.iter().flat_map(|slot| with_less(*slot)).for_each(|(position, row)| rows[position] = row);
            match Search::new(self.network, &rows, &costs).first(&Branch::default()) {
                Ok(found) => found.optimum.values[self.days] > schedule.days * LONGER * (1.0 - LEEWAY) + LEEWAY,
                Err(unsolved) => unsolved == Unsolved::Infeasible,
            }
        };
        let is_tight = |slot: &usize| with_less(*slot).iter().any(|(_, row)| !row.holds(&values));
        // Those whose price says that they matter little are usually all cleared by one solution.
        let (mut suspects, cheap): (Vec<usize>, Vec<usize>) =
            (0..self.network.items.len()).filter(is_tight).partition(|slot| {
                let lost = -self.with_less(&rows[*slot], *slot).slack(&values).0;
                lost * schedule.prices[*slot] > schedule.days * (LONGER - 1.0) / 2.0
            });
        if cheap.len() == 1 || !cheap.is_empty() && lengthen(&cheap) {
            suspects.extend(cheap);
        }
        suspects.retain(|slot| lengthen(&[*slot]));
        suspects
    }

    /// One of the slot's rows, with a little less of it dropping.
    fn with_less(&self, row: &Row, slot: usize) -> Row {
        let mut row = row.clone();
        for (column, coefficient) in &mut row.terms {
            let activity = self.network.activities.get(*column).filter(|activity| activity.is_source());
            *coefficient -= activity.map_or(0.0, |activity| activity.yield_of(slot) * (1.0 - LESS));
        }
        row
    }
}

//! The cheapest plan whose recipes can start. A tool is either had whole or not used, which no linear
//! programme can say, so this branches on each one that a solution leans on.

use std::borrow::Cow;

use super::linear::{Optimum, Row, Unsolved, minimise};
use super::network::Network;
use super::start::{Obstacle, Seed, obstacle};

/// Solving stops at this many programmes times their rows, with the best plan so far.
const MOST_WORK: usize = 20_000;
/// A branch must promise to save more than this share.
const LEEWAY: f64 = 1e-9;

/// What has been settled about tools and loops.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branch {
    pub seeds: Vec<Seed>,
    left_out: Vec<usize>,
}

/// The columns are those of [`super::schedule::Programme`]. `first` is a branch that is likely to do well.
pub fn cheapest(network: &Network, rows: &[Row], costs: &[f64], first: &Branch) -> Result<(Optimum, Branch), Unsolved> {
    // Each with the least that it can cost. The last is tried first.
    let mut open = vec![(Branch::default(), 0.0), (first.clone(), 0.0)];
    open.dedup();
    let mut best: Option<(f64, Optimum, Branch)> = None;
    let (mut failure, mut work) = (Unsolved::Infeasible, 0);
    while let Some((branch, bound)) = open.pop() {
        let to_beat = best.as_ref().map_or(f64::INFINITY, |(cost, ..)| cost * (1.0 - LEEWAY));
        if bound >= to_beat {
            continue;
        }
        if work > MOST_WORK {
            failure = Unsolved::Unsound;
            break;
        }
        work += rows.len();
        let optimum = match minimise(&branch.rows(network, rows), costs) {
            Ok(optimum) => optimum,
            Err(Unsolved::Infeasible) => continue,
            Err(Unsolved::Unsound) => {
                failure = Unsolved::Unsound;
                continue;
            }
        };
        let cost: f64 = costs.iter().zip(&optimum.values).map(|(cost, value)| cost * value).sum();
        if cost >= to_beat {
            continue;
        }
        let (tries, rest) = optimum.values.split_at(network.activities.len());
        let (runs, days) = rest.split_at(network.recipes.len());
        match obstacle(network, network.supply(tries, days[0]), runs) {
            None => best = Some((cost, optimum, branch)),
            Some(obstacle) => open.extend(branch.ways_round(obstacle).into_iter().rev().map(|way| (way, cost))),
        }
    }
    best.map(|(_, optimum, branch)| (optimum, branch)).ok_or(failure)
}

impl Branch {
    /// The programme's rows, with a row for each seed and without the recipes left out.
    pub fn rows<'a>(&self, network: &Network, rows: &'a [Row]) -> Cow<'a, [Row]> {
        if *self == Self::default() {
            return Cow::Borrowed(rows);
        }
        let first_run = network.activities.len();
        let seed_row = |seed: &Seed| {
            let dropped = network.activities.iter().map(|activity| activity.yield_of(seed.slot)).enumerate();
            let made = seed.givers(network).map(|(recipe, each)| (first_run + recipe, each));
            let earned = (first_run + network.recipes.len(), network.income[seed.slot]);
            let terms = dropped.chain(made).chain([earned]).filter(|(_, amount)| *amount > 0.0).collect();
            Row { terms, least: seed.amount - network.stock[seed.slot] }
        };
        let mut rows: Vec<Row> = rows.iter().cloned().chain(self.seeds.iter().map(seed_row)).collect();
        let mut is_left_out = vec![false; first_run + network.recipes.len() + 1];
        self.left_out.iter().for_each(|recipe| is_left_out[first_run + recipe] = true);
        rows.iter_mut().for_each(|row| row.terms.retain(|(column, _)| !is_left_out[*column]));
        Cow::Owned(rows)
    }

    fn with(&self, seeds: &[Seed], left_out: &[usize]) -> Self {
        Self { seeds: [&self.seeds, seeds].concat(), left_out: [&self.left_out, left_out].concat() }
    }

    /// The likeliest first.
    fn ways_round(&self, obstacle: Obstacle) -> Vec<Self> {
        match obstacle {
            Obstacle::Tools(tools) => {
                let all_before = |without: usize| self.with(&tools[..without], &tools[without].waiting);
                std::iter::once(self.with(&tools, &[])).chain((0..tools.len()).map(all_before)).collect()
            }
            Obstacle::Loop(entries) => {
                let untried = entries.iter().map(|(_, seed)| seed).filter(|seed| !self.seeds.contains(seed));
                let seeded = untried.map(|seed| self.with(std::slice::from_ref(seed), &[]));
                seeded.chain(entries.iter().map(|(recipe, _)| self.with(&[], &[*recipe]))).collect()
            }
        }
    }
}

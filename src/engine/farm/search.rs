//! The cheapest plan whose recipes can start. A tool is either had whole or not used, which no linear
//! programme can say, so this branches on each one that a solution leans on.

use std::borrow::Cow;

use super::linear::{Row, Unsolved, cost_of, minimise};
use super::network::Network;
use super::programme::{Columns, Work};
use super::start::{Obstacle, Seed, obstacle};
use crate::model::order;

/// A search stops at this many programmes times their rows, with the best plan so far.
const MOST_WORK: usize = 12_000;
/// A branch must promise to save more than this share.
const LEEWAY: f64 = 1e-9;
/// Runs this near a whole number are that number.
pub const NEARLY_WHOLE: f64 = 1e-6;

/// Up to a whole number, unless only the solver's rounding puts it above one.
pub fn rounded_up(runs: f64) -> f64 {
    (runs - trace_of(runs)).ceil().max(0.0)
}

pub fn rounded_down(runs: f64) -> f64 {
    (runs + trace_of(runs)).floor()
}

fn trace_of(runs: f64) -> f64 {
    (NEARLY_WHOLE * runs.max(1.0)).min(0.01)
}

/// What has been settled about tools and loops, and for a plan of whole runs about those.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branch {
    pub seeds: Vec<Seed>,
    /// Columns.
    left_out: Vec<usize>,
    bounds: Vec<Row>,
}

pub struct Found {
    /// By column.
    pub values: Vec<f64>,
    pub branch: Branch,
    /// False if the search stopped at its limit, so that a cheaper plan may exist.
    pub is_proven: bool,
    pub cost: f64,
}

/// The columns are those of [`super::programme::Programme`].
pub struct Search<'a> {
    network: &'a Network,
    rows: &'a [Row],
    costs: &'a [f64],
    wants_whole_runs: bool,
    work: usize,
    best: Option<Found>,
    failure: Unsolved,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network, rows: &'a [Row], costs: &'a [f64]) -> Self {
        Self { network, rows, costs, wants_whole_runs: false, work: 0, best: None, failure: Unsolved::Infeasible }
    }

    pub fn with_whole_runs(self) -> Self {
        Self { wants_whole_runs: true, ..self }
    }

    /// The first plan found within a branch.
    pub fn first(mut self, branch: &Branch) -> Result<Found, Unsolved> {
        self.explore(branch.clone(), true);
        self.best.ok_or(self.failure)
    }

    /// `likely` is a branch that may do well.
    pub fn cheapest(mut self, likely: &Branch) -> Result<Found, Unsolved> {
        let root = Branch::default();
        self.explore(likely.clone(), true);
        if self.best.is_none() && *likely != root {
            self.explore(root.clone(), true);
        }
        // Tools seldom bear on each other, so doing without each in turn comes close, and prunes the rest.
        for seed in self.best.as_ref().map(|best| best.branch.seeds.clone()).unwrap_or_default() {
            let left_out = runs_until(self.network, seed.stage, &seed.waiting);
            let Some(mut without) = self.best.as_ref().map(|best| best.branch.with(&[], &left_out)) else { break };
            without.seeds.retain(|other| *other != seed);
            self.explore(without, true);
        }
        let is_settled = self.best.as_ref().is_none_or(|best| best.branch == root);
        let is_proven = is_settled || self.explore(root, false);
        self.best.map(|best| Found { is_proven, ..best }).ok_or(self.failure)
    }

    /// Says whether it went through the whole branch.
    fn explore(&mut self, branch: Branch, stops_at_first: bool) -> bool {
        // Each with the least that it can cost. The last is tried first.
        let mut open = vec![(branch, 0.0)];
        while let Some((branch, bound)) = open.pop() {
            let to_beat = self.best.as_ref().map_or(f64::INFINITY, |best| best.cost * (1.0 - LEEWAY));
            if bound >= to_beat {
                continue;
            }
            if self.work > MOST_WORK {
                self.failure = Unsolved::TooManyBranches;
                return false;
            }
            let Some((values, cost)) = self.solve(&branch).filter(|(_, cost)| *cost < to_beat) else { continue };
            match self.ways_on(&branch, &values) {
                Some(ways) => open.extend(ways.into_iter().rev().map(|way| (way, cost))),
                None => {
                    self.best = Some(Found { values, branch, is_proven: false, cost });
                    if stops_at_first {
                        return open.is_empty();
                    }
                }
            }
        }
        true
    }

    fn solve(&mut self, branch: &Branch) -> Option<(Vec<f64>, f64)> {
        self.work += self.rows.len();
        let solved = minimise(&branch.rows(self.network, self.rows), self.costs);
        if solved.as_ref().is_err_and(|unsolved| *unsolved == Unsolved::Unsound) {
            self.failure = Unsolved::Unsound;
        }
        let values = solved.ok()?;
        let cost = cost_of(&values, self.costs);
        Some((values, cost))
    }

    /// Nothing if the solution will do as it is.
    fn ways_on(&self, branch: &Branch, values: &[f64]) -> Option<Vec<Branch>> {
        let network = self.network;
        if let Some((stage, obstacle)) = first_obstacle(network, values) {
            return Some(branch.ways_round(network, stage, obstacle));
        }
        let is_split = |column: &usize| {
            let runs = values[*column];
            self.wants_whole_runs && (runs - runs.round()).abs() > NEARLY_WHOLE * runs.max(1.0)
        };
        let split = (0..network.recipes.len()).map(|recipe| Columns::of(network, 0).runs(recipe)).find(is_split)?;
        let bounded = |sign: f64, bound: f64| {
            let mut way = branch.clone();
            way.bounds.push(Row { terms: vec![(split, sign)], least: sign * bound });
            way
        };
        Some(vec![bounded(1.0, values[split].ceil()), bounded(-1.0, values[split].floor())])
    }
}

/// Why a solution's recipes can't start, and in which stage.
pub fn first_obstacle(network: &Network, values: &[f64]) -> Option<(usize, Obstacle)> {
    let stages = values.len() / (Columns::of(network, 0).days() + 1);
    (0..stages).filter(|_| network.can_fail_to_start()).find_map(|stage| {
        let Work { tries, runs, days } = Work::of(network, values, 0..=stage);
        Some((stage, obstacle(network, network.supply(&tries, days), &runs)?))
    })
}

impl Branch {
    /// With the tools that the bill needs.
    pub fn as_billed(network: &Network) -> Self {
        let seed = |&(slot, amount): &(usize, f64)| Seed::tool(network, slot, amount);
        Self { seeds: network.billed_tools.iter().map(seed).collect(), ..Self::default() }
    }

    /// The programme's rows, then a row for each seed, all without the recipes left out.
    pub fn rows<'a>(&self, network: &Network, rows: &'a [Row]) -> Cow<'a, [Row]> {
        if *self == Self::default() {
            return Cow::Borrowed(rows);
        }
        // A column that no row has is one that its stage doesn't allow.
        let columns = || rows.iter().flat_map(|row| &row.terms).map(|(column, _)| *column);
        let mut in_use = vec![false; columns().max().map_or(0, |last| last + 1)];
        columns().for_each(|column| in_use[column] = true);
        let seed_row = |seed: &Seed| {
            let mut terms = Vec::new();
            for columns in (0..=seed.stage).map(|stage| Columns::of(network, stage)) {
                let dropped = network.activities.iter().map(|activity| activity.yield_of(seed.slot)).enumerate();
                terms.extend(dropped.map(|(activity, mean)| (columns.tries(activity), mean)));
                terms.extend(seed.givers(network).map(|(recipe, each)| (columns.runs(recipe), each)));
                terms.push((columns.days(), network.income[seed.slot]));
            }
            terms.retain(|(column, amount)| *amount > 0.0 && in_use.get(*column) == Some(&true));
            Row { terms, least: seed.amount - network.stock[seed.slot] }
        };
        let mut rows: Vec<Row> = rows.iter().cloned().chain(self.seeds.iter().map(seed_row)).collect();
        rows.extend_from_slice(&self.bounds);
        let mut left_out = self.left_out.clone();
        order::sort_by(&mut left_out, Ord::cmp);
        rows.iter_mut().for_each(|row| row.terms.retain(|(column, _)| left_out.binary_search(column).is_err()));
        Cow::Owned(rows)
    }

    fn with(&self, seeds: &[Seed], left_out: &[usize]) -> Self {
        Self {
            seeds: [&self.seeds, seeds].concat(),
            left_out: [&self.left_out, left_out].concat(),
            bounds: self.bounds.clone(),
        }
    }

    /// The likeliest first.
    fn ways_round(&self, network: &Network, stage: usize, obstacle: Obstacle) -> Vec<Self> {
        let runs = |recipes: &[usize]| runs_until(network, stage, recipes);
        match obstacle {
            Obstacle::Tools(tools) => {
                let tools: Vec<Seed> = tools.into_iter().map(|tool| Seed { stage, ..tool }).collect();
                let all_before = |without: usize| self.with(&tools[..without], &runs(&tools[without].waiting));
                std::iter::once(self.with(&tools, &[])).chain((0..tools.len()).map(all_before)).collect()
            }
            Obstacle::Loop(entries) => {
                let seeds = entries.iter().map(|(_, seed)| Seed { stage, ..seed.clone() });
                let seeded = seeds.filter(|seed| !self.seeds.contains(seed)).map(|seed| self.with(&[seed], &[]));
                seeded.chain(entries.iter().map(|(recipe, _)| self.with(&[], &runs(&[*recipe])))).collect()
            }
        }
    }
}

/// The columns of these recipes, in a stage and in those before it.
fn runs_until(network: &Network, stage: usize, recipes: &[usize]) -> Vec<usize> {
    let columns = (0..=stage).map(|stage| Columns::of(network, stage));
    columns.flat_map(|columns| recipes.iter().map(move |recipe| columns.runs(*recipe))).collect()
}

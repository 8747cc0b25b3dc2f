//! The linear programme of a plan on average yields, with fractions of tries and of steps allowed.
//!
//! Time is cut into stages, each of which ends with a goal. A stage has its own tries, runs and days, and
//! hands what it doesn't spend to the next.

use super::linear::Row;
use super::network::Network;

/// What must hold when a stage ends.
#[derive(Clone, Debug)]
pub struct Stage {
    /// By slot, what it and those before it call for, less the stock. Minus infinity stands for an endless stock.
    pub demand: Vec<f64>,
    pub level: u32,
}

/// A stage's columns are the activities' tries, then the recipes' runs, then its days.
#[derive(Clone, Copy)]
pub struct Columns {
    first: usize,
    activities: usize,
    recipes: usize,
}

impl Columns {
    pub fn of(network: &Network, stage: usize) -> Self {
        let (activities, recipes) = (network.activities.len(), network.recipes.len());
        Self { first: stage * (activities + recipes + 1), activities, recipes }
    }

    pub fn tries(self, activity: usize) -> usize {
        self.first + activity
    }

    pub fn runs(self, recipe: usize) -> usize {
        self.first + self.activities + recipe
    }

    pub fn days(self) -> usize {
        self.runs(self.recipes)
    }
}

/// What is done in some stages.
#[derive(Clone, Debug)]
pub struct Work {
    /// By activity.
    pub tries: Vec<f64>,
    /// By recipe.
    pub runs: Vec<f64>,
    pub days: f64,
}

impl Work {
    pub fn of(network: &Network, values: &[f64], stages: std::ops::RangeInclusive<usize>) -> Self {
        let sum = |column: &dyn Fn(Columns) -> usize| {
            stages.clone().fold(0.0, |sum, stage| sum + values[column(Columns::of(network, stage))])
        };
        Self {
            tries: (0..network.activities.len()).map(|activity| sum(&|columns| columns.tries(activity))).collect(),
            runs: (0..network.recipes.len()).map(|recipe| sum(&|columns| columns.runs(recipe))).collect(),
            days: sum(&Columns::days),
        }
    }

    /// By slot, all that it gives less all that it takes.
    pub fn net_gains(&self, network: &Network) -> Vec<f64> {
        let mut gains: Vec<f64> = network.income.iter().map(|daily| daily * self.days).collect();
        for (activity, tries) in network.activities.iter().zip(&self.tries) {
            activity.yields.iter().for_each(|&(slot, mean)| gains[slot] += mean * tries);
            activity.cost.iter().chain(&activity.upkeep).for_each(|&(slot, each)| gains[slot] -= each * tries);
        }
        for (recipe, runs) in network.recipes.iter().zip(&self.runs) {
            recipe.flows.iter().for_each(|flow| gains[flow.slot] += (flow.gained - flow.spent) * runs);
        }
        gains
    }
}

/// A stage's rows are the slots, then the hours, then the caps, then the recipes' daily limits.
pub struct Programme<'a> {
    pub network: &'a Network,
    pub rows: Vec<Row>,
    pub stages: usize,
    /// By slot, the terms of all that the stages so far give and take.
    balances: Vec<Vec<(usize, f64)>>,
    /// By slot, the places of its rows.
    balance_rows: Vec<Vec<usize>>,
    demand: Vec<f64>,
}

impl<'a> Programme<'a> {
    /// With no stage yet.
    pub fn empty(network: &'a Network) -> Self {
        let slots = network.items.len();
        let demand = vec![f64::NEG_INFINITY; slots];
        Self {
            network,
            rows: Vec::new(),
            stages: 0,
            balances: vec![Vec::new(); slots],
            balance_rows: vec![Vec::new(); slots],
            demand,
        }
    }

    /// For all the network's goals at once.
    pub fn new(network: &'a Network) -> Self {
        let mut programme = Self::empty(network);
        programme.add_stage(&Stage { demand: network.demand(), level: u32::MAX });
        programme
    }

    pub fn add_stage(&mut self, stage: &Stage) {
        let (network, columns) = (self.network, Columns::of(self.network, self.stages));
        // Where a stage neither takes nor asks for more of a slot, the row of the one before says it all.
        let mut is_taken: Vec<bool> = stage.demand.iter().zip(&self.demand).map(|(now, before)| now > before).collect();
        let mut hours = Row { terms: vec![(columns.days(), network.seconds_per_day)], least: 0.0 };
        let mut limits: Vec<Row> =
            network.caps.iter().map(|cap| Row { terms: vec![(columns.days(), *cap)], least: 0.0 }).collect();
        for (position, activity) in network.activities.iter().enumerate() {
            if activity.level > stage.level {
                continue;
            }
            let column = columns.tries(position);
            activity.yields.iter().for_each(|&(slot, mean)| self.add(slot, column, mean));
            for &(slot, each) in activity.cost.iter().chain(&activity.upkeep) {
                self.add(slot, column, -each);
                is_taken[slot] = true;
            }
            hours.terms.extend((activity.seconds > 0.0).then_some((column, -activity.seconds)));
            activity.cap.into_iter().for_each(|(cap, each)| limits[cap].terms.push((column, -each)));
        }
        let is_open = |recipe: usize| network.recipes[recipe].recipe.level <= stage.level;
        for position in recipes_towards(network, &mut is_taken, is_open) {
            let (recipe, column) = (&network.recipes[position], columns.runs(position));
            recipe.flows.iter().for_each(|flow| self.add(flow.slot, column, flow.gained - flow.spent));
            let limit = |runs: f64| Row { terms: vec![(column, -1.0), (columns.days(), runs)], least: 0.0 };
            limits.extend(recipe.recipe.per_day.map(limit));
        }
        network.income.iter().enumerate().for_each(|(slot, daily)| self.add(slot, columns.days(), *daily));

        let balance = |slot: usize| Row { terms: self.balances[slot].clone(), least: stage.demand[slot] };
        let can_fail = |slot: usize| is_taken[slot] && stage.demand[slot].is_finite();
        for slot in (0..is_taken.len()).filter(|slot| can_fail(*slot)) {
            self.balance_rows[slot].push(self.rows.len() + slot);
        }
        let balances = (0..is_taken.len()).map(|slot| if can_fail(slot) { balance(slot) } else { Row::default() });
        self.rows.extend(balances.chain([hours]).chain(limits));
        self.demand.clone_from(&stage.demand);
        self.stages += 1;
    }

    /// The same programme with far fewer terms, and its number of columns. A balance then has only what happens
    /// since the one before, which hands on what it has to spare in a column after all the others.
    pub fn with_carries(&self) -> (Vec<Row>, usize) {
        let (mut rows, mut columns) = (self.rows.clone(), Columns::of(self.network, self.stages).first);
        for pair in self.balance_rows.iter().flat_map(|places| places.windows(2)) {
            let (earlier, later) = (&self.rows[pair[0]], &self.rows[pair[1]]);
            let terms = later.terms[earlier.terms.len()..].iter().copied().chain([(columns, 1.0)]).collect();
            rows[pair[1]] = Row { terms, least: later.least - earlier.least };
            rows[pair[0]].terms.push((columns, -1.0));
            columns += 1;
        }
        (rows, columns)
    }

    fn add(&mut self, slot: usize, column: usize, amount: f64) {
        match self.balances[slot].last_mut() {
            Some((last, sum)) if *last == column => *sum += amount,
            _ if amount == 0.0 => {}
            _ => self.balances[slot].push((column, amount)),
        }
    }

    /// A cost for each column, the same in every stage.
    fn costs(&self, tries: impl Fn(usize) -> f64, runs: impl Fn(usize) -> f64, days: f64) -> Vec<f64> {
        let tries = (0..self.network.activities.len()).map(tries);
        let of_stage: Vec<f64> = tries.chain((0..self.network.recipes.len()).map(runs)).chain([days]).collect();
        of_stage.repeat(self.stages)
    }

    /// The days of all the stages together.
    pub fn day_costs(&self) -> Vec<f64> {
        self.costs(|_| 0.0, |_| 0.0, 1.0)
    }

    /// The days of the stages up to this one.
    pub fn days_until(&self, stage: usize) -> Vec<f64> {
        let mut costs = self.day_costs();
        costs[Columns::of(self.network, stage).days() + 1..].fill(0.0);
        costs
    }

    pub fn seconds(&self) -> Vec<f64> {
        self.costs(|activity| self.network.activities[activity].seconds, |_| 0.0, 0.0)
    }

    /// The currencies that steps and instant tries take. Each counts for one more, so that none is run for nothing.
    pub fn fees(&self) -> Vec<f64> {
        let network = self.network;
        let of_try = |position: usize| {
            let activity = &network.activities[position];
            if activity.seconds > 0.0 { 0.0 } else { 1.0 + network.currency_in(activity.cost.iter().copied()) }
        };
        self.costs(of_try, |recipe| 1.0 + network.currency_in(network.recipes[recipe].inputs()), 0.0)
    }
}

/// The recipes that lead to the slots taken, whose ingredients are then taken too. Any other can wait for
/// a later stage, unless it has a daily limit.
fn recipes_towards(network: &Network, is_taken: &mut [bool], is_open: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut waiting: Vec<usize> = (0..network.recipes.len()).filter(|recipe| is_open(*recipe)).collect();
    let mut chosen = Vec::new();
    loop {
        let before = chosen.len();
        waiting.retain(|position| {
            let recipe = &network.recipes[*position];
            let is_needed = recipe.recipe.per_day.is_some() || recipe.gains().any(|(slot, _)| is_taken[slot]);
            if is_needed {
                recipe.inputs().chain(recipe.tools()).for_each(|(slot, _)| is_taken[slot] = true);
                chosen.push(*position);
            }
            !is_needed
        });
        if chosen.len() == before {
            return chosen;
        }
    }
}

//! Whether a plan's recipes can start. A balance of totals is blind to a tool, which comes back, and
//! to a loop, which repays what it takes: either seems to need nothing.

use super::network::Network;

/// Fewer runs than this are the solver's rounding, and so is a smaller share of a supply.
const TRACE: f64 = 1e-6;
/// A loop that still grows after this many rounds is under way.
const MOST_ROUNDS: usize = 2000;

/// An amount that must be had before some recipes can run, and so from anywhere but them.
#[derive(Clone, Debug, PartialEq)]
pub struct Seed {
    pub slot: usize,
    pub amount: f64,
    pub waiting: Vec<usize>,
    /// By the end of which it must be had.
    pub stage: usize,
}

impl Seed {
    pub fn tool(network: &Network, slot: usize, amount: f64) -> Self {
        let needs_it = |position: &usize| network.recipes[*position].need_of(slot, 1.0) >= amount;
        Self { slot, amount, waiting: (0..network.recipes.len()).filter(needs_it).collect(), stage: 0 }
    }

    /// The recipes that can provide it, and how much a run of each does.
    pub fn givers<'a>(&'a self, network: &'a Network) -> impl Iterator<Item = (usize, f64)> + 'a {
        let gains = network.recipes.iter().map(|recipe| recipe.gain_of(self.slot)).enumerate();
        gains.filter(|(position, each)| *each > 0.0 && !self.waiting.contains(position))
    }
}

/// Why a plan can't start.
pub enum Obstacle {
    /// Each must be had, or else the recipes that wait for it left out.
    Tools(Vec<Seed>),
    /// Recipes that wait for each other. One must get its seed, or be left out.
    Loop(Vec<(usize, Seed)>),
}

/// `supply` is all that comes of each slot without a recipe, and `planned` the runs of each recipe.
pub fn obstacle(network: &Network, supply: Vec<f64>, planned: &[f64]) -> Option<Obstacle> {
    let mut progress = Progress { network, planned, supply, done: vec![0.0; planned.len()] };
    let is_stalled = (0..MOST_ROUNDS).any(|_| !progress.advance() || progress.unstarted().next().is_none());
    let first = progress.unstarted().next().filter(|_| is_stalled)?;

    let mut tools: Vec<Seed> = Vec::new();
    for recipe in progress.unfinished() {
        for (slot, amount) in
            network.recipes[recipe].tools().filter(|(slot, amount)| progress.supply[*slot] < *amount * (1.0 - TRACE))
        {
            let seed = Seed::tool(network, slot, amount);
            let is_coming = seed.givers(network).any(|(giver, _)| progress.is_unfinished(giver));
            if !is_coming && !tools.contains(&seed) {
                tools.push(seed);
            }
        }
    }
    if tools.is_empty() { progress.loop_behind(first).map(Obstacle::Loop) } else { Some(Obstacle::Tools(tools)) }
}

/// How far each recipe gets on what there has been of its inputs. They don't compete for them here,
/// since the plan's totals balance.
struct Progress<'a> {
    network: &'a Network,
    planned: &'a [f64],
    supply: Vec<f64>,
    done: Vec<f64>,
}

impl Progress<'_> {
    fn is_unfinished(&self, recipe: usize) -> bool {
        self.done[recipe] < self.planned[recipe]
    }

    fn unfinished(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.done.len()).filter(|recipe| self.is_unfinished(*recipe))
    }

    fn unstarted(&self) -> impl Iterator<Item = usize> + '_ {
        self.unfinished().filter(|recipe| self.done[*recipe] == 0.0)
    }

    /// The input that allows fewest of the planned runs, and how many, if any holds them back.
    fn scarcest(&self, position: usize) -> Option<(usize, f64)> {
        let (recipe, planned) = (&self.network.recipes[position], self.planned[position]);
        let shortfalls = recipe.flows.iter().filter_map(|flow| {
            let beyond_tools = self.supply[flow.slot] * (1.0 + TRACE) - flow.kept;
            let whole_runs = if beyond_tools < 0.0 { 0.0 } else { (beyond_tools / flow.spent).floor() };
            (beyond_tools < flow.spent * planned).then_some((flow.slot, whole_runs))
        });
        shortfalls.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| planned > TRACE)
    }

    /// Says whether any recipe got further. Ingredients come late in the list.
    fn advance(&mut self) -> bool {
        let mut has_moved = false;
        for position in (0..self.done.len()).rev() {
            let runs = self.scarcest(position).map_or(self.planned[position], |(_, runs)| runs);
            let more = runs - std::mem::replace(&mut self.done[position], runs);
            self.network.recipes[position].gains().for_each(|(slot, each)| self.supply[slot] += each * more);
            has_moved |= more > 0.0;
        }
        has_moved
    }

    /// Follows what each recipe waits for until that comes round.
    fn loop_behind(&self, first: usize) -> Option<Vec<(usize, Seed)>> {
        let recipes = &self.network.recipes;
        // Each recipe with the slot that it lacks, which the next one gives.
        let mut trail: Vec<(usize, usize)> = Vec::new();
        let mut current = first;
        while trail.iter().all(|(recipe, _)| *recipe != current) {
            let (slot, _) = self.scarcest(current)?;
            trail.push((current, slot));
            let givers = self.unfinished().filter(|giver| recipes[*giver].gain_of(slot) > 0.0);
            current = givers.min_by_key(|giver| *giver == current)?;
        }
        trail.drain(..trail.iter().position(|(recipe, _)| *recipe == current)?);

        let entry = |start: usize| {
            // Enough for every recipe of the loop to run once: the one that closes it needs only that.
            let mut need: Option<(usize, f64)> = None;
            for &(recipe, slot) in trail.iter().cycle().skip(start + 1).take(trail.len()) {
                let runs = need.map_or(1.0, |(made, amount)| (amount / recipes[recipe].gain_of(made)).ceil());
                need = Some((slot, recipes[recipe].need_of(slot, runs)));
            }
            let waiting = self.unfinished().collect();
            need.map(|(slot, amount)| (trail[start].0, Seed { slot, amount, waiting, stage: 0 }))
        };
        (0..trail.len()).map(entry).collect()
    }
}

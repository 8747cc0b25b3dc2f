//! The recipes that a simulated player runs, in whole batches, once everything is gathered.
//!
//! Each slot has at most one main recipe, which makes whatever is short. The plan's other recipes run a
//! fixed number of times.

use super::network::{Network, SlotRecipe};
use super::search::NEARLY_WHOLE;
use super::start::Seed;
use super::steady::lasting_recipes;
use crate::engine::Bill;
use crate::model::order::{self, After};

#[derive(Clone, Debug)]
pub struct Main {
    /// Its position in the network.
    pub recipe: usize,
    pub batch: f64,
    pub inputs: Box<[(usize, f64)]>,
    by_products: Box<[(usize, f64)]>,
    /// Less what the fixed runs give of them.
    pub tools: Box<[(usize, f64)]>,
    fixed_runs: f64,
    per_day: f64,
}

#[derive(Clone, Debug)]
pub struct Crafting {
    /// Each slot comes before the ingredients of its main recipe.
    pub order: Box<[usize]>,
    pub mains: Box<[Option<Main>]>,
    /// By recipe, the runs that don't depend on what is short.
    pub fixed: Vec<f64>,
    /// By slot, what the fixed runs take less what they give.
    offsets: Box<[f64]>,
    /// By slot, what must be held for the fixed runs to start.
    least: Box<[f64]>,
    /// What their daily limits take.
    days: f64,
}

/// What some goals call for, by slot.
#[derive(Clone, Debug)]
pub struct Needs {
    pub amounts: Box<[f64]>,
    least: Box<[f64]>,
    /// The days that the recipes' daily limits take.
    pub days: f64,
}

impl Needs {
    pub fn none(slots: usize) -> Self {
        Self { amounts: vec![0.0; slots].into(), least: vec![0.0; slots].into(), days: 0.0 }
    }
}

impl Crafting {
    /// Follows a plan's runs and seeds. `round` makes the runs whole where a main recipe can make the rest.
    pub fn following(network: &Network, planned: &[f64], seeds: &[Seed], round: fn(f64) -> f64) -> Self {
        let mut mains = choose_mains(network, planned);
        let order = order_slots(network, planned, &mut mains);
        let fixed_runs = |(position, recipe): (usize, &SlotRecipe)| {
            let (runs, mut made) = (planned[position], recipe.gains().map(|(slot, _)| mains[slot]));
            if recipe.gains().count() == 1 && made.clone().all(|main| main == Some(position)) {
                0.0
            } else if (runs - runs.round()).abs() <= NEARLY_WHOLE * runs.max(1.0) {
                runs.round()
            } else if made.all(|main| main.is_some()) {
                round(runs)
            } else {
                runs.ceil()
            }
        };
        let fixed: Vec<f64> = network.recipes.iter().enumerate().map(fixed_runs).collect();

        let mut crafting = Self { order, ..Self::gathering_everything(network) };
        let mut seeds = seeds.to_vec();
        let mut given = vec![0.0; network.items.len()];
        for (recipe, runs) in network.recipes.iter().zip(&fixed).filter(|(_, runs)| **runs > 0.0) {
            recipe.inputs().for_each(|(slot, each)| crafting.offsets[slot] += each * runs);
            recipe.gains().for_each(|(slot, each)| given[slot] += each * runs);
            seeds.extend(recipe.tools().map(|(slot, amount)| Seed::tool(network, slot, amount)));
            crafting.days = crafting.days.max(runs / recipe.per_day());
        }
        for seed in seeds {
            let from_outside: f64 = seed.givers(network).map(|(position, each)| each * fixed[position]).sum();
            crafting.least[seed.slot] = crafting.least[seed.slot].max(seed.amount - from_outside);
        }
        for (slot, main) in mains.into_iter().enumerate() {
            crafting.offsets[slot] -= given[slot];
            crafting.mains[slot] = main.map(|main| Main::new(network, main, slot, fixed[main], &given));
        }
        Self { fixed, ..crafting }
    }

    /// Runs the bill's steps as they are, so that just what it misses is to be gathered.
    pub fn as_billed(network: &Network, bill: &Bill) -> Self {
        let mut crafting =
            Self { days: bill.slowest_step().map_or(0.0, |(_, days)| days), ..Self::gathering_everything(network) };
        for (slot, goal) in network.mean_goals().into_iter().enumerate() {
            let (item, stock) = (network.items[slot], network.stock[slot]);
            let need = match bill.missing.count(item) {
                0 => stock.min(bill.needed.count(item) as f64),
                missing => stock + missing as f64,
            };
            crafting.offsets[slot] = need - goal;
        }
        crafting
    }

    fn gathering_everything(network: &Network) -> Self {
        let slots = network.items.len();
        let zeros: Box<[f64]> = vec![0.0; slots].into();
        Self {
            order: (0..slots).collect(),
            mains: vec![None; slots].into(),
            fixed: vec![0.0; network.recipes.len()],
            offsets: zeros.clone(),
            least: zeros,
            days: 0.0,
        }
    }

    /// Works back from the goals. `runs_for` is given each slot with all the need for it, and says how
    /// often its main recipe runs.
    pub fn expand(&self, goals: &[f64], needs: &mut Needs, mut runs_for: impl FnMut(usize, f64, Option<&Main>) -> f64) {
        let Needs { amounts, least, days } = needs;
        amounts.copy_from_slice(&self.offsets);
        least.copy_from_slice(&self.least);
        *days = self.days;
        for &slot in &self.order {
            amounts[slot] = larger(amounts[slot] + goals[slot], least[slot]);
            let runs = runs_for(slot, amounts[slot], self.mains[slot].as_ref());
            let (Some(main), true) = (&self.mains[slot], runs > 0.0) else { continue };
            for &(input, each) in &main.inputs {
                amounts[input] += runs * each;
            }
            for &(given, each) in &main.by_products {
                amounts[given] -= runs * each;
            }
            for &(tool, amount) in &main.tools {
                least[tool] = larger(least[tool], amount);
            }
            *days = larger(*days, (main.fixed_runs + runs) / main.per_day);
        }
    }
}

/// `f64::max` is a call in wasm, since it looks for NaN.
fn larger(first: f64, second: f64) -> f64 {
    if second > first { second } else { first }
}

impl Main {
    /// The whole runs that make this much.
    pub fn runs_for(&self, amount: f64) -> f64 {
        (amount / self.batch).ceil()
    }

    fn new(network: &Network, position: usize, made: usize, fixed_runs: f64, given: &[f64]) -> Self {
        let recipe = &network.recipes[position];
        Self {
            recipe: position,
            batch: recipe.gain_of(made),
            inputs: recipe.inputs().collect(),
            by_products: recipe.gains().filter(|(slot, _)| *slot != made).collect(),
            tools: recipe.tools().map(|(slot, amount)| (slot, amount - given[slot])).collect(),
            fixed_runs,
            per_day: recipe.per_day(),
        }
    }
}

/// For each slot, a recipe that can go on for ever if there is one, and then the one that the plan uses most.
fn choose_mains(network: &Network, planned: &[f64]) -> Vec<Option<usize>> {
    let lasting = lasting_recipes(network, planned);
    // Splitting a block is no source of the ingots that it was made from.
    let undoes = |recipe: &SlotRecipe, slot: usize| {
        let makes_input = |other: &&SlotRecipe| recipe.inputs().any(|(input, _)| other.gain_of(input) > 0.0);
        let mut behind = network.recipes.iter().filter(makes_input);
        !recipe.recipe.is_default && behind.any(|other| other.need_of(slot, 1.0) > 0.0)
    };
    let mut best: Vec<Option<(_, usize)>> = vec![None; network.items.len()];
    for (position, recipe) in network.recipes.iter().enumerate() {
        let is_unlimited = recipe.recipe.per_day.is_none();
        for (slot, each) in recipe.gains() {
            let is_default = recipe.recipe.is_default && recipe.recipe.makes() == network.items[slot];
            let feeds_itself = recipe.tools().any(|(tool, _)| tool == slot);
            // A player who can gather it too would not wait for a daily limit.
            if feeds_itself || !is_unlimited && network.is_supplied(slot) {
                continue;
            }
            let merit =
                (lasting[position] && !undoes(recipe, slot), is_unlimited, planned[position] * each, is_default);
            if best[slot].is_none_or(|(to_beat, _)| merit > to_beat) {
                best[slot] = Some((merit, position));
            }
        }
    }
    best.into_iter().map(|main| main.map(|(_, position)| position)).collect()
}

/// Where main recipes form a loop, a slot loses its own, preferably one that the plan doesn't run.
fn order_slots(network: &Network, planned: &[f64], mains: &mut [Option<usize>]) -> Box<[usize]> {
    // Each slot comes after its recipe, which is listed a whole list of slots further on.
    let slots = mains.len();
    let mut ties = vec![Vec::new(); 2 * slots];
    for (slot, main) in mains.iter().enumerate() {
        let Some(main) = *main else { continue };
        let recipe = &network.recipes[main];
        ties[slot].push(After { other: slots + slot, firmness: 1 + u32::from(planned[main] > 0.0) });
        ties[slots + slot].extend(recipe.inputs().chain(recipe.tools()).map(|(input, _)| After::firm(input)));
        let by_products = recipe.gains().filter(|(given, _)| *given != slot);
        ties[slots + slot].extend(by_products.map(|(other, _)| After { other, firmness: 0 }));
    }
    let depths = order::depths(&mut ties).expect("every loop passes through a tie that gives way");
    for (main, ties) in mains.iter_mut().zip(&ties) {
        main.take_if(|_| ties.is_empty());
    }
    let mut order: Box<[usize]> = (0..slots).collect();
    order::sort_by_key(&mut order, |slot| std::cmp::Reverse(depths[*slot]));
    order
}

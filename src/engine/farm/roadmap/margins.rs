//! What each stage of a plan has to spare as it ends, and so what can be spent early without delaying it.

use super::Leg;
use crate::engine::farm::network::Network;
use crate::model::Item;

/// This share of a stock is the solver's rounding.
const ROUNDING: f64 = 1e-8;

pub struct Margins<'a> {
    network: &'a Network,
    /// By stage, then by slot.
    spare: Vec<Vec<f64>>,
}

impl<'a> Margins<'a> {
    pub fn new(network: &'a Network, legs: &[Leg]) -> Self {
        let of_stage = |leg: &Leg| {
            let balances = leg.work.net_gains(network).into_iter().zip(leg.milestone.stage(network).demand);
            balances.zip(&network.stock).map(|((gained, demand), held)| gained - demand + held * ROUNDING).collect()
        };
        Self { network, spare: legs.iter().map(of_stage).collect() }
    }

    /// How often the stage can spare this cost.
    pub fn times(&self, stage: usize, cost: impl IntoIterator<Item = (Item, u64)>) -> f64 {
        let times = |(item, each): (Item, u64)| {
            let slot = self.network.slots.get(&item).filter(|_| each > 0)?;
            Some(self.spare[stage][*slot].max(0.0) / each as f64)
        };
        cost.into_iter().filter_map(times).fold(f64::INFINITY, f64::min)
    }

    pub fn add(&mut self, stage: usize, item: Item, amount: f64) {
        if let Some(&slot) = self.network.slots.get(&item) {
            self.spare[stage][slot] += amount;
        }
    }
}

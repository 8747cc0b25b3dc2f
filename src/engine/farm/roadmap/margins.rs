//! What each stage of a plan has to spare as it ends, and so what can be spent early without delaying it.

use super::Leg;
use crate::engine::farm::network::Network;
use crate::engine::farm::search::NEARLY_WHOLE;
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
            let slot = self.network.slots.get(&item)?;
            Some(self.spare[stage][*slot].max(0.0) / each as f64)
        };
        cost.into_iter().filter(|(_, each)| *each > 0).filter_map(times).fold(f64::INFINITY, f64::min)
    }

    /// Takes the amounts from each stage before this one, if all can spare them. Says whether they could.
    pub fn take_before(&mut self, stage: usize, amounts: &[(Item, u64)]) -> bool {
        if (0..stage).any(|earlier| self.times(earlier, amounts.iter().copied()) < 1.0 - NEARLY_WHOLE) {
            return false;
        }
        for earlier in 0..stage {
            amounts.iter().for_each(|&(item, count)| self.add(earlier, item, -(count as f64)));
        }
        true
    }

    pub fn add(&mut self, stage: usize, item: Item, amount: f64) {
        if let Some(&slot) = self.network.slots.get(&item) {
            self.spare[stage][slot] += amount;
        }
    }
}

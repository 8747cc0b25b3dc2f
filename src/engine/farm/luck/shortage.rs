//! What a player still lacks, in whole batches, and so what each item is worth to them.

use super::setting::Setting;
use crate::engine::farm::crafting::{Crafting, Needs};

#[derive(Clone, Default)]
pub struct Shortage {
    /// What the goals and their steps call for.
    pub needs: Needs,
    pub short: Vec<f64>,
    /// Whether it is short, and can't yet be made from what there is.
    pub is_wanted: Vec<bool>,
    pub is_over: bool,
}

impl Shortage {
    pub fn assess(&mut self, crafting: &Crafting, goals: &[f64], held: &[f64]) {
        let Self { needs, short, is_wanted, is_over } = self;
        short.resize(goals.len(), 0.0);
        is_wanted.resize(goals.len(), false);
        crafting.expand(goals, needs, |slot, need, main| {
            // Income comes in fractions, and its sum may fall a rounding error short.
            let gap = need - held[slot];
            short[slot] = if gap > need * 1e-12 + 1e-9 { gap } else { 0.0 };
            main.map_or(0.0, |main| (short[slot] / main.batch).ceil())
        });
        *is_over = true;
        for &slot in crafting.order.iter().rev() {
            let lacks_any = |amounts: &[(usize, f64)]| amounts.iter().any(|(input, _)| is_wanted[*input]);
            let main = crafting.mains[slot].as_ref();
            is_wanted[slot] =
                short[slot] > 0.0 && main.is_none_or(|main| lacks_any(&main.inputs) || lacks_any(&main.tools));
            *is_over &= !is_wanted[slot];
        }
    }
}

/// What one more of each slot is worth: its `full` price while it is wanted, and no more than its ingredients that
/// still are. What a useful try costs is worth something too, if `may_run_out`.
pub fn prices(setting: &Setting, full: &[f64], is_wanted: &[bool], may_run_out: &dyn Fn(usize) -> bool) -> Vec<f64> {
    let (crafting, mut prices) = (setting.crafting, vec![0.0; full.len()]);
    for &slot in crafting.order.iter().rev().filter(|slot| is_wanted[**slot]) {
        let made = crafting.mains[slot]
            .as_ref()
            .map(|main| (worth(&prices, &main.inputs) + worth(&prices, &main.tools)) / main.batch);
        prices[slot] = made.map_or(full[slot], |made| made.min(full[slot]));
    }
    for &position in setting.feeders_first.iter().rev() {
        let activity = &setting.network.activities[position];
        let value = if activity.cost.is_empty() { 0.0 } else { worth(&prices, &activity.yields) };
        let costs = activity.cost.iter().filter(|(slot, _)| value > 0.0 && may_run_out(*slot));
        let mut raised: Vec<(usize, f64)> = costs.map(|&(slot, each)| (slot, value / each)).collect();
        while let Some((slot, price)) = raised.pop() {
            if price.min(full[slot]) > prices[slot] {
                prices[slot] = price.min(full[slot]);
                for main in crafting.mains[slot].iter() {
                    raised.extend(main.inputs.iter().map(|&(input, each)| (input, prices[slot] * main.batch / each)));
                }
            }
        }
    }
    prices
}

pub fn worth(prices: &[f64], amounts: &[(usize, f64)]) -> f64 {
    amounts.iter().map(|&(slot, amount)| prices[slot] * amount.max(0.0)).sum()
}

//! What a player still lacks, in whole batches, and so what each item is worth to them.

use super::activity::Activity;
use super::crafting::{Crafting, Needs};
use super::network::Network;

#[derive(Clone, Debug)]
pub struct Shortage<'a> {
    crafting: &'a Crafting,
    /// What the goals and their steps call for.
    pub needs: Needs,
    pub short: Vec<f64>,
    /// The days that one more would save if each missing ingredient were farmed on its own.
    pub price: Vec<f64>,
    /// The prices of the items that have no recipe, while they are short.
    weights: Vec<f64>,
}

impl<'a> Shortage<'a> {
    /// `days` stands for the time to gather what nothing drops steadily.
    pub fn new(network: &Network, crafting: &'a Crafting, days: f64) -> Self {
        let zeros = vec![0.0; network.items.len()];
        let mut shortage =
            Self { crafting, needs: Needs::default(), short: zeros.clone(), price: zeros.clone(), weights: zeros };
        shortage.assess(network, &network.mean_goals(), &network.stock);
        let mut daily = network.income.clone();
        for activity in network.activities.iter().filter(|activity| !activity.is_instant()) {
            let tries = (network.seconds_per_day / activity.seconds)
                .min(activity.cap.map_or(f64::MAX, |(cap, each)| network.caps[cap] / each));
            activity.yields.iter().for_each(|&(slot, mean)| daily[slot] = daily[slot].max(mean * tries));
        }
        let weight = |(daily, short): (&f64, &f64)| if *daily > 0.0 { 1.0 / daily } else { days / short.max(1.0) };
        shortage.weights = daily.iter().zip(&shortage.short).map(weight).collect();
        shortage
    }

    /// Says whether anything is missing.
    pub fn assess(&mut self, network: &Network, goals: &[f64], held: &[f64]) -> bool {
        let Self { crafting, needs, short, price, weights } = self;
        let mut is_missing = false;
        crafting.expand(goals, needs, |slot, need, main| {
            // Income comes in fractions, and its sum may fall a rounding error short.
            let gap = need - held[slot];
            short[slot] = if gap > need * 1e-12 + 1e-9 { gap } else { 0.0 };
            is_missing |= main.is_none() && short[slot] > 0.0;
            main.map_or(0.0, |main| (short[slot] / main.batch).ceil())
        });
        for &slot in crafting.order.iter().rev() {
            price[slot] = match &crafting.mains[slot] {
                _ if short[slot] == 0.0 => 0.0,
                None => weights[slot],
                Some(main) => {
                    let worth = |amounts: &[(usize, f64)]| -> f64 {
                        amounts.iter().map(|&(input, each)| price[input] * each.max(0.0)).sum()
                    };
                    worth(&main.inputs) / main.batch + worth(&main.tools) / short[slot].max(1.0)
                }
            };
        }
        // What a useful try costs is useful too. The highest gamble comes first.
        for activity in network.activities.iter().rev().filter(|activity| !activity.cost.is_empty()) {
            let value = self.value(activity, |_| true);
            for &(slot, each) in &activity.cost {
                self.price[slot] = self.price[slot].max(value / each);
            }
        }
        is_missing
    }

    pub fn is_gathered(&self, slot: usize) -> bool {
        self.crafting.mains[slot].is_none()
    }

    pub fn need(&self, slot: usize) -> f64 {
        self.needs.amounts[slot]
    }

    /// What a try is worth, in the slots that count.
    pub fn value(&self, activity: &Activity, counts: impl Fn(usize) -> bool) -> f64 {
        let worth = |amounts: &[(usize, f64)]| -> f64 {
            amounts.iter().filter(|(slot, _)| counts(*slot)).map(|&(slot, amount)| self.price[slot] * amount).sum()
        };
        worth(&activity.yields) - worth(&activity.upkeep)
    }

    /// What the missing ingredients are worth together, in the slots that count.
    pub fn worth(&self, counts: impl Fn(usize) -> bool) -> f64 {
        let gathered = (0..self.short.len()).filter(|slot| self.is_gathered(*slot) && counts(*slot));
        gathered.map(|slot| self.short[slot] * self.weights[slot]).sum()
    }
}

//! What a player still lacks, in whole batches, and so what each item is worth to them.

use super::activity::Activity;
use super::network::Network;

#[derive(Clone, Debug)]
pub struct Shortage {
    /// What the goals and their steps call for.
    pub need: Vec<f64>,
    pub short: Vec<f64>,
    /// The days that one more would save if each missing ingredient were farmed on its own.
    pub price: Vec<f64>,
    /// The prices of the items that have no recipe, while they are short.
    weights: Vec<f64>,
}

impl Shortage {
    /// `days` stands for the time to gather what nothing drops steadily.
    pub fn new(network: &Network, days: f64) -> Self {
        let zeros = vec![0.0; network.items.len()];
        let mut shortage = Self { need: zeros.clone(), short: zeros.clone(), price: zeros.clone(), weights: zeros };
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
        let Self { need, short, price, weights } = self;
        need.copy_from_slice(goals);
        let mut is_missing = false;
        for (slot, recipe) in network.recipes.iter().enumerate() {
            // Income comes in fractions, and its sum may fall a rounding error short.
            let gap = need[slot] - held[slot];
            short[slot] = if gap > need[slot] * 1e-12 + 1e-9 { gap } else { 0.0 };
            match recipe {
                _ if short[slot] == 0.0 => {}
                None => is_missing = true,
                Some(inputs) => inputs.iter().for_each(|&(input, each)| need[input] += gap.ceil() * each),
            }
        }
        for (slot, recipe) in network.recipes.iter().enumerate().rev() {
            price[slot] = match recipe {
                _ if short[slot] == 0.0 => 0.0,
                None => weights[slot],
                Some(inputs) => inputs.iter().map(|&(input, each)| price[input] * each).sum(),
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

    /// What a try is worth, in the slots that count.
    pub fn value(&self, activity: &Activity, counts: impl Fn(usize) -> bool) -> f64 {
        let worth = |amounts: &[(usize, f64)]| -> f64 {
            amounts.iter().filter(|(slot, _)| counts(*slot)).map(|&(slot, amount)| self.price[slot] * amount).sum()
        };
        worth(&activity.yields) - worth(&activity.upkeep)
    }

    /// What the missing ingredients are worth together, in the slots that count.
    pub fn worth(&self, network: &Network, counts: impl Fn(usize) -> bool) -> f64 {
        let gathered = (0..self.short.len()).filter(|slot| network.recipes[*slot].is_none() && counts(*slot));
        gathered.map(|slot| self.short[slot] * self.weights[slot]).sum()
    }
}

//! How long a batch of tries may be: long while nothing can be complete, short near the finish.

use super::network::Network;
use super::policy::Shift;
use super::shortage::Shortage;

/// Where an item may be complete at any moment, a batch is this share of the horizon.
const COARSE: f64 = 0.05;
/// Near the finish, a batch need be no shorter than this share of the horizon.
const FINE: f64 = 0.004;
/// The share of the time to an average finish that a batch may take.
const CAUTION: f64 = 0.55;
/// An item that is short by this many of its largest drops will not be complete by surprise.
const STEADY_DROPS: f64 = 8.0;
const SHORTEST_HORIZON_DAYS: f64 = 0.01;

/// The days against which a batch counts as short.
pub fn horizon(day: f64, planned_days: f64) -> f64 {
    day.max(planned_days / 2.0).max(SHORTEST_HORIZON_DAYS)
}

pub struct Stride {
    largest_drops: Vec<f64>,
    /// What each slot that comes in batches gains in a day, on average, under the last shifts measured.
    pub gains: Vec<f64>,
}

impl Stride {
    pub fn new(network: &Network) -> Self {
        let mut largest_drops = vec![0.0; network.items.len()];
        for drop in network.activities.iter().flat_map(|activity| &activity.drops) {
            largest_drops[drop.of] = f64::max(largest_drops[drop.of], drop.amount.most as f64);
        }
        Self { gains: largest_drops.clone(), largest_drops }
    }

    /// The batch's days, infinite if nothing useful comes in batches, and the part of them in
    /// which a player who finishes in it may have done so. `begun` is the part of an activity's try under way.
    pub fn measure(
        &mut self,
        network: &Network,
        shortage: &Shortage,
        is_rare: &[bool],
        shifts: &[Shift],
        horizon: f64,
        begun: &dyn Fn(usize) -> f64,
    ) -> (f64, f64) {
        let gains = &mut self.gains;
        gains.copy_from_slice(&network.income);
        let mut busiest: Option<&Shift> = None;
        for shift in shifts {
            let activity = &network.activities[shift.activity];
            for &(slot, mean) in
                activity.yields.iter().filter(|(slot, _)| shortage.price[*slot] > 0.0 && !is_rare[*slot])
            {
                gains[slot] += mean * shift.rate;
                busiest = busiest.filter(|busiest| busiest.rate >= shift.rate).or(Some(shift));
            }
            activity.upkeep.iter().for_each(|&(slot, each)| gains[slot] = (gains[slot] - each * shift.rate).max(0.0));
        }

        let (mut first_complete, mut worth_a_day, mut has_income) = (f64::INFINITY, [0.0; 2], false);
        for slot in (0..gains.len()).filter(|slot| gains[*slot] > 0.0 && shortage.price[*slot] > 0.0) {
            let short = shortage.short[slot];
            let is_steady = short >= STEADY_DROPS * self.largest_drops[slot];
            first_complete = first_complete.min(if is_steady { short / gains[slot] } else { 0.0 });
            worth_a_day[usize::from(network.is_key(slot))] += gains[slot] * shortage.price[slot];
            has_income |= network.income[slot] > 0.0 && short > 0.0;
        }
        // Prices only fall as the bag fills, so on average neither keys nor the rest finish sooner than this.
        let finish = [false, true].map(|keys| {
            let worth = shortage
                .worth(|slot| network.is_key(slot) == keys && gains[slot] + f64::from(u8::from(!is_rare[slot])) > 0.0);
            if worth > 0.0 { worth / worth_a_day[usize::from(keys)] } else { f64::INFINITY }
        });
        let finish = finish[0].min(finish[1]);
        let days =
            (CAUTION * first_complete).max(COARSE * horizon).min((CAUTION * finish).max(finish.min(FINE * horizon)));

        match busiest.filter(|_| !has_income) {
            None => (days, 0.0),
            Some(shift) => {
                let tries = (begun(shift.activity) + days * shift.rate).ceil().max(1.0);
                let doubt = if days < finish { (tries - 1.0) / shift.rate } else { 0.0 };
                ((tries - begun(shift.activity)) / shift.rate, doubt)
            }
        }
    }
}

//! What a source was seen to pay, against what the rules say.

use super::Books;
use crate::engine::design::flows;
use crate::engine::farm::Routine;
use crate::engine::odds::{self, Need};
use crate::model::ledger::Money;
use crate::model::{Habits, Item, Ruleset, Via};

/// The mean and the spread of an origin's payments, by Welford's method.
#[derive(Clone, Copy, Default)]
pub struct Payouts {
    count: u64,
    mean: f64,
    squares: f64,
}

impl Payouts {
    pub(super) fn add(&mut self, created: Money) {
        if created > 0 {
            let amount = created as f64 / 100.0;
            let step = amount - self.mean;
            self.count += 1;
            self.mean += step / self.count as f64;
            self.squares += step * (amount - self.mean);
        }
    }

    /// Of 95%. Nothing from one payment.
    fn interval(self) -> Option<(f64, f64)> {
        let freedom = self.count.checked_sub(1).filter(|freedom| *freedom > 0)? as f64;
        let margin = student(freedom) * (self.squares / freedom / self.count as f64).sqrt();
        Some(((self.mean - margin).max(0.0), self.mean + margin))
    }
}

/// Student's t for 95%: exact for the fewest degrees of freedom, and by Fisher's expansion within 1% after those.
fn student(freedom: f64) -> f64 {
    match freedom {
        1.0 => 12.706,
        2.0 => 4.303,
        _ => 1.96 + 2.372 / freedom + 2.823 / freedom.powi(2) + 2.556 / freedom.powi(3),
    }
}

/// A try that pays nothing leaves no row, so both yields are those of a try that pays.
pub struct Observation<'a> {
    pub origin: &'a str,
    pub source: usize,
    pub tries: u64,
    pub observed: f64,
    pub interval: Option<(f64, f64)>,
    pub designed: f64,
}

impl Observation<'_> {
    pub fn differs(&self) -> bool {
        self.interval.is_some_and(|(least, most)| !(least - 1e-6..=most + 1e-6).contains(&self.designed))
    }
}

impl Books {
    /// For each origin that `source_of` finds among the rules' sources of the currency.
    pub fn observations(
        &self,
        rules: &Ruleset,
        currency: Item,
        source_of: &dyn Fn(&str) -> Option<usize>,
    ) -> Vec<Observation<'_>> {
        let routine = Routine::new(rules, &Habits::default(), None);
        let of = |(origin, position): (_, usize)| {
            let payouts = Some(self.origins.entries[position].payouts).filter(|payouts| payouts.count > 0)?;
            let source = source_of(origin)?;
            let tries_to_pay =
                odds::waiting(rules, Via::Source(source), &Need { items: vec![currency], count: 1 }).ok()?.mean();
            let designed = flows::yields(rules, &routine, source).get(&currency)? * tries_to_pay;
            Some(Observation {
                origin,
                source,
                tries: payouts.count,
                observed: payouts.mean,
                interval: payouts.interval(),
                designed,
            })
        };
        self.origins.sorted().into_iter().filter_map(of).collect()
    }
}

//! How many of an item drop at once.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Rounding {
    Down,
    /// Halves go up.
    #[default]
    Nearest,
    Up,
    /// Up with the chance of the fraction.
    Rolled,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Scaling {
    percent: f64,
    rounding: Rounding,
}

impl Scaling {
    /// What a count comes to, and the chance of one more.
    fn of(self, count: u64) -> (u64, f64) {
        // Dividing last keeps a whole result, or a half, exact.
        let exact = count as f64 * self.percent / 100.0;
        match self.rounding {
            Rounding::Down => (exact as u64, 0.0),
            Rounding::Nearest => (exact.round() as u64, 0.0),
            Rounding::Up => (exact.ceil() as u64, 0.0),
            Rounding::Rolled => (exact as u64, exact.fract()),
        }
    }
}

/// A count drawn evenly from a range, ends included, and then scaled and rounded step by step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amount {
    pub drawn_from: (u64, u64),
    scalings: Vec<Scaling>,
    pub least: u64,
    pub most: u64,
    pub mean: f64,
    pub variance: f64,
}

impl Amount {
    pub fn exactly(count: u64) -> Self {
        Self::between(count, count)
    }

    pub fn between(least: u64, most: u64) -> Self {
        let width = (most - least + 1) as f64;
        let (mean, variance) = ((least + most) as f64 / 2.0, (width * width - 1.0) / 12.0);
        Self { drawn_from: (least, most), scalings: Vec::new(), least, most, mean, variance }
    }

    /// Makes it this percentage of what it was. The work grows with the width of the range.
    pub fn scale(&mut self, percent: f64, rounding: Rounding) {
        self.scalings.push(Scaling { percent, rounding });
        let (mut least, mut most, mut mean, mut squares) = (u64::MAX, 0, 0.0, 0.0);
        self.each_outcome(u64::MAX, &mut |count, chance| {
            (least, most) = (least.min(count), most.max(count));
            mean += chance * count as f64;
            squares += chance * count as f64 * count as f64;
        });
        (self.least, self.most, self.mean, self.variance) = (least, most, mean, (squares - mean * mean).max(0.0));
    }

    /// Visits each count with its chance, any past `cap` counting as `cap`. A count may come more than once.
    pub fn each_outcome(&self, cap: u64, visit: &mut dyn FnMut(u64, f64)) {
        let (first, last) = self.drawn_from;
        let each = 1.0 / (last - first + 1) as f64;
        for drawn in first..=last {
            if self.scalings.is_empty() && drawn >= cap {
                return visit(cap, each * (last - drawn + 1) as f64);
            }
            follow(&self.scalings, drawn, each, &mut |count, chance| visit(count.min(cap), chance));
        }
    }

    /// What a count from the range comes to. `happens` rolls a chance.
    pub fn settle(&self, drawn: u64, mut happens: impl FnMut(f64) -> bool) -> u64 {
        self.scalings.iter().fold(drawn, |count, scaling| {
            let (whole, fraction) = scaling.of(count);
            whole + u64::from(fraction > 0.0 && happens(fraction))
        })
    }
}

fn follow(scalings: &[Scaling], count: u64, chance: f64, visit: &mut dyn FnMut(u64, f64)) {
    let Some((scaling, later)) = scalings.split_first() else { return visit(count, chance) };
    let (whole, fraction) = scaling.of(count);
    follow(later, whole, chance * (1.0 - fraction), visit);
    if fraction > 0.0 {
        follow(later, whole + 1, chance * fraction, visit);
    }
}

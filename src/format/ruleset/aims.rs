//! What a patch is for: its targets, and the figures that may move to meet them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::figures::{self, Figure};
use super::{Fault, Problem, scaling};
use crate::format::item_id::{self, Unknown};
use crate::model::{Experience, Ruleset, Target, limits};

/// How far a figure may move each way where no bound is given.
const USUAL_REACH: f64 = 100.0;
const ROUND: [u32; 10] = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TargetEntry {
    pub item: String,
    #[serde(default)]
    pub player: Experience,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_days: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most_days: Option<f64>,
    /// Whether its key should be in its bottleneck.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub key_holds_back: bool,
}

impl TargetEntry {
    pub fn asks_nothing(&self) -> bool {
        self.least_days.is_none() && self.most_days.is_none() && !self.key_holds_back
    }

    pub fn check(&self, rules: &Ruleset) -> Result<Target, Fault> {
        let fault = |problem| Fault { path: format!("targets.{}", self.item), problem };
        let item = item_id::parse(rules, &self.item).map_err(|unknown| fault(Problem::Unknown(unknown)))?;
        check_bounds([self.least_days, self.most_days]).map_err(fault)?;
        let Self { player, least_days, most_days, key_holds_back, .. } = *self;
        Ok(Target { item, player, least_days, most_days, key_holds_back })
    }
}

/// A figure that the solver may move. For a range, the bounds are those of its upper end.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Movable {
    pub path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most: Option<f64>,
}

impl Movable {
    pub fn check(&self, file: &Value) -> Result<Figure, Fault> {
        let fault = |problem| Fault { path: format!("may_move.{}", self.path), problem };
        check_bounds([self.least, self.most]).map_err(fault)?;
        let unknown = || Problem::Unknown(Unknown::among(&self.path, figures::all(file).iter().map(Figure::path)));
        let keys = figures::keys_of(file, &self.path).ok_or_else(|| fault(unknown()))?;
        let figure = Figure { value: figures::at(file, &keys).clone(), keys };
        if figures::is_figure(&figure.value) { Ok(figure) } else { Err(fault(Problem::NotAFigure)) }
    }

    pub fn bounds(&self, figure: &Figure) -> (f64, f64) {
        let (now, top) = (scaling::size(figure), if scaling::is_chance(figure) { 100.0 } else { limits::STOCK as f64 });
        let floor = if scaling::is_fractional(figure) { now / USUAL_REACH } else { (now / USUAL_REACH).ceil() };
        (self.least.unwrap_or(floor), self.most.unwrap_or(now * USUAL_REACH).min(top))
    }

    /// Its present value and the round numbers within its bounds, in rising order. With `is_fine`, any two digits are round.
    pub fn values(&self, figure: &Figure, is_fine: bool) -> Vec<f64> {
        let (least, most) = self.bounds(figure);
        let digits = (10..100).filter(|digits| is_fine || ROUND.contains(digits));
        let round = (-7..12)
            .flat_map(|power| digits.clone().filter_map(move |digits| format!("{digits}e{power}").parse().ok()));
        let mut values: Vec<f64> = round.chain([scaling::size(figure), least, most]).collect();
        let is_allowed = |value: &f64| scaling::is_fractional(figure) || value.fract() == 0.0;
        values.retain(|value| *value > 0.0 && (least..=most).contains(value) && is_allowed(value));
        values.sort_unstable_by(f64::total_cmp);
        values.dedup();
        values
    }
}

fn check_bounds(bounds: [Option<f64>; 2]) -> Result<(), Problem> {
    let (least, most) = (0.0, limits::STOCK as f64);
    let is_within = bounds.into_iter().flatten().all(|bound| (least..=most).contains(&bound));
    if is_within { Ok(()) } else { Err(Problem::OutOfRange { least, most }) }
}

//! A ruleset with one figure made larger or smaller.

use serde_json::Value;

use super::figures::{self, Figure};
use crate::model::Ruleset;

/// Fields that may have decimals; a drop's `percent` stops at 100, and so does a share of a roll.
const FRACTIONAL: [&str; 8] =
    ["percent", "seconds", "per_day", "cap_use", "tries_per_spot", "wait_hours", "hours_per_day", "walk_seconds"];
const DIGITS: usize = 3;

pub struct Scaled {
    pub rules: Ruleset,
    /// What the figure was really multiplied by, once rounded.
    pub factor: f64,
    /// Paths with their new values: the figure's own, then the rest of its roll, which must still come to 100.
    pub changes: Vec<(String, Value)>,
}

fn numbers(figure: &Figure) -> Vec<f64> {
    match figure.meaning() {
        Value::Array(range) => range.iter().filter_map(Value::as_f64).collect(),
        value => value.as_f64().into_iter().collect(),
    }
}

pub fn is_scalable(figure: &Figure) -> bool {
    numbers(figure).iter().any(|number| *number > 0.0)
}

/// Nothing if the rules refuse that value.
pub fn scaled(file: &Value, figure: &Figure, factor: f64) -> Option<Scaled> {
    let ([parents @ .., field], old) = (figure.keys.as_slice(), numbers(figure)) else { return None };
    let parent = parents.last().map_or("", String::as_str);
    let is_chance = figure.is_percentage() && !["income", "modifiers"].contains(&figure.keys[0].as_str());
    let scale = |number: &f64| match number * factor {
        large if is_chance && large > 100.0 => 100.0,
        new if is_chance || FRACTIONAL.contains(&field.as_str()) => format!("{new:.DIGITS$e}").parse().unwrap_or(new),
        new => new.round().max(if field == "count" { 1.0 } else { 0.0 }),
    };
    let new: Vec<f64> = old.iter().map(scale).collect();
    let mut changes = vec![(
        figure.keys.clone(),
        if let [only] = new[..] { figures::number(only) } else { new.iter().copied().map(figures::number).collect() },
    )];
    if parent == "roll" {
        let others = figures::children(figures::at(file, parents)).into_iter().filter(|(grade, _)| grade != field);
        let share =
            |percent: &Value| figures::number(percent.as_f64().unwrap_or(0.0) * (100.0 - new[0]) / (100.0 - old[0]));
        changes.extend(others.map(|(grade, percent)| ([parents, &[grade.to_owned()]].concat(), share(percent))));
    }
    let mut file = file.clone();
    changes.iter().for_each(|(keys, value)| figures::set(&mut file, keys, value.clone()));
    Some(Scaled {
        rules: super::check(&serde_json::from_str(&file.to_string()).ok()?).ok()?,
        factor: new.iter().sum::<f64>() / old.iter().sum::<f64>(),
        changes: changes.into_iter().map(|(keys, value)| (keys.join("."), value)).collect(),
    })
}

//! A ruleset with some figures made larger or smaller.

use serde_json::Value;

use super::figures::{self, Figure};
use crate::model::Ruleset;

/// Fields that may have decimals; a drop's `percent` stops at 100, and so does a share of a roll.
const FRACTIONAL: [&str; 8] =
    ["percent", "seconds", "per_day", "cap_use", "tries_per_spot", "wait_hours", "hours_per_day", "walk_seconds"];
/// More of these, or of anything inside them, makes things slower.
const COSTS: [&str; 10] =
    ["inputs", "fees", "fee", "takes", "seconds", "walk_seconds", "wait_hours", "cap_use", "cooldown_seconds", "pity"];
const DIGITS: usize = 3;

fn numbers(figure: &Figure) -> Vec<f64> {
    match figure.meaning() {
        Value::Array(range) => range.iter().filter_map(Value::as_f64).collect(),
        value => value.as_f64().into_iter().collect(),
    }
}

/// Its value, or the upper end of a range; zero for what is no number.
pub fn size(figure: &Figure) -> f64 {
    numbers(figure).into_iter().fold(0.0, f64::max)
}

pub fn is_scalable(figure: &Figure) -> bool {
    size(figure) > 0.0
}

pub fn is_chance(figure: &Figure) -> bool {
    figure.is_percentage() && !["income", "modifiers"].contains(&figure.keys[0].as_str())
}

pub fn is_fractional(figure: &Figure) -> bool {
    is_chance(figure) || figure.keys.last().is_some_and(|field| FRACTIONAL.contains(&field.as_str()))
}

/// Whether more of it makes things slower. Of a roll, that is the lowest grade's share.
pub fn is_cost(file: &Value, figure: &Figure) -> bool {
    match &figure.keys[..] {
        [roll @ .., field] if roll.last().is_some_and(|key| key == "roll") => {
            figures::children(figures::at(file, roll)).first().is_some_and(|(lowest, _)| lowest == field)
        }
        keys => keys.iter().any(|key| COSTS.contains(&key.as_str())),
    }
}

/// Multiplies a figure of the file, and rounds it. The rest of its roll follows, since that must still come to 100.
/// Gives what it was really multiplied by.
pub fn scale(file: &mut Value, figure: &Figure, factor: f64) -> f64 {
    let ([parents @ .., field], old) = (figure.keys.as_slice(), numbers(figure)) else { return 1.0 };
    let rounded = |number: &f64| match number * factor {
        large if is_chance(figure) && large > 100.0 => 100.0,
        new if is_fractional(figure) => format!("{new:.DIGITS$e}").parse().unwrap_or(new),
        new => new.round().max(if field == "count" { 1.0 } else { 0.0 }),
    };
    let new: Vec<f64> = old.iter().map(rounded).collect();
    if parents.last().is_some_and(|parent| parent == "roll") {
        share_out(file, parents, field, 100.0 - new[0]);
    }
    let value =
        if let [only] = new[..] { figures::number(only) } else { new.iter().copied().map(figures::number).collect() };
    figures::set(file, &figure.keys, value);
    new.iter().sum::<f64>() / old.iter().sum::<f64>()
}

/// Gives the roll's other shares this total, in their present proportions.
fn share_out(file: &mut Value, roll: &[String], moved: &str, total: f64) {
    let others = figures::children(figures::at(file, roll)).into_iter().filter(|(grade, _)| *grade != moved);
    let others = Vec::from_iter(others.map(|(grade, share)| (grade.to_owned(), share.as_f64().unwrap_or(0.0))));
    let (before, mut left) = (others.iter().map(|(_, share)| share).sum::<f64>(), total);
    for (position, (grade, share)) in others.iter().enumerate() {
        let (share, digits) = if position + 1 == others.len() { (left, 1e9) } else { (share * total / before, 1e2) };
        let share = if share > 0.0 { (share * digits).round() / digits } else { 0.0 };
        figures::set(file, &[roll, std::slice::from_ref(grade)].concat(), figures::number(share));
        left -= share;
    }
}

/// The rules in a file whose figures have been scaled. Nothing if they refuse the new values.
pub fn rules_in(file: &Value) -> Option<Ruleset> {
    super::check(&serde_json::from_str(&file.to_string()).ok()?).ok()
}

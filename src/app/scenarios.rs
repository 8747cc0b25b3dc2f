//! The patches that a designer keeps side by side for one ruleset. Each goes by its key, so two tabs can't
//! edit the wrong one.

use super::kept_rules;
use super::outside::{Key, Refused, Storage};

pub const MOST: usize = 12;

/// The patch that the calculator uses is always among them.
pub fn keys(storage: &dyn Storage, ruleset: &str) -> Vec<String> {
    let listed = storage.text(Key::Scenarios(ruleset)).unwrap_or_default();
    let (mut keys, in_force) =
        (Vec::from_iter(listed.split_whitespace().map(str::to_owned)), kept_rules::patch(storage, ruleset));
    if !in_force.is_empty() && !keys.contains(&in_force) {
        keys.push(in_force);
    }
    keys
}

/// `new` takes the place of `old`, or else goes last. An empty key stands for none.
pub fn replace(storage: &dyn Storage, ruleset: &str, old: &str, new: &str) -> Result<(), Refused> {
    let mut keys = keys(storage, ruleset);
    let place = keys.iter().position(|key| key == old).unwrap_or(keys.len());
    keys.retain(|key| key != old);
    if !new.is_empty() && !keys.iter().any(|key| key == new) {
        keys.insert(place, new.to_owned());
    }
    storage.set(Key::Scenarios(ruleset), &keys.join(" "))
}

//! The ruleset files and the patches that this browser keeps.

use super::outside::{Key, Refused, Storage};

fn listed(storage: &dyn Storage) -> Vec<String> {
    storage.text(Key::OwnRulesets).unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

/// The ids of the ruleset files.
pub fn own_rulesets(storage: &dyn Storage) -> Vec<String> {
    listed(storage).into_iter().filter(|id| storage.text(Key::OwnRuleset(id)).is_some()).collect()
}

/// The ids of the files that can still be brought back.
pub fn removed_rulesets(storage: &dyn Storage) -> Vec<String> {
    listed(storage).into_iter().filter(|id| storage.text(Key::RemovedRuleset(id)).is_some()).collect()
}

pub fn keep_ruleset(storage: &dyn Storage, id: &str, file: &str) -> Result<(), Refused> {
    storage.set(Key::OwnRuleset(id), file)?;
    storage.remove(Key::RemovedRuleset(id))?;
    list(storage, id)
}

/// For someone else's file: any other of the reader's with that id can be brought back.
pub fn replace_ruleset(storage: &dyn Storage, id: &str, file: &str) -> Result<(), Refused> {
    if let Some(earlier) = storage.text(Key::OwnRuleset(id)).filter(|earlier| earlier != file) {
        storage.set(Key::RemovedRuleset(id), &earlier)?;
    }
    storage.set(Key::OwnRuleset(id), file)?;
    list(storage, id)
}

fn list(storage: &dyn Storage, id: &str) -> Result<(), Refused> {
    let mut ids = listed(storage);
    ids.retain(|known| known != id);
    ids.push(id.to_owned());
    storage.set(Key::OwnRulesets, &ids.join(" "))
}

/// The file is only moved aside, and its saves stay.
pub fn remove_ruleset(storage: &dyn Storage, id: &str) -> Result<(), Refused> {
    move_text(storage, Key::OwnRuleset(id), Key::RemovedRuleset(id))
}

pub fn restore_ruleset(storage: &dyn Storage, id: &str) -> Result<(), Refused> {
    move_text(storage, Key::RemovedRuleset(id), Key::OwnRuleset(id))
}

fn move_text(storage: &dyn Storage, from: Key, to: Key) -> Result<(), Refused> {
    let Some(text) = storage.text(from) else { return Ok(()) };
    // There may be no room for two copies.
    storage.remove(from)?;
    storage.set(to, &text).or_else(|refused| storage.set(from, &text).and(Err(refused)))
}

pub fn patch(storage: &dyn Storage, ruleset: &str) -> String {
    storage.text(Key::Patch(ruleset)).unwrap_or_default()
}

/// Saves a patch, and keeps any of the reader's own that it replaces.
pub fn replace_patch(storage: &dyn Storage, ruleset: &str, new: &str) -> Result<(), Refused> {
    let old = patch(storage, ruleset);
    // A packed patch starts with its format's digit, and a built-in one's id with a letter.
    if old != new && old.starts_with(|c: char| c.is_ascii_digit()) {
        storage.set(Key::EarlierPatch(ruleset), &old)?;
    }
    storage.set(Key::Patch(ruleset), new)
}

pub fn earlier_patch(storage: &dyn Storage, ruleset: &str) -> Option<String> {
    storage.text(Key::EarlierPatch(ruleset)).filter(|earlier| *earlier != patch(storage, ruleset))
}

//! The ruleset files and the patches that this browser keeps.

use super::outside::{Key, Refused, Storage};

/// The ids of the ruleset files.
pub fn own_rulesets(storage: &dyn Storage) -> Vec<String> {
    storage.text(Key::OwnRulesets).unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

fn list(storage: &dyn Storage, id: &str, is_kept: bool) -> Result<(), Refused> {
    let mut ids = own_rulesets(storage);
    ids.retain(|known| known != id);
    ids.extend(is_kept.then(|| id.to_owned()));
    storage.set(Key::OwnRulesets, &ids.join(" "))
}

pub fn keep_ruleset(storage: &dyn Storage, id: &str, file: &str) -> Result<(), Refused> {
    storage.set(Key::OwnRuleset(id), file)?;
    list(storage, id, true)
}

/// The file is only moved aside, and its saves stay.
pub fn remove_ruleset(storage: &dyn Storage, id: &str) -> Result<(), Refused> {
    let file = storage.text(Key::OwnRuleset(id)).unwrap_or_default();
    // There may be no room for two copies.
    storage.remove(Key::OwnRuleset(id))?;
    if let Err(refused) = storage.set(Key::RemovedRuleset, &format!("{id}\n{file}")) {
        storage.set(Key::OwnRuleset(id), &file)?;
        return Err(refused);
    }
    list(storage, id, false)
}

/// The id and the text of the file last removed, unless another has taken its id since.
pub fn removed_ruleset(storage: &dyn Storage) -> Option<(String, String)> {
    let removed = storage.text(Key::RemovedRuleset)?;
    let (id, file) = removed.split_once('\n')?;
    storage.text(Key::OwnRuleset(id)).is_none().then(|| (id.to_owned(), file.to_owned()))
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

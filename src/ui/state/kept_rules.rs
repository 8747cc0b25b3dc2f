//! The ruleset files and the patches that this browser keeps.

use crate::browser::storage::{self, Key, Refused};

pub fn stored(key: Key) -> Option<String> {
    storage::get(key).ok().flatten().filter(|text| !text.is_empty())
}

/// The ids of the ruleset files that this browser keeps.
pub fn own_rulesets() -> Vec<String> {
    stored(Key::OwnRulesets).unwrap_or_default().split_whitespace().map(str::to_owned).collect()
}

/// An empty file removes it. Its saves stay, for when it is added again.
pub fn store_ruleset(id: &str, file: &str) -> Result<(), Refused> {
    storage::set(Key::OwnRuleset(id), file)?;
    let others = own_rulesets().into_iter().filter(|known| known != id);
    storage::set(
        Key::OwnRulesets,
        &others.chain((!file.is_empty()).then(|| id.to_owned())).collect::<Vec<_>>().join(" "),
    )
}

/// Saves a patch, and keeps any of the reader's own that it replaces. A built-in one's id starts with a letter.
pub fn replace_patch(ruleset: &str, patch: &str) -> Result<(), Refused> {
    if let Some(own) =
        stored(Key::Patch(ruleset)).filter(|old| old != patch && !old.starts_with(|c: char| c.is_ascii_alphabetic()))
    {
        storage::set(Key::EarlierPatch(ruleset), &own)?;
    }
    storage::set(Key::Patch(ruleset), patch)
}

pub fn earlier_patch(ruleset: &str) -> Option<String> {
    stored(Key::EarlierPatch(ruleset)).filter(|earlier| Some(earlier) != stored(Key::Patch(ruleset)).as_ref())
}

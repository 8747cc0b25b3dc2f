//! The text of the rulesets and patches that are compiled in.

/// Each is a list of ids with their text. The default ruleset is first.
pub const RULESETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rulesets.rs"));
pub const PATCHES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/patches.rs"));

pub const DEFAULT_ID: &str = RULESETS[0].0;

pub fn built_in_ids() -> impl Iterator<Item = String> {
    RULESETS.iter().map(|(id, _)| (*id).to_owned())
}

pub fn built_in_text(id: &str) -> Option<&'static str> {
    RULESETS.iter().find(|(known, _)| *known == id).map(|(_, json)| *json)
}

//! Tells what a file is meant to be, so that one given in the wrong place is called by its name.

use serde_json::value::RawValue;

use super::entries::Entries;
use super::sheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Ruleset,
    Patch,
    Bag,
    Backup,
    RecipeSheet,
}

impl FileKind {
    /// Nothing unless it is plain. A wide recipe sheet has the same headings as many a bag.
    pub fn of(text: &str) -> Option<Self> {
        let Ok(fields) = serde_json::from_str::<Entries<&RawValue>>(text) else {
            return sheet::is_unmistakable(text).then_some(Self::RecipeSheet);
        };
        let starts = |field: &str, mark: char| fields.get(field).is_some_and(|value| value.get().starts_with(mark));
        let is_count = |value: &RawValue| value.get().starts_with(|c: char| c.is_ascii_digit());
        if starts("items", '[') || starts("extends", '"') {
            Some(Self::Ruleset)
        } else if starts("changes", '[') {
            Some(Self::Patch)
        } else if starts("characters", '[') {
            Some(Self::Backup)
        } else if !fields.is_empty() && fields.iter().all(|(key, value)| key != "format" && is_count(value)) {
            Some(Self::Bag)
        } else {
            None
        }
    }
}

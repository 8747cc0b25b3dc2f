//! Sources and their modifiers as a ruleset writes them.

use serde::Deserialize;

use super::loot::QualityEntry;
use crate::format::entries::{Entries, Inputs};
use crate::model::{Noun, Origin, Rounding, Scaled, TryNames};

/// One source, or with `rows` several that share what the table itself gives.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SourceTable {
    pub name: Noun,
    pub tries: Option<TryNames>,
    pub origin: Origin,
    #[serde(default)]
    pub needs_grade_level: bool,
    pub cap: Option<String>,
    /// The seconds of play from one try to the next.
    pub cooldown_seconds: Option<f64>,
    #[serde(default)]
    pub inputs: Inputs,
    pub time: Option<Time>,
    pub roll: Option<Entries<f64>>,
    #[serde(default)]
    pub drops: Entries<DropEntry>,
    #[serde(default)]
    pub also: Entries<AlsoEntry>,
    #[serde(default)]
    pub rows: Entries<SourceRow>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SourceRow {
    pub name: Option<Noun>,
    /// The level that a player needs.
    pub level: Option<f64>,
    pub content_level: Option<f64>,
    /// In place of the table's.
    pub inputs: Option<Inputs>,
    /// How much of the cap a try uses, if not one.
    pub cap_use: Option<f64>,
    pub pity: Option<PityRule>,
    /// The values that its pieces roll, as `loot` says.
    pub quality: Option<QualityEntry>,
    pub time: Option<Time>,
    pub roll: Option<Entries<f64>>,
    #[serde(default)]
    pub drops: Entries<DropEntry>,
    #[serde(default)]
    pub also: Entries<AlsoEntry>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Time {
    pub seconds: f64,
    pub tries_per_spot: Option<f64>,
    pub origin: Option<Origin>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct DropEntry {
    pub percent: Option<f64>,
    pub count: Option<[f64; 2]>,
    /// The amount that drops when the chance fails.
    pub otherwise: Option<f64>,
    #[serde(default)]
    pub one_of: bool,
    pub origin: Option<Origin>,
}

/// So many tries in a row without this grade, and the last of them has it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PityRule {
    pub grade: String,
    pub tries: f64,
}

/// A further table: another source's own drops, or else these.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AlsoEntry {
    pub name: Option<Noun>,
    pub source: Option<String>,
    /// Percentages by how often it is rolled, if not once. The rest of the time it isn't.
    pub times: Option<Entries<f64>>,
    #[serde(default)]
    pub drops: Entries<DropEntry>,
    /// A roll gives the drops of at most one of these.
    #[serde(default)]
    pub one_of: Entries<PickEntry>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PickEntry {
    pub percent: f64,
    pub drops: Entries<DropEntry>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct BonusEntry {
    pub name: Noun,
    /// The level that changes nothing, if not 0.
    pub least: Option<f64>,
    /// If not 1.
    pub most: Option<f64>,
    #[serde(default)]
    pub presets: Entries<PresetEntry>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PresetEntry {
    pub name: Noun,
    pub level: f64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ModifierEntry {
    pub name: Noun,
    pub origin: Origin,
    /// Ids of sources, or of whole tables of them.
    pub sources: Vec<String>,
    /// Keys of their `drops`, if not all.
    #[serde(default)]
    pub lines: Vec<String>,
    #[serde(default)]
    pub except: Vec<String>,
    pub scales: Scaled,
    /// What it adds, or what each level of its bonus does.
    pub percent: f64,
    #[serde(default)]
    pub rounding: Rounding,
    /// The lowest applies first, and then the file's order.
    #[serde(default)]
    pub order: f64,
    pub bonus: Option<String>,
    pub within_seconds: Option<f64>,
}

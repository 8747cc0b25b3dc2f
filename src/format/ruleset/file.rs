//! A ruleset as it is written. Numbers are floats here so that the check, which knows each one's
//! path, is what refuses a negative or fractional count.

use serde::Deserialize;

use super::loot::LootTable;
use super::source_file::{BonusEntry, ModifierEntry, SourceTable};
use crate::format::entries::{Entries, Inputs};
use crate::model::{Adjective, Kind, Noun, Origin, SetRole};

/// A game's rules, for Bigorna.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RulesetFile {
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    pub format: f64,
    pub id: String,
    /// The id of the ruleset whose bags it shares.
    pub game: Option<String>,
    pub version: String,
    pub name: Noun,
    /// Where the figures come from, and how far to trust them.
    pub about: Option<Noun>,
    /// A few words, said wherever the version is.
    pub caution: Option<Noun>,
    pub first_goal: Option<String>,
    #[serde(default)]
    pub grades: Vec<GradeEntry>,
    pub items: Vec<ItemEntry>,
    #[serde(default)]
    pub groups: Entries<Vec<String>>,
    /// What the workbench calls groups and roles.
    #[serde(default)]
    pub list_names: Entries<Noun>,
    #[serde(default)]
    pub families: Vec<FamilyEntry>,
    #[serde(default)]
    pub recipes: Entries<RecipeTable>,
    pub tiers: Option<TierTable>,
    pub refining: Option<RefiningTable>,
    pub trade_in: Option<TradeInRule>,
    pub salvage: Option<SalvageRule>,
    pub gamble: Option<GambleTable>,
    #[serde(default)]
    pub caps: Entries<CapEntry>,
    #[serde(default)]
    pub sources: Entries<SourceTable>,
    pub loot: Option<LootTable>,
    #[serde(default)]
    pub bonuses: Entries<BonusEntry>,
    #[serde(default)]
    pub modifiers: Entries<ModifierEntry>,
    #[serde(default)]
    pub prices: Entries<PriceEntry>,
    #[serde(default)]
    pub exchanges: Entries<ExchangeEntry>,
    #[serde(default)]
    pub income: Entries<IncomeEntry>,
    pub player: Option<PlayerEntry>,
    #[serde(default)]
    pub intentions: Entries<IntentionEntry>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct GradeEntry {
    pub id: String,
    pub level: Option<f64>,
    pub tint: String,
    pub name: Adjective,
    pub colour: Option<Adjective>,
    #[serde(default)]
    pub aliases: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ItemEntry {
    pub id: String,
    #[serde(default)]
    pub kind: Kind,
    pub name: Noun,
    /// None of its recipes is its default, so a bill counts it as missing.
    #[serde(default)]
    pub raw: bool,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(default)]
    pub grades: Vec<String>,
    pub game_id: Option<f64>,
    /// The id of another item whose icon it borrows.
    pub icon: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct FamilyEntry {
    pub id: String,
    pub name: Noun,
    pub in_set: Option<SetRole>,
    pub pieces: Vec<String>,
    #[serde(default)]
    pub roles: Entries<Vec<String>>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RecipeTable {
    pub name: Noun,
    pub origin: Origin,
    /// With it the rows are keyed by the grade made; without it, by the item made.
    #[serde(default)]
    pub makes: Vec<String>,
    #[serde(default)]
    pub needs_grade_level: bool,
    pub rows: Entries<RecipeRow>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RecipeRow {
    /// The item made, where the row's key is the recipe's own id.
    pub makes: Option<String>,
    pub name: Option<Noun>,
    /// How many a run makes, if not one.
    pub count: Option<f64>,
    pub inputs: Inputs,
    /// Whatever else a run gives, or hands back.
    #[serde(default)]
    pub by_products: Entries<f64>,
    pub level: Option<f64>,
    /// The most runs a day.
    pub per_day: Option<f64>,
    pub origin: Option<Origin>,
    pub wait_hours: Option<f64>,
    pub first_game_id: Option<f64>,
    pub item_level: Option<f64>,
    pub note: Option<Noun>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TierTable {
    pub name: Noun,
    pub origin: Origin,
    pub takes: f64,
    pub fees: Entries<Entries<Inputs>>,
    pub promotion: Option<PromotionTable>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PromotionTable {
    pub refinement: f64,
    pub fees: Entries<Inputs>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RefiningTable {
    pub origin: Origin,
    pub levels: Entries<RefiningLevel>,
    pub fees: Entries<RefiningFee>,
    pub protection: Option<ProtectionRule>,
}

/// An item that is spent in the piece's place when an attempt at one of these levels fails.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ProtectionRule {
    pub item: String,
    pub levels: Vec<String>,
    pub origin: Option<Origin>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct SalvageRule {
    pub name: Noun,
    pub origin: Origin,
    /// Of each ingredient, rounded down.
    pub percent: f64,
    /// The chance of the key.
    pub key_percent: f64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PriceEntry {
    pub origin: Origin,
    pub currency: String,
    /// Prices by how many the pack holds.
    pub packs: Entries<f64>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RefiningLevel {
    pub percent: f64,
    #[serde(default)]
    pub destroys: bool,
    pub origin: Option<Origin>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RefiningFee {
    pub inputs: Inputs,
    pub origin: Option<Origin>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TradeInRule {
    pub origin: Origin,
    pub grades: Vec<String>,
    pub tier: f64,
    pub refinement: f64,
    pub same_family: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct GambleTable {
    pub name: Noun,
    pub origin: Origin,
    pub keys: String,
    pub takes: f64,
    pub keeps_family: bool,
    pub percent: Entries<f64>,
    /// Every gamble of this number wins, counted for each grade staked.
    pub sure_every: Option<f64>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CapEntry {
    pub name: Option<Noun>,
    pub origin: Origin,
    pub per_day: f64,
}

/// The habits of the default player.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PlayerEntry {
    pub origin: Origin,
    pub hours_per_day: f64,
    pub walk_seconds: f64,
    pub sources: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum ExchangeKind {
    /// Another way to make something, which is never the default.
    Recipe,
    /// The same, from a shop.
    Offer,
    /// A deal with another player: only its fee leaves the economy.
    Trade,
    /// Given once.
    Reward,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ExchangeEntry {
    pub name: Noun,
    pub kind: ExchangeKind,
    pub origin: Origin,
    #[serde(default)]
    pub inputs: Inputs,
    #[serde(default)]
    pub outputs: Entries<f64>,
    /// In place of outputs, a try of this source, which drops just one thing.
    pub opens: Option<String>,
    #[serde(default)]
    pub fee: Entries<f64>,
    /// The most runs a day.
    pub per_day: Option<f64>,
    pub note: Option<Noun>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct IncomeEntry {
    pub origin: Origin,
    /// What regenerates in a day.
    pub per_day: Option<f64>,
    /// The stock at which regeneration stops.
    pub most: Option<f64>,
    /// Scales the daily income that a player enters.
    pub percent: Option<f64>,
}

/// A claim for the checks to test. Its `test` says which of the other fields it needs.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct IntentionEntry {
    pub claim: Noun,
    pub test: TestKind,
    /// Ids of sources, or of whole tables of them.
    #[serde(default)]
    pub sources: Vec<String>,
    #[serde(default)]
    pub grades: Vec<String>,
    pub item: Option<String>,
    #[serde(default)]
    pub inputs: Inputs,
    pub hours: Option<f64>,
    pub range: Option<[f64; 2]>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum TestKind {
    DropsInProportion,
    KeyIsBottleneck,
    LevelMatchesKey,
    Worthwhile,
    TradeInPays,
    Reference,
    Yield,
    Hours,
}

//! Editions, other games, ruleset files and patches.

mod open_file;
mod picker;
mod unknowns;

pub use open_file::OpenRulesFile;
pub use picker::RulesPicker;
pub use unknowns::UnknownsForm;

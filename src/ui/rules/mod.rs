//! Editions, other games, ruleset files and patches.

mod figures;
mod open_file;
mod picker;

pub use figures::FiguresForm;
pub use open_file::OpenRulesFile;
pub use picker::RulesPicker;

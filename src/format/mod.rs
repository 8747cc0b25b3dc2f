//! Outside text to model, and back.

pub mod advantages;
pub mod archive;
pub mod assumptions;
pub mod bag_file;
mod built_in;
pub mod choices;
pub mod count;
pub mod diary;
pub mod entries;
pub mod file_kind;
pub mod goals;
pub mod habit_id;
pub mod item_id;
pub mod item_name;
pub mod json;
pub mod ledger;
pub mod link;
pub mod pack;
mod records;
pub mod ruleset;
pub mod save;
pub mod sheet;
mod suggest;
pub mod syntax;
mod typing;
pub mod upload;
pub mod via_id;
pub mod workbook;
pub mod workbook_writer;

pub use suggest::nearest;

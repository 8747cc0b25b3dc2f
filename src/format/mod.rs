//! Outside text to model, and back.

pub mod bag_file;
pub mod count;
pub mod entries;
pub mod goals;
pub mod habit_id;
pub mod item_id;
pub mod item_name;
pub mod json;
pub mod link;
pub mod pack;
pub mod ruleset;
pub mod save;
mod suggest;
pub mod text;
pub mod via_id;

pub use suggest::nearest;

//! Outside text to model, and back.

pub mod count;
pub mod entries;
pub mod goals;
pub mod item_id;
pub mod json;
pub mod link;
pub mod ruleset;
mod suggest;
pub mod text;

pub use suggest::nearest;

//! What the worker does for the page, so that the code for it stays out of the page's wasm.

pub mod bag;
pub mod character;
pub mod design;
mod job;
pub mod loot;
mod parts;
pub mod plan;
pub mod reports;
pub mod rules;
pub mod site;

pub use job::Job;
pub use parts::{Jobs, Part, Task, load_languages};

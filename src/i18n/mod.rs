//! What is said in the reader's language. The messages themselves are in `public/languages`.

mod bag_problems;
mod bill;
mod errors;
mod farm;
mod file_faults;
mod ledger;
mod messages;
mod names;
mod numbers;
mod odds;
mod plan;
mod rule_faults;
pub mod search;
mod sheet_faults;
mod targets;
mod time;

pub use errors::excerpt;
pub use farm::{Labels, REMEDIES_SHOWN};
pub use messages::sentence;
pub use names::{Names, roman};

pub use crate::model::Lang;

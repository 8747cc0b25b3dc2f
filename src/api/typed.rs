//! What the page and the command line call: the same questions over checked types, with no JSON
//! between. Going round the dispatcher keeps what the page doesn't ask out of its wasm.

pub(crate) use super::SEED;
#[cfg(not(target_arch = "wasm32"))]
pub use super::check::write as write_check;
pub use crate::engine::design::{Pace, is_too_large_to_study, pace, starting_bag};
pub use crate::engine::*;
pub use crate::format::*;
pub use crate::report::design;
pub use crate::report::writers::*;
pub use crate::report::*;

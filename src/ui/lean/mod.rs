//! Leptos, with its types erased.
//!
//! Leptos compiles its signals again for each type of value, and `view!` again for each shape of
//! element. These stand in for both and are compiled once, which keeps the first download small.
//! Views that load later may use `view!`.

mod fan;
mod signals;
mod tag;

pub use fan::Fan;
pub use signals::{Derived, Reading, Var, effect, timed_effect};
pub use tag::{Tag, tag};

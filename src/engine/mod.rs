//! Pure calculation, one question a file. No clock, no I/O and no wording.

mod bill;
mod convert;
mod craftable;
pub mod design;
pub mod farm;
mod full_set;
pub mod ledger;
mod merge;
pub mod odds;
mod outlook;
mod price;
pub mod progress;
mod risk;
pub mod roster;
mod shelves;
mod shortfall;
mod slots;
mod step;
mod uses;
mod ways;

pub use bill::{Bill, BillError, Effort, bill, bill_within, check_choices};
pub use convert::{Conversion, convert};
pub use craftable::{Craftable, alternatives, craftable, fusable};
pub use full_set::with_full_set;
pub use merge::{Merge, merged};
pub use outlook::{
    gathered_grades, headline_currencies, lacking_keys, plan_currencies, promotable, relevant_stock,
    relevant_stock_with_entries,
};
pub use price::price;
pub use risk::{Risk, risks};
pub use shelves::shelves;
pub use shortfall::{Shortfall, closest};
pub use slots::{GearSlot, equip, finished_goals, gear_slots, want_all};
pub use step::{Refusal, Step};
pub use uses::{Dropped, drops_of, recipes_using};
pub use ways::{Way, WayKind, ways};

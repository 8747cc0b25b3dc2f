//! Pure calculation, one question a file. No clock, no I/O and no wording.

mod bill;
mod convert;
mod craftable;
pub mod design;
pub mod farm;
mod full_set;
mod merge;
pub mod odds;
mod outlook;
pub mod roster;
mod shelves;
mod step;
mod uses;
mod ways;

pub use bill::{Bill, BillError, bill, trade_in_pieces};
pub use convert::{Conversion, convert};
pub use craftable::{Craftable, Shortfall, closest, craftable, shortfall};
pub use full_set::with_full_set;
pub use merge::{Merge, merged};
pub use outlook::{
    Promotable, gathered_grades, headline_currencies, lacking_keys, plan_currencies, promotable, relevant_stock,
};
pub use shelves::shelves;
pub use step::{Refusal, Step};
pub use uses::{drops_of, recipes_using};
pub use ways::{Way, WayKind, ways};

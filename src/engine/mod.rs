//! Pure calculation, one question a file. No clock, no I/O and no wording.

mod bill;
mod full_set;
mod outlook;
mod step;

pub use bill::{Bill, BillError, bill, trade_in_pieces};
pub use full_set::with_full_set;
pub use outlook::{Promotable, gathered_grades, headline_currencies, promotable, relevant_stock};
pub use step::Step;

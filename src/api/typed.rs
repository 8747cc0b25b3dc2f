//! What the page and the command line call: the same questions over checked types, with no JSON
//! between. Going round the dispatcher keeps what the page doesn't ask out of its wasm.

pub(crate) use super::SEED;
#[cfg(not(target_arch = "wasm32"))]
pub use super::check::write as write_check;
#[cfg(not(target_arch = "wasm32"))]
pub use super::ledger::write as write_ledger;
pub use crate::engine::design::{Pace, is_too_large_to_study, pace, starting_bag};
pub use crate::engine::{
    Bill, BillError, Conversion, Craftable, GearSlot, Merge, Refusal, Shortfall, Step, Way, alternatives, bill,
    closest, convert, craftable, equip, farm, finished_goals, fusable, gathered_grades, gear_slots,
    headline_currencies, lacking_keys, merged, odds, plan_currencies, promotable, recipes_using, relevant_stock,
    relevant_stock_with_entries, roster, shelves, want_all, ways, with_full_set,
};
pub use crate::format::ledger::time::DateOrder;
#[cfg(not(target_arch = "wasm32"))]
pub use crate::format::{advantages, choices, entries};
pub use crate::format::{
    archive, bag_file, count, diary, file_kind, goals, habit_id, item_id, json, link, pack, ruleset, save, upload,
    via_id, workbook, workbook_writer,
};
#[cfg(not(target_arch = "wasm32"))]
pub use crate::report::writers::terminal;
pub use crate::report::writers::{chat, csv_file, html, one_line, shown};
pub use crate::report::{
    Block, Cell, Table, advice, bag_report, design, entry_report, export, figure_names, ledger, loot_report,
    party_report, plan_summary, progress, site, wiki_data, worth,
};
#[cfg(not(target_arch = "wasm32"))]
pub use crate::report::{bill_report, diff, farm_report, odds_report, plan_report};

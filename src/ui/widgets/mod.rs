//! Pieces that several views share. They take boxed closures and give erased views, so that each
//! is compiled once.

mod character_fields;
mod controls;
mod count_field;
mod forms;
mod items;
mod layout;

pub use character_fields::{level_field, stock_fields};
pub use controls::{button, checkbox, chip, chip_row, dropdown, icon_button, not_loaded, route_link, undo_button};
pub use count_field::{CountField, Scale};
pub use forms::{checked_form, file_button};
pub use items::{amount, amounts, have_need, item_icon, item_link, meter, portrait, symbol, tint, unknown_amounts};
pub use layout::{Tone, captioned_choices, card, choices, figure_table, live, notice, paragraph, progress};

//! Components that several tabs share.

mod blocks;
mod buttons;
mod character_fields;
mod count_field;
mod forms;
mod items;
mod layout;
mod waiting;

pub use blocks::Blocks;
pub use buttons::{Button, Chip, ChipRow, Chips, IconButton, PlaceLink, Symbol, UndoRow};
pub use character_fields::{HabitField, LevelField, StockField};
pub use count_field::CountField;
pub use forms::{Checkbox, CheckedForm, Copyable, Dropdown, SearchField};
pub use items::{Amounts, HaveNeed, ItemIcon, ItemLink, Meter, Portrait, tint};
pub use layout::{Card, FigureTable, Fold, Keyed, NoticeBox, Paged};
pub use waiting::{Awaited, NotLoaded, ProblemList, Progress};

//! What the page does, with no browser in it. A [`Session`] takes a [`Command`] or an [`Edit`], and returns [`Effect`]s.

pub mod command;
pub mod draft;
pub mod goals;
pub mod history;
pub mod jobs;
pub mod kept_rules;
pub mod log;
pub mod odds_form;
pub mod outside;
pub mod questions;
pub mod revision;
pub mod route;
pub mod scenarios;
mod session;
pub mod setup;
pub mod sheet;
pub mod store;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod stories;
pub mod totals;
pub mod typed_number;
pub mod wire;

pub use command::{Command, Edit, Effect};
pub use session::{Message, Notice, Session, Tone};

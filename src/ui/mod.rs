//! The page: components that show the session's state and send its commands.

mod bag;
mod bundles;
mod characters;
mod embed;
mod fanout;
mod file_button;
mod goals;
mod later;
mod log;
mod odds;
mod page;
mod party;
mod plan;
mod recipes;
mod rules;
mod session;
mod share;
mod shell;
mod start;
mod summary;
mod toast;
mod widgets;
mod workbench;

pub use later::{Bundle, Code, FileLoaders, Loader};
pub use start::start;

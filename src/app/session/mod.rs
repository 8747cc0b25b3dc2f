//! One tab's visit: everything that the page knows, changed only by [`Session::handle`].

mod characters;
mod edits;
mod navigation;
mod notices;
mod planning;
mod rules;
mod sharing;
mod state;
mod undo;
mod update;

pub use notices::{Notice, Tone};
pub use state::Session;
pub use update::Message;

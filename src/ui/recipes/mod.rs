//! The Recipes tab: a search, the book by chapters, and an entry for each item.

mod book;
mod choice;
mod entry;
mod reference;
mod way;

pub use book::Book;
pub use entry::Entry;

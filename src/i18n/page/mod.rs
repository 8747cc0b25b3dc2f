//! What only the page says, a file for each part of it.

mod odds;
mod plan;
mod share;

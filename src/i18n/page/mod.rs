//! What only the page says, a file for each part of it.

mod bag;
mod log;
mod make;
mod odds;
mod party;
mod plan;
mod recipes;
mod rules;
mod share;
mod sheet;
mod shell;
mod today;
mod workbench;

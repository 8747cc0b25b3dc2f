//! What only the page says, a file for each part of it.

mod bag;

mod make;
mod odds;
mod plan;
mod recipes;
mod rules;
mod share;
mod shell;
mod today;
mod workbench;

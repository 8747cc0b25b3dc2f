//! What only the page says, a file for each part of it.

mod bag;
mod cost;
mod make;
mod odds;
mod recipes;
mod rules;
mod share;
mod shell;
mod time;
mod workbench;

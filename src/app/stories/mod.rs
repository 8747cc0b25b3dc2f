//! What players do, played on a session in a browser made of memory.

mod address;
mod characters;
mod goals;
mod harness;
mod planning;
mod rules;
mod saving;
mod sharing;
mod typing;
mod undo;
mod workbench;

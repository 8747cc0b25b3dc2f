//! What players do, played on a session in a browser made of memory.

mod address;
mod characters;
mod evenings;
mod goals;
mod harness;
mod own_games;
mod party;
mod planning;
mod rules;
mod saving;
mod sharing;
mod sheet;
mod typing;
mod undo;
mod workbench;
mod worth;

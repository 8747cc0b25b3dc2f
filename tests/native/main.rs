//! Tests through the public interface: `api::query` and the `bigorna` program.

#![cfg(not(target_arch = "wasm32"))]

mod advantages_by_play;
mod bag_files;
mod bag_questions;
mod bill;
mod bill_properties;
mod checks;
mod command_line;
mod docs;
mod editions;
mod exports;
mod farm;
mod farm_by_play;
mod figure_books;
mod game;
mod imports;
mod languages;
mod layers;
mod ledgers;
mod loot;
mod misreads;
mod odds;
mod odds_by_play;
mod other_games;
mod patches;
mod plan;
mod plan_properties;
mod recipe_properties;
mod recipes;
mod reference;
mod refined_goals;
mod requests;
mod rulesets;
mod scale;
mod seek;
mod sheets;
mod support;

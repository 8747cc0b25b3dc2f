//! The questions about a bag alone.

use serde::Serialize;

use super::bill::StepAnswer;
use super::{Error, Question, Request};
use crate::engine;
use crate::format::entries::Entries;
use crate::format::{item_id, json};
use crate::model::{GradeId, Ruleset, limits};

pub const CONVERT: Question = Question { ask: "convert", fields: &["bag", "to"], answer: convert };
pub const CRAFTABLE: Question = Question { ask: "craftable", fields: &["bag", "level", "use"], answer: craftable };

#[derive(Serialize)]
struct ConvertAnswer {
    steps: Vec<StepAnswer>,
    missing: Entries<u64>,
    result: Entries<u64>,
    complete: bool,
}

#[derive(Serialize)]
struct CraftableAnswer {
    craftable: Entries<u64>,
    complete: bool,
}

fn convert(rules: &Ruleset, request: &Request) -> Result<String, Error> {
    let to = request.grade(rules, "to")?.unwrap_or(GradeId(u8::MAX));
    let conversion =
        engine::convert(rules, &request.bag(rules)?, to).map_err(|error| Error::bill(rules, error.into()))?;
    Ok(json::write(&ConvertAnswer {
        steps: StepAnswer::all(rules, &conversion.steps),
        missing: item_id::write_bag(&rules.catalogue, &conversion.missing),
        result: item_id::write_bag(&rules.catalogue, &conversion.result),
        complete: conversion.steps.iter().all(|step| step.recipe.cost.unknown.is_empty()),
    }))
}

fn craftable(rules: &Ruleset, request: &Request) -> Result<String, Error> {
    let level = request.count("level", limits::LEVEL.into())?.map(|level| level as u32);
    let rows = engine::craftable(rules, &request.bag(rules)?, level, &request.choices(rules)?);
    let rows = rows.map_err(|error| Error::bill(rules, error))?;
    let counts = rows.iter().filter(|row| row.count > 0).map(|row| (row.item, row.count));
    Ok(json::write(&CraftableAnswer {
        craftable: item_id::write_counts(&rules.catalogue, counts),
        complete: rows.iter().all(|row| row.complete),
    }))
}

//! Goals as links and the command line spell them: `<id>[:<count>]`, separated by commas.

use super::count::{self, CountError};
use super::item_id::{self, Unknown};
use crate::model::{Catalogue, Goal, Item, Ruleset, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GoalError {
    Item(Unknown),
    Count(Item, CountError),
}

pub fn parse(rules: &Ruleset, text: &str) -> Result<Vec<Goal>, GoalError> {
    let mut goals: Vec<Goal> = Vec::new();
    for line in lines(text) {
        let (id, count) = line.split_once(':').unwrap_or((line, "1"));
        let item = item_id::parse(rules, id.trim()).map_err(GoalError::Item)?;
        let count =
            count::parse(count, limits::GOAL).map_err(|error| GoalError::Count(item, error))?;
        goals.push(Goal { item, count });
    }
    match over_limit(&goals) {
        Some(item) => Err(GoalError::Count(item, CountError::Over(limits::GOAL))),
        None => Ok(goals),
    }
}

pub fn write(catalogue: &Catalogue, goals: &[Goal]) -> String {
    let line = |goal: &Goal| format!("{}:{}", item_id::write(catalogue, goal.item), goal.count);
    goals.iter().map(line).collect::<Vec<_>>().join(",")
}

/// An item whose lines together pass the limit.
pub fn over_limit(goals: &[Goal]) -> Option<Item> {
    let mut totals = crate::model::Bag::default();
    let mut passes = |goal: &&Goal| {
        totals.add(goal.item, goal.count).is_err() || totals.count(goal.item) > limits::GOAL
    };
    goals.iter().find(|goal| passes(goal)).map(|goal| goal.item)
}

/// Ids start with a letter, so a comma before a digit belongs to a count such as `1,500`.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let ends = text.match_indices(',').map(|(at, _)| at);
    let ends = ends
        .filter(|at| !text[at + 1..].starts_with(|c: char| c.is_ascii_digit()))
        .chain([text.len()]);
    let mut start = 0;
    ends.map(move |end| text[std::mem::replace(&mut start, end + 1)..end].trim())
        .filter(|line| !line.is_empty())
}

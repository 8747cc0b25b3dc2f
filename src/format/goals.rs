//! Goals as links and the command line spell them: `<id>[:<count>]`, separated by commas.

use super::count::{self, CountError};
use super::item_id::{self, Unknown};
use crate::model::{Bag, Catalogue, Goal, Item, Ruleset, limits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GoalError {
    Item(Unknown),
    Count(Item, CountError),
}

pub fn parse(rules: &Ruleset, text: &str) -> Result<Vec<Goal>, GoalError> {
    let mut goals: Vec<Goal> = Vec::new();
    for line in lines(rules, text) {
        let (id, count) = line.split_once(':').unwrap_or((line, "1"));
        let item = item_id::parse(rules, id.trim()).map_err(GoalError::Item)?;
        let count = count::parse(count, limits::GOAL).map_err(|error| GoalError::Count(item, error))?;
        goals.push(Goal { item, count });
    }
    Ok(goals)
}

pub fn write(catalogue: &Catalogue, goals: &[Goal]) -> String {
    let line = |goal: &Goal| format!("{}:{}", item_id::write(catalogue, goal.item), goal.count);
    goals.iter().map(line).collect::<Vec<_>>().join(",")
}

/// Refuses lines of one item that together pass the limit. Reading doesn't, so that whatever list
/// the page holds can be saved and opened again.
pub fn check_totals(goals: &[Goal]) -> Result<(), GoalError> {
    let mut totals = Bag::default();
    goals.iter().try_for_each(|goal| {
        let total = count::within(totals.count(goal.item) + goal.count, limits::GOAL);
        totals.set(goal.item, total.map_err(|error| GoalError::Count(goal.item, error))?);
        Ok(())
    })
}

/// A comma before a digit belongs to a count such as `1,500`, unless an item's id follows it.
fn lines<'a>(rules: &'a Ruleset, text: &'a str) -> impl Iterator<Item = &'a str> {
    let starts_goal = move |rest: &str| {
        let id = rest.split([',', ':']).next().unwrap_or(rest).trim_end();
        !rest.starts_with(|c: char| c.is_ascii_digit()) || item_id::find(rules, id).is_some()
    };
    let ends = text.match_indices(',').map(|(at, _)| at);
    let ends = ends.filter(move |at| starts_goal(&text[at + 1..])).chain([text.len()]);
    let mut start = 0;
    ends.map(move |end| text[std::mem::replace(&mut start, end + 1)..end].trim()).filter(|line| !line.is_empty())
}

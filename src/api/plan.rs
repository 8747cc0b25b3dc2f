use serde::Serialize;

use super::bill::{RiskAnswer, StepAnswer};
use super::farm::{self, DIGITS};
use super::{Error, Question, Request, SEED, tidy};
use crate::engine::farm::{Action, DatedGoal};
use crate::format::entries::Entries;
use crate::format::{item_id, json, via_id};
use crate::model::{Plan, Ruleset};

pub const QUESTION: Question = Question { ask: "plan", fields: farm::QUESTION.fields, answer };

#[derive(Serialize)]
struct PlanAnswer {
    goals: Vec<GoalAnswer>,
    missing: Entries<u64>,
    now: Vec<StepAnswer>,
    today: Vec<TriesAnswer>,
    steps: Vec<StepAnswer>,
    used: Entries<u64>,
    min_level: u32,
    hours: Option<f64>,
    tries: Entries<f64>,
    bottleneck: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    at_risk: Vec<RiskAnswer>,
    complete: bool,
}

#[derive(Serialize)]
struct GoalAnswer {
    item: String,
    count: u64,
    days: Option<f64>,
    #[serde(flatten)]
    luck: Option<LuckAnswer>,
}

#[derive(Serialize)]
struct LuckAnswer {
    days_p50: Option<f64>,
    days_p90: Option<f64>,
}

#[derive(Serialize)]
struct TriesAnswer {
    source: String,
    tries: u64,
}

fn answer(rules: &Ruleset, request: &Request) -> Result<String, Error> {
    if request.optional("reuse")? == Some(false) {
        return Err(Error::bad_field("reuse", "is always on in a plan"));
    }
    let plan = Plan { goals: request.ordered_goals(rules)?, ..farm::ways(rules, request)? };
    let (bag, routine) = (request.bag(rules)?, farm::routine(rules, request)?);
    let seed = request.optional("simulate")?.unwrap_or(true).then_some(SEED);
    let question = crate::engine::farm::Question { rules, plan: &plan, bag: &bag, routine: &routine };
    let roadmap = question.roadmap(seed).map_err(|error| Error::farm(rules, &error))?;

    let tidied = |figure: Option<f64>| figure.map(|figure| tidy(figure, DIGITS));
    let goal = |dated: &DatedGoal| GoalAnswer {
        item: item_id::write(&rules.catalogue, dated.goal.item),
        count: dated.goal.count,
        days: tidied(dated.days),
        luck: seed.map(|_| LuckAnswer { days_p50: tidied(dated.days_p50), days_p90: tidied(dated.days_p90) }),
    };
    Ok(json::write(&PlanAnswer {
        goals: roadmap.goals.iter().map(goal).collect(),
        missing: item_id::write_bag(&rules.catalogue, &roadmap.bill.missing),
        now: StepAnswer::all(rules, &roadmap.now),
        today: today(rules, &roadmap.today),
        steps: StepAnswer::all(rules, &roadmap.bill.steps),
        used: item_id::write_bag(&rules.catalogue, &roadmap.bill.used),
        min_level: roadmap.bill.min_level(),
        hours: tidied(roadmap.hours),
        tries: farm::tries(rules, &roadmap.tries),
        bottleneck: farm::sorted_ids(rules, &roadmap.bottleneck),
        chance: tidied(roadmap.chance),
        fewest: (!roadmap.is_proven).then_some(false),
        at_risk: RiskAnswer::all(rules, &roadmap.bill.steps, plan.ward),
        complete: roadmap.unknown.is_empty(),
    }))
}

/// The gambles of a grade count together, as they do in `tries`.
fn today(rules: &Ruleset, today: &[(Action, u64)]) -> Vec<TriesAnswer> {
    let mut answers: Vec<TriesAnswer> = Vec::new();
    for &(action, tries) in today {
        let source = match (action.via(rules), action.recipe(rules)) {
            (Some(via), _) => via_id::write(rules, via),
            (None, recipe) => recipe.map(|recipe| recipe.id.clone()).unwrap_or_default(),
        };
        match answers.iter_mut().find(|known| known.source == source) {
            Some(known) => known.tries += tries,
            None => answers.push(TriesAnswer { source, tries }),
        }
    }
    answers
}

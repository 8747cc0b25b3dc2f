use serde::Serialize;

use super::{Error, Question, Request, tidy};
use crate::engine::{self, Risk, Step};
use crate::format::entries::Entries;
use crate::format::{item_id, json};
use crate::model::{GradeId, Luck, Method, Plan, Ruleset};

pub const QUESTION: Question = Question {
    ask: "bill",
    fields: &["goals", "bag", "from", "trade_in", "reuse", "luck", "use", "ward", "pity"],
    answer,
};

#[derive(Serialize)]
struct BillAnswer {
    missing: Entries<u64>,
    steps: Vec<StepAnswer>,
    used: Entries<u64>,
    left: Entries<u64>,
    min_level: u32,
    wait_hours: f64,
    certain: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    at_risk: Vec<RiskAnswer>,
    complete: bool,
}

#[derive(Serialize)]
pub struct RiskAnswer {
    item: String,
    count: u64,
    next_attempt: f64,
    before_goal: f64,
}

impl RiskAnswer {
    pub fn all(rules: &Ruleset, steps: &[Step], ward: bool) -> Vec<Self> {
        const DIGITS: usize = 14;
        let answer = |risk: Risk| Self {
            item: item_id::write(&rules.catalogue, risk.piece),
            count: risk.count,
            next_attempt: tidy(risk.next_attempt, DIGITS),
            before_goal: tidy(risk.before_goal, DIGITS),
        };
        engine::risks(rules, steps, ward).into_iter().map(answer).collect()
    }
}

#[derive(Serialize)]
pub struct StepAnswer {
    make: String,
    times: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipe: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempts: Option<u64>,
    cost: Entries<u64>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    tools: Entries<u64>,
    #[serde(skip_serializing_if = "Entries::is_empty")]
    gives: Entries<u64>,
}

impl StepAnswer {
    pub fn all(rules: &Ruleset, steps: &[Step]) -> Vec<Self> {
        let catalogue = &rules.catalogue;
        let is_a_choice =
            |step: &Step| step.recipe.method == Method::Exchange || rules.recipes.making(step.make()).nth(1).is_some();
        let answer = |step: &Step| Self {
            make: item_id::write(catalogue, step.make()),
            times: step.times,
            recipe: is_a_choice(step).then(|| step.recipe.id.clone()),
            attempts: step.attempts,
            cost: item_id::write_counts(catalogue, step.cost.iter().copied()),
            tools: item_id::write_counts(catalogue, step.tools()),
            gives: item_id::write_counts(catalogue, step.gains().filter(|_| !step.recipe.makes_just_one())),
        };
        steps.iter().map(answer).collect()
    }
}

fn answer(rules: &Ruleset, request: &Request) -> Result<String, Error> {
    let luck = request.optional::<String>("luck")?.as_deref().map(item_id::parse_luck).transpose();
    let plan = Plan {
        goals: request.goals(rules)?,
        from: request.grade(rules, "from")?.unwrap_or(GradeId(0)),
        trade_in: request.switch("trade_in")?,
        ward: request.switch("ward")?,
        reuse: request.reuse()?,
        luck: luck
            .map_err(|_| Error::bad_field("luck", &format!("must be one of {}", Luck::ALL.map(Luck::id).join(", "))))?
            .unwrap_or_default(),
        choices: request.choices(rules)?,
    };
    // No total of a bill rests on pity, but a wrong route is still an error.
    request.habits(rules)?;
    let bill = engine::bill(rules, &plan, &request.bag(rules)?).map_err(|error| Error::bill(rules, error))?;
    Ok(json::write(&BillAnswer {
        missing: item_id::write_bag(&rules.catalogue, &bill.missing),
        steps: StepAnswer::all(rules, &bill.steps),
        used: item_id::write_bag(&rules.catalogue, &bill.used),
        left: item_id::write_bag(&rules.catalogue, &bill.left),
        min_level: bill.min_level(),
        wait_hours: bill.wait_hours(),
        certain: bill.is_certain(),
        at_risk: RiskAnswer::all(rules, &bill.steps, plan.ward),
        complete: bill.is_complete(),
    }))
}

use serde::Serialize;

use super::{Error, Question, Request};
use crate::engine::{self, Step};
use crate::format::entries::Entries;
use crate::format::{item_id, json};
use crate::model::{Catalogue, GradeId, Luck, Plan, Ruleset};

pub const QUESTION: Question = Question { ask: "bill", fields: &["goals", "bag", "from", "trade_in", "luck"], answer };

#[derive(Serialize)]
struct BillAnswer {
    missing: Entries<u64>,
    steps: Vec<StepAnswer>,
    used: Entries<u64>,
    min_level: u32,
    wait_hours: f64,
    certain: bool,
    complete: bool,
}

#[derive(Serialize)]
pub struct StepAnswer {
    make: String,
    times: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempts: Option<u64>,
    cost: Entries<u64>,
}

impl StepAnswer {
    pub fn all(catalogue: &Catalogue, steps: &[Step]) -> Vec<Self> {
        let answer = |step: &Step| Self {
            make: item_id::write(catalogue, step.make()),
            times: step.times,
            attempts: step.attempts,
            cost: item_id::write_counts(catalogue, step.cost.iter().copied()),
        };
        steps.iter().map(answer).collect()
    }
}

fn answer(rules: &Ruleset, request: &Request) -> Result<String, Error> {
    let luck = request.optional::<String>("luck")?.as_deref().map(item_id::parse_luck).transpose();
    let plan = Plan {
        goals: request.goals(rules)?,
        from: request.grade(rules, "from")?.unwrap_or(GradeId(0)),
        trade_in: request.optional("trade_in")?.unwrap_or(false),
        luck: luck
            .map_err(|_| Error::bad_field("luck", &format!("must be one of {}", Luck::ALL.map(Luck::id).join(", "))))?
            .unwrap_or_default(),
    };
    let bill = engine::bill(rules, &plan, &request.bag(rules)?).map_err(|error| Error::bill(rules, error))?;
    Ok(json::write(&BillAnswer {
        missing: item_id::write_bag(&rules.catalogue, &bill.missing),
        steps: StepAnswer::all(&rules.catalogue, &bill.steps),
        used: item_id::write_bag(&rules.catalogue, &bill.used),
        min_level: bill.min_level(),
        wait_hours: bill.wait_hours(),
        certain: bill.is_certain(),
        complete: bill.is_complete(),
    }))
}

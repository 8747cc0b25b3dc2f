use serde::{Deserialize, Serialize};

use super::{Error, Question, Request};
use crate::engine::{self, Step};
use crate::format::entries::Entries;
use crate::format::{item_id, json};
use crate::model::{Catalogue, Goal, GradeId, Plan, Ruleset};

pub const QUESTION: Question =
    Question { ask: "bill", fields: &["goals", "bag", "from", "trade_in", "luck"], answer };

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Luck {
    Mean,
    P50,
    P90,
    P99,
}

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
    cost: Entries<u64>,
}

impl StepAnswer {
    pub fn all(catalogue: &Catalogue, steps: &[Step]) -> Vec<Self> {
        let answer = |step: &Step| Self {
            make: item_id::write(catalogue, step.make()),
            times: step.times,
            cost: item_id::write_counts(catalogue, step.cost.iter().copied()),
        };
        steps.iter().map(answer).collect()
    }
}

fn answer(rules: &Ruleset, request: &Request) -> Result<String, Error> {
    let plan = Plan {
        goals: request.goals(rules)?.iter().map(|(item, count)| Goal { item, count }).collect(),
        from: request.grade(rules, "from")?.unwrap_or(GradeId(0)),
        trade_in: request.optional("trade_in")?.unwrap_or(false),
    };
    // Every step that a bill plans is certain, so luck is checked and changes nothing.
    request.optional::<Luck>("luck")?;
    let bill = engine::bill(rules, &plan, &request.bag(rules)?)
        .map_err(|error| Error::bill(rules, error))?;
    Ok(json::write(&BillAnswer {
        missing: item_id::write_bag(&rules.catalogue, &bill.missing),
        steps: StepAnswer::all(&rules.catalogue, &bill.steps),
        used: item_id::write_bag(&rules.catalogue, &bill.used),
        min_level: bill.min_level(),
        wait_hours: bill.wait_hours(),
        certain: true,
        complete: bill.is_complete(),
    }))
}

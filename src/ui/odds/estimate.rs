//! Odds that are simulated, and so are asked of the worker.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::luck_row;
use super::routes::{cells, sentence};
use crate::api::typed::entries::Entries;
use crate::api::typed::odds::{Need, OddsError};
use crate::api::typed::{item_id, json, via_id};
use crate::browser::jobs::Job;
use crate::browser::wire;
use crate::i18n::Lang;
use crate::model::{Bag, Via, limits};
use crate::ui::lean::Derived;
use crate::ui::state::{App, Remote};
use crate::ui::widgets::progress;

#[derive(Clone, PartialEq)]
pub struct Question {
    pub via: Via,
    pub needs: Vec<Need>,
    pub gambling: Option<Bag>,
}

#[derive(Serialize)]
struct Request {
    ask: &'static str,
    via: String,
    want: Option<Vec<String>>,
    count: Option<u64>,
    all: Option<Entries<u64>>,
    gamble: bool,
    bag: Option<Entries<u64>>,
}

#[derive(Deserialize)]
struct Answer {
    p50: u64,
    p90: u64,
    p99: u64,
}

pub fn estimated_row(app: App, label: &'static str, question: Derived<Question>) -> AnyView {
    let remote = app.remote(move || Job::Query(request(app, &question.read())));
    luck_row(label, move || match remote.get() {
        Remote::Working => sentence(progress(app.lang().simulating())),
        Remote::WorkerFailed => sentence(app.lang().worker_failed().into_any()),
        Remote::Answered(bytes) => {
            let json: String = wire::read(&bytes).unwrap_or_default();
            cells(app, question.read().via, outcome(&question.read(), &json), Lang::roughly)
        }
    })
}

fn request(app: App, question: &Question) -> String {
    let catalogue = &app.rules.catalogue;
    let only = question.needs.first().filter(|_| question.needs.len() == 1);
    let each = question.needs.iter().map(|need| (need.items[0], need.count));
    json::write(&Request {
        ask: "odds",
        via: via_id::write(app.rules, question.via),
        want: only.map(|need| need.items.iter().map(|item| item_id::write(catalogue, *item)).collect()),
        count: only.map(|need| need.count),
        all: only.is_none().then(|| item_id::write_counts(catalogue, each)),
        gamble: question.gambling.is_some(),
        bag: question.gambling.as_ref().map(|bag| item_id::write_bag(catalogue, bag)),
    })
}

/// The page asks only what is well formed, so a refusal is of a count or of a key out of reach.
fn outcome(question: &Question, json: &str) -> Result<[u64; 3], OddsError> {
    let is_over = question.needs.iter().any(|need| need.count > limits::SIMULATED);
    let refusal = if is_over {
        OddsError::CountOver(limits::SIMULATED)
    } else {
        OddsError::Unreachable(question.needs[0].items[0])
    };
    serde_json::from_str(json).map(|Answer { p50, p90, p99 }| [p50, p90, p99]).map_err(|_| refusal)
}

//! Requests and answers, as JSON. `docs/api.md` describes each one.
//!
//! ```
//! let reply = bigorna::api::query(r#"{"ask": "bill", "goals": {}}"#);
//! assert!(!reply.failed);
//! assert!(reply.json.contains(r#""missing":{}"#));
//! ```

mod bag;
mod bill;
mod check;
mod error;
mod farm;
#[cfg(not(target_arch = "wasm32"))]
mod ledger;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod mutations;
mod odds;
mod plan;
mod request;
pub(crate) mod typed;

pub(crate) use error::Error;
use request::Request;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::format::item_id::Unknown;
use crate::format::json;
use crate::format::ruleset::{Choice, Given};
use crate::model::Ruleset;

/// The answer to a request, or the array of answers to an array of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    pub json: String,
    /// Whether any of the answers is an error.
    pub failed: bool,
}

impl Reply {
    pub(crate) fn of(answer: Result<String, Error>) -> Self {
        #[derive(Serialize)]
        struct Failure {
            error: Error,
        }
        let failed = answer.is_err();
        Self { json: answer.unwrap_or_else(|error| json::write(&Failure { error })), failed }
    }
}

/// Answers one JSON request, or an array of them. A bad request gets an error as its answer.
pub fn query(json: &str) -> Reply {
    if !json.trim_start().starts_with('[') {
        return reply_to(json);
    }
    match serde_json::from_str::<Vec<&RawValue>>(json) {
        Err(error) => Reply::of(Err(Error::not_json(&error))),
        Ok(requests) => {
            let replies: Vec<Reply> = requests.iter().map(|request| reply_to(request.get())).collect();
            let answers: Vec<&str> = replies.iter().map(|reply| reply.json.as_str()).collect();
            Reply { json: format!("[{}]", answers.join(",")), failed: replies.iter().any(|reply| reply.failed) }
        }
    }
}

/// Answers one request, which may not be an array.
pub(crate) fn reply_to(request: &str) -> Reply {
    Reply::of(answer(request))
}

/// Fixed, so that a request always gets the same estimate.
pub(crate) const SEED: u64 = 1;

/// Rounds to this many significant digits.
fn tidy(number: f64, digits: usize) -> f64 {
    format!("{number:.*e}", digits - 1).parse().unwrap_or(number)
}

/// A value of `ask`, the fields that go with it, and what answers it.
struct Question {
    ask: &'static str,
    fields: &'static [&'static str],
    answer: fn(&Ruleset, &Request) -> Result<String, Error>,
}

const QUESTIONS: [Question; 7] =
    [check::QUESTION, bill::QUESTION, odds::QUESTION, farm::QUESTION, plan::QUESTION, bag::CONVERT, bag::CRAFTABLE];

fn answer(json: &str) -> Result<String, Error> {
    let request = Request::read(json)?;
    let ask: String = request.required("ask")?;
    let Some(question) = QUESTIONS.iter().find(|question| question.ask == ask) else {
        return Err(Error::unknown_word("ask", &Unknown::among(&ask, QUESTIONS.map(|known| known.ask.to_owned()))));
    };
    request.allow_only(question.fields)?;
    request.with_choice(|choice| {
        let answer = (question.answer)(&*choice.rules().map_err(Error::rules)?, &request)?;
        Ok(with_warnings(answer, choice))
    })
}

/// Adds `warnings` to any answer, where its ruleset or patch has some.
fn with_warnings(mut answer: String, choice: Choice) -> String {
    let mut warnings = Vec::new();
    let of_ruleset = choice.ruleset.map(Given::warnings).unwrap_or_default();
    for (field, faults) in [("ruleset", of_ruleset), ("patch", choice.patch_warnings())] {
        warnings.extend(error::LANG.rule_faults(&faults).iter().map(|warning| format!("{field}: {warning}")));
    }
    if !warnings.is_empty() {
        answer.insert_str(answer.len() - 1, &format!(r#","warnings":{}"#, json::write(&warnings)));
    }
    answer
}

use serde::Serialize;

use super::{Error, Question, Request};
use crate::engine::design::is_too_large_to_study;
use crate::format::json;
use crate::i18n::{Lang, Names};
use crate::model::{Habits, Ruleset};
use crate::report::design::findings::{self, Finding};

pub const QUESTION: Question = Question { ask: "check", fields: &[], answer };

#[derive(Serialize)]
struct CheckAnswer<'a> {
    findings: &'a [Finding],
    complete: bool,
}

fn answer(rules: &Ruleset, _: &Request) -> Result<String, Error> {
    if is_too_large_to_study(rules) {
        return Err(Error::over_study_limit());
    }
    Ok(write(rules, &findings::all(Names { rules, lang: Lang::En }, &Habits::default())))
}

pub fn write(rules: &Ruleset, findings: &[Finding]) -> String {
    json::write(&CheckAnswer {
        findings,
        complete: rules.recipes.in_tables().all(|recipe| recipe.cost.unknown.is_empty()),
    })
}

//! What the worker does for the page, so that the code for it stays out of the page's wasm.

pub mod bag;
pub mod character;
pub mod design;
mod job;
pub mod reports;
pub mod rules;

use job::Context;
pub use job::Job;

use super::goals::first_plan;
use super::setup::Prepared;
use super::wire;
use crate::api::typed::ruleset::Choice;
use crate::i18n::Lang;
use crate::model::Character;

type Handler = (&'static str, fn(&[u8], Context) -> Option<Vec<u8>>);

const fn handler<J: Job>() -> Handler {
    (J::NAME, |job, context| Some(wire::write(&wire::read::<J>(job)?.run(context))))
}

const HANDLERS: &[Handler] = &[
    handler::<bag::ReadFile>(),
    handler::<bag::WriteCsv>(),
    handler::<bag::NameElsewhere>(),
    handler::<character::ReadDiary>(),
    handler::<character::SuggestOrder>(),
    handler::<character::CompareParty>(),
    handler::<design::Compare>(),
    handler::<design::Check>(),
    handler::<design::DrawCurve>(),
    handler::<design::Sensitivity>(),
    handler::<design::Seek>(),
    handler::<design::Economy>(),
    handler::<reports::MakePlan>(),
    handler::<reports::Advise>(),
    handler::<reports::EstimateOdds>(),
    handler::<reports::WriteTable>(),
    handler::<rules::LoadRules>(),
    handler::<rules::ListRules>(),
    handler::<rules::ListUnknowns>(),
    handler::<rules::FillUnknowns>(),
    handler::<rules::ReadRules>(),
];

/// `ruleset` is an id or a file's text, and `patch` is an id, a packed patch or nothing. Nothing for a
/// question that is not of this release.
pub fn work(question: &[u8], ruleset: &str, patch: &str) -> Option<Vec<u8>> {
    let ((lang, name), job) = postcard::take_from_bytes::<(Lang, &str)>(question).ok()?;
    let (_, run) = HANDLERS.iter().find(|(known, _)| *known == name)?;
    run(job, Context { lang, ruleset, patch })
}

/// The bytes of what the build prepares for the page.
pub fn prepare() -> Vec<u8> {
    let rules = Choice::DEFAULT.rules().expect("the built-in rules are tested");
    let answer = |lang: Lang| {
        let question = reports::MakePlan::new(&first_plan(&rules), &Character::default()).question(lang);
        let answer = work(&question.0, "", "").expect("the worker knows its own jobs");
        (question, answer)
    };
    wire::write(&Prepared { answers: [Lang::En, Lang::Pt].map(answer).into(), rules })
}

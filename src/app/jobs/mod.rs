//! What the worker does for the page, so that the code for it stays out of the page's wasm.

pub mod bag;
pub mod character;
pub mod design;
mod job;
pub mod loot;
pub mod reports;
pub mod rules;
pub mod site;

use job::Context;
pub use job::Job;

use super::wire;
use crate::i18n::Lang;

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
    handler::<design::DrawProgression>(),
    handler::<design::Seek>(),
    handler::<design::CompareScenarios>(),
    handler::<design::WriteNotes>(),
    handler::<design::Economy>(),
    handler::<loot::ListLoot>(),
    handler::<loot::HuntLoot>(),
    handler::<loot::NamePiece>(),
    handler::<reports::MakePlan>(),
    handler::<reports::Advise>(),
    handler::<reports::EstimateOdds>(),
    handler::<reports::WriteTable>(),
    handler::<reports::WriteWikiData>(),
    handler::<rules::LoadRules>(),
    handler::<rules::ListRules>(),
    handler::<rules::ListFigures>(),
    handler::<rules::SetFigures>(),
    handler::<rules::ReadRules>(),
    handler::<site::CopySite>(),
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
    site::prepared(None, Lang::En).expect("the built-in rules are tested")
}

//! Which of the worker's files of code does each job.

use super::job::{Context, Job};
use super::{bag, character, design, loot, plan, reports, rules, site};
use crate::app::questions::RulesInForce;
use crate::app::wire;
use crate::i18n::Lang;

type Handler = (&'static str, fn(&[u8], Context) -> Option<Vec<u8>>);

const fn handler<J: Job>() -> Handler {
    (J::NAME, |job, context| Some(wire::write(&wire::read::<J>(job)?.run(context))))
}

/// The code of one part. Whatever only its jobs lead to is left out of the others.
#[derive(Clone, Copy)]
pub struct Jobs(&'static [Handler]);

macro_rules! parts {
    ($($part:ident, $jobs:ident: $($job:ty),+;)+) => {
        #[derive(Clone, Copy)]
        pub enum Part {
            $($part),+
        }

        impl Part {
            fn of(name: &str) -> Option<Self> {
                None$(.or([$(<$job>::NAME),+].contains(&name).then_some(Self::$part)))+
            }

            #[cfg(test)]
            pub fn jobs(self) -> Jobs {
                match self {
                    $(Self::$part => Jobs::$jobs),+
                }
            }
        }

        impl Jobs {
            $(pub const $jobs: Self = Self(&[$(handler::<$job>()),+]);)+
        }
    };
}

parts! {
    Plan, PLAN: plan::MakePlan;
    Advice, ADVICE: reports::Advise, reports::EstimateOdds, character::ReadDiary, character::SuggestOrder,
        character::CompareParty;
    Files, FILES: bag::ReadFile, bag::WriteCsv, reports::WriteTable, reports::WriteWikiData;
    Rules, RULES: rules::LoadRules, rules::ListRules, rules::ListFigures, rules::SetFigures, rules::ReadRules,
        bag::NameElsewhere, loot::ListLoot, loot::HuntLoot, loot::NamePiece, site::CopySite;
    Design, DESIGN: design::Compare, design::Check, design::DrawCurve, design::Sensitivity, design::DrawProgression,
        design::Seek, design::CompareScenarios, design::WriteNotes, design::Economy;
}

/// A question as the worker receives it.
pub struct Task<'a> {
    pub part: Part,
    lang: Lang,
    name: &'a str,
    job: &'a [u8],
}

impl<'a> Task<'a> {
    /// Nothing for a question that is not of this release.
    pub fn read(question: &'a [u8]) -> Option<Self> {
        let ((lang, name), job) = postcard::take_from_bytes::<(Lang, &str)>(question).ok()?;
        Some(Self { part: Part::of(name)?, lang, name, job })
    }

    /// `jobs` are those of its part.
    pub fn run(self, jobs: Jobs, rules: RulesInForce) -> Option<Vec<u8>> {
        let (_, run) = jobs.0.iter().find(|(known, _)| *known == self.name)?;
        run(self.job, Context { lang: self.lang, rules })
    }
}

/// Takes the tables that the page has fetched, so that the worker fetches none.
pub fn load_languages(tables: &[u8]) {
    for (lang, table) in wire::read::<Vec<(Lang, String)>>(tables).unwrap_or_default() {
        lang.load(table);
    }
}

//! A farming plan in words, for the command line.

mod headline;

use super::advice::{self, Line, Section};
use super::{Block, worth};
use crate::engine::farm::{Care, Farm, FarmError, FinishTimes, Question, Routine};
use crate::i18n::{Names, sentence};
use crate::model::{Character, Item, Plan};

#[derive(Default)]
pub struct TimeReport {
    /// The answer in a few words, and what completes its sentence.
    pub answer: String,
    pub detail: String,
    /// What holds the plan back.
    pub cause: String,
    /// Why the plan's totals are not the bill's, if they are not.
    pub comparison: String,
    pub warnings: Vec<String>,
    pub caveats: Vec<String>,
    pub sections: Vec<Section>,
    /// Whether it only says why there is no time to give.
    pub is_refused: bool,
}

pub fn report(names: Names, plan: &Plan, character: &Character, seed: u64) -> TimeReport {
    let Names { rules, lang } = names;
    let routine = Routine::new(rules, &character.habits, character.level);
    let question = Question { rules, plan, bag: &character.bag, routine: &routine };
    let refusal = match question.solve().and_then(|farm| Ok((farm.simulate(seed, Care::Full)?, farm))) {
        Ok((times, farm)) => {
            let completed = farm.completed(seed);
            let mut report = headline::of(names, &farm, &times, &completed);
            if character.level.is_none() && farm.level > farm.bill.min_level().max(1) {
                report.caveats.insert(0, lang.assumes_level(&lang.number(farm.level.into())));
            }
            return TimeReport { sections: sections(names, &farm, &times, &completed), ..report };
        }
        Err(refusal) => refusal,
    };
    match refusal {
        FarmError::Level(needed, level) => {
            let mut later = report(names, plan, &Character { level: Some(needed), ..character.clone() }, seed);
            later.warnings.insert(0, lang.once_at_level(&lang.number(needed.into()), &lang.number(level.into())));
            later
        }
        FarmError::Lacks(lacks) => TimeReport {
            answer: lang.out_of_reach().to_owned(),
            cause: lang.no_source_for(&names.items(lacks.iter().map(|lack| lack.item))),
            sections: vec![advice::remedies(names, &lacks)],
            is_refused: true,
            ..TimeReport::default()
        },
        other => TimeReport {
            answer: lang.no_estimate().to_owned(),
            cause: sentence(&names.farm_error(&other)),
            is_refused: true,
            ..TimeReport::default()
        },
    }
}

fn sections(names: Names, farm: &Farm, times: &FinishTimes, completed: &[(Item, f64)]) -> Vec<Section> {
    let sections = [
        advice::remedies(names, if times.chance() < 1.0 { &farm.lacks } else { &[] }),
        advice::schedule(names, farm),
        advice::resources(names, completed),
        worth::section(names, farm, times.days(0.5)),
        spent(names, farm),
        advice::left_over(names, farm),
    ];
    sections.into_iter().filter(|section| !section.lines.is_empty()).collect()
}

fn spent(names: Names, farm: &Farm) -> Section {
    let (lang, bill) = (names.lang, names.with_start(names.lang.the_bill(), farm.question.plan.from));
    let line = |(item, planned, billed): (Item, f64, u64)| Line {
        detail: format!("{bill}: {}", lang.short(billed)),
        ..Line::about(names, item, lang.estimate(planned))
    };
    Section::new(lang.spent_title(), "", headline::currencies(farm).into_iter().map(line))
}

impl TimeReport {
    pub fn blocks(&self, names: Names) -> Vec<Block> {
        let lines = |lines: Vec<String>| Block::Lines(lines.into_iter().filter(|line| !line.is_empty()).collect());
        let headline = format!("{} {}", self.answer, self.detail).trim_end().to_owned();
        let mut blocks = vec![lines([vec![headline, self.cause.clone()], self.warnings.clone()].concat())];
        blocks.extend(self.sections.iter().flat_map(Section::blocks));
        blocks.push(lines([self.caveats.clone(), vec![names.rules_version()]].concat()));
        blocks
    }
}

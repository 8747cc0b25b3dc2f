//! A farming plan in words.

mod headline;
mod sections;

use serde::{Deserialize, Serialize};

pub use sections::remedies;

use crate::engine::farm::{Care, FarmError, Question, Routine};
use crate::format::entries::Entries;
use crate::i18n::{Names, sentence};
use crate::model::{Character, Plan};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub title: String,
    pub hint: String,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The id of the item that the line is about, if any.
    pub item: String,
    pub label: String,
    pub figure: String,
    pub detail: String,
    /// The length of its bar.
    pub percent: Option<u64>,
    /// The habits that would follow its advice, by id.
    pub habits: Entries<u64>,
}

/// What would speed the plan up, where its time goes, and what it leaves.
pub fn advice(names: Names, plan: &Plan, character: &Character) -> Vec<Section> {
    let rules = names.rules;
    let solved = |level: Option<u32>| {
        let routine = &Routine::new(rules, &character.habits, level);
        Question { rules, plan, bag: &character.bag, routine }.solve().map(|farm| sections::advice_on(names, &farm))
    };
    // The plan's own answer says why there is none.
    match solved(character.level) {
        Err(FarmError::Level(needed, _)) => solved(Some(needed)).unwrap_or_default(),
        sections => sections.unwrap_or_default(),
    }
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
            return TimeReport { sections: sections::all(names, &farm, &times, &completed), ..report };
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
            sections: vec![sections::remedies(names, &lacks)],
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

#[cfg(not(target_arch = "wasm32"))]
impl TimeReport {
    pub fn blocks(&self, names: Names) -> Vec<super::Block> {
        use super::{Block, Cell, Table};

        let lines = |lines: Vec<String>| Block::Lines(lines.into_iter().filter(|line| !line.is_empty()).collect());
        let headline = format!("{} {}", self.answer, self.detail).trim_end().to_owned();
        let mut blocks = vec![lines([vec![headline, self.cause.clone()], self.warnings.clone()].concat())];
        for section in &self.sections {
            let row =
                |line: &Line| [&line.label, &line.figure, &line.detail].map(|text| Cell::Text(text.clone())).into();
            let headings = vec![section.title.clone(), String::new(), String::new()];
            blocks.push(Block::Table(Table { headings, rows: section.lines.iter().map(row).collect() }));
            blocks.extend((!section.hint.is_empty()).then(|| lines(vec![section.hint.clone()])));
        }
        blocks.push(lines([self.caveats.clone(), vec![names.rules_version()]].concat()));
        blocks
    }
}

//! What the page and the command line both say about the one plan.

use super::Names;
use crate::engine::farm::{Action, Question, Roadmap};
use crate::model::Luck;

impl Names<'_> {
    /// A source by its name, and a gamble or an exchange with what it takes.
    pub fn action(self, action: Action) -> String {
        let rules = self.rules;
        match (action.via(rules), action.recipe(rules)) {
            (Some(via), None) => self.via(via),
            (Some(via), Some(gamble)) => format!("{} ({})", self.via(via), self.item(gamble.cost.inputs[0].0)),
            (None, recipe) => recipe.map(|recipe| self.recipe(recipe).to_owned()).unwrap_or_default(),
        }
    }

    pub fn tries_of(self, action: Action, tries: u64) -> String {
        action
            .via(self.rules)
            .map_or_else(|| self.lang.many_times(&self.lang.number(tries)), |via| self.tries(via, tries))
    }

    /// The notes without which a date would mislead.
    pub fn plan_warnings(self, question: Question, roadmap: &Roadmap) -> Vec<String> {
        let (lang, mut warnings) = (self.lang, Vec::new());
        if let Some(chance) = roadmap.chance.filter(|chance| *chance < 1.0) {
            let lacks = self.items(roadmap.lacks.iter().map(|lack| lack.item));
            warnings.push(lang.may_never_finish(&lang.percent(chance), &lacks));
        }
        if let Some(level) = question.routine.level.filter(|level| *level < roadmap.level) {
            warnings.push(lang.level_to_reach(&lang.number(roadmap.level.into()), &lang.number(level.into())));
        }
        warnings.extend(self.risks(&roadmap.bill.steps, question.plan.ward));
        warnings.extend(self.waiting_time(roadmap.bill.wait_hours()));
        warnings
    }

    /// What changes how a plan should be read.
    pub fn plan_notes(self, question: Question, roadmap: &Roadmap) -> Vec<String> {
        let (lang, bill, mut notes) = (self.lang, &roadmap.bill, Vec::new());
        notes.extend(roadmap.chance.map(|_| lang.days_legend().to_owned()));
        notes.extend(self.plan_warnings(question, roadmap));
        notes.extend((!roadmap.bottleneck.is_empty()).then(|| lang.waiting_for(&self.items(roadmap.causes()))));
        if question.routine.level.is_none() && roadmap.level > 1 {
            notes.push(lang.assumes_level(&lang.number(roadmap.level.into())));
        }
        let seldom: Vec<String> = roadmap.less_than_daily.iter().map(|action| self.action(*action)).collect();
        notes.extend((!seldom.is_empty()).then(|| lang.when_ready(&lang.list(&seldom))));
        notes.extend(self.uncertainty(bill, Luck::Mean));
        notes.extend(self.incompleteness(roadmap.unknown.iter().copied()));
        notes.extend((!roadmap.is_proven).then(|| lang.not_proven().to_owned()));
        notes
    }
}

//! "Solve for me": the smallest change that meets a patch's targets, or those that conflict.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::design::seek::{Lever, Search, Setting};
use crate::engine::design::targets::Reading;
use crate::format::ruleset::aims::Movable;
use crate::format::ruleset::figures::{self, Figure};
use crate::format::ruleset::patch::{Change, Patch};
use crate::format::ruleset::{Choice, scaling};
use crate::i18n::Names;
use crate::model::{Habits, Target, limits};
use crate::report::figure_names::FigureNames;

/// The values tried so far, with what every target read. The search is a pure function of these, so it can be
/// left and taken up again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Trials(Vec<(Vec<f64>, Vec<Reading>)>);

impl Trials {
    pub fn count(&self) -> usize {
        self.0.len()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    Paused(Trials),
    Done(Solution),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub verdict: String,
    pub changes: Vec<String>,
    /// What each target comes to.
    pub results: Vec<String>,
    /// The whole patch as a file, if it meets the targets.
    pub patch: Option<String>,
}

pub struct Problem<'a> {
    /// The rules without the patch.
    pub choice: Choice<'a>,
    pub patch: &'a Patch,
    /// With the patch.
    pub names: FigureNames<'a>,
    pub habits: &'a Habits,
}

impl Problem<'_> {
    /// Goes on from `trials`, and makes up to `budget` more.
    pub fn solve(&self, trials: Trials, budget: usize) -> Result<Progress, String> {
        let Names { rules, lang } = self.names.names;
        if rules.targets.is_empty() {
            return Err(lang.no_targets().to_owned());
        }
        let is_reversed =
            |target: &&Target| target.least_days.zip(target.most_days).is_some_and(|(least, most)| least > most);
        if let Some(target) = rules.targets.iter().find(is_reversed) {
            return Err(format!("{}: {}", self.names.names.item(target.item), lang.least_above_most()));
        }
        let movable = self.patch.may_move.iter().map(|movable| self.figure(movable)).collect::<Result<_, _>>()?;
        let most = (trials.count() + budget).min(limits::TRIALS);
        let mut run = Run { problem: self, movable, trials, most };
        match run.finish() {
            Some(solution) => solution.map(Progress::Done),
            None if most < limits::TRIALS => Ok(Progress::Paused(run.trials)),
            None => Err(lang.too_many_trials(&lang.number(limits::TRIALS as u64))),
        }
    }

    fn figure<'m>(&self, movable: &'m Movable) -> Result<(&'m Movable, Figure), String> {
        let lang = self.names.names.lang;
        let figure = movable.check(self.names.file).map_err(|fault| lang.rule_faults(&[fault]).concat())?;
        if !scaling::is_scalable(&figure) || movable.values(&figure, true).is_empty() {
            return Err(lang.cannot_move(&self.names.label(&figure.keys)));
        }
        Ok((movable, figure))
    }
}

struct Run<'a> {
    problem: &'a Problem<'a>,
    movable: Vec<(&'a Movable, Figure)>,
    trials: Trials,
    most: usize,
}

impl Run<'_> {
    /// Nothing if the trials run out.
    fn finish(&mut self) -> Option<Result<Solution, String>> {
        let all = Vec::from_iter(0..self.targets().len());
        for is_fine in [false, true] {
            let found = self.search(&all, is_fine, |search| search.smallest())?;
            if found.is_met() {
                return Some(self.checked(&found.values));
            }
        }
        if self.movable.is_empty() {
            return Some(Err(self.problem.names.names.lang.nothing_may_move().to_owned()));
        }
        // A target is left out wherever the rest still can't be met.
        let mut conflicting = all.clone();
        for target in all.into_iter().rev() {
            let others = Vec::from_iter(conflicting.iter().copied().filter(|other| *other != target));
            if !others.is_empty() && !self.search(&others, true, |search| search.any())?.is_met() {
                conflicting = others;
            }
        }
        let nearest = self.search(&conflicting, true, |search| search.any())?;
        let names = self.problem.names.names;
        let results = conflicting.iter().zip(&nearest.readings).map(|(target, reading)| {
            names.lang.at_best(&names.target(&self.targets()[*target]), &names.reading(reading))
        });
        let verdict =
            if conflicting.len() == 1 { names.lang.target_out_of_reach() } else { names.lang.targets_conflict() };
        Some(Ok(Solution { verdict: verdict.to_owned(), changes: Vec::new(), results: results.collect(), patch: None }))
    }

    fn targets(&self) -> &[Target] {
        &self.problem.names.names.rules.targets
    }

    /// For some of the targets, by their positions.
    fn search(&mut self, wanted: &[usize], is_fine: bool, how: fn(&mut Search) -> Option<Setting>) -> Option<Setting> {
        let lever = |(movable, figure): &(&Movable, Figure)| {
            let mut values = Some(movable.values(figure, is_fine)).filter(|values| !values.is_empty());
            let values = values.get_or_insert_with(|| movable.values(figure, true));
            if scaling::is_cost(self.problem.names.file, figure) {
                values.reverse();
            }
            Lever { now: scaling::size(figure), values: values.clone() }
        };
        let levers = Vec::from_iter(self.movable.iter().map(lever));
        let measure =
            &mut |values: &[f64]| self.read(values).map(|all| wanted.iter().map(|target| all[*target]).collect());
        how(&mut Search { levers: &levers, measure })
    }

    fn read(&mut self, values: &[f64]) -> Option<Vec<Reading>> {
        if let Some((_, readings)) = self.trials.0.iter().find(|(tried, _)| tried == values) {
            return Some(readings.clone());
        }
        if self.trials.count() >= self.most {
            return None;
        }
        let (rules, habits) = (scaling::rules_in(&self.file_with(values)), self.problem.habits);
        let read = |target| rules.as_ref().map_or(Reading::UNREACHABLE, |rules| Reading::of(rules, habits, target));
        let readings = Vec::from_iter(self.targets().iter().map(read));
        self.trials.0.push((values.to_vec(), readings.clone()));
        Some(readings)
    }

    fn file_with(&self, values: &[f64]) -> Value {
        let mut file = self.problem.names.file.clone();
        for ((_, figure), value) in self.movable.iter().zip(values) {
            if *value != scaling::size(figure) {
                scaling::scale(&mut file, figure, value / scaling::size(figure));
            }
        }
        file
    }

    /// Writes the patch, and reads the targets under it as anyone else would open it.
    fn checked(&self, values: &[f64]) -> Result<Solution, String> {
        let Problem { choice, names, habits, .. } = *self.problem;
        let (lang, solved, mut patch) = (names.names.lang, self.file_with(values), self.problem.patch.clone());
        let worded = |refusal| lang.rules_refusal(&refusal).join("; ");
        let (published, mut changes) = (choice.file().map_err(worded)?, Vec::new());
        for figure in figures::all(&solved) {
            let from = figures::at(names.file, &figure.keys).clone();
            if !figures::is_same(&from, &figure.value) {
                patch.set(&published, &figure.path(), figure.value.clone());
                changes.push(names.change(&Change { path: figure.path(), from, to: figure.value }));
            }
        }
        let rules = choice.with_patch(&patch.packed()).rules().map_err(worded)?;
        let readings = Vec::from_iter(rules.targets.iter().map(|target| (target, Reading::of(&rules, habits, target))));
        if readings.iter().any(|(_, reading)| !reading.is_met()) {
            return Err(lang.solution_fails().to_owned());
        }
        let result = |(target, reading): &(&Target, Reading)| {
            lang.comes_to(&names.names.target(target), &names.names.reading(reading))
        };
        Ok(Solution {
            verdict: if changes.is_empty() { lang.targets_already_met() } else { lang.targets_met() }.to_owned(),
            changes,
            results: readings.iter().map(result).collect(),
            patch: Some(patch.written()),
        })
    }
}

//! Checks single values, and collects the faults of a whole file.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use super::{Fault, Problem};
use crate::format::count;
use crate::format::item_id::Unknown;
use crate::model::limits::LONGEST_TEXT;
use crate::model::{Noun, limits};

/// Where in the file a value stands.
#[derive(Clone, Copy)]
pub enum Path<'a> {
    Top,
    Within(&'a Path<'a>, &'a str),
}

impl Path<'_> {
    pub fn at<'a>(&'a self, key: &'a str) -> Path<'a> {
        Path::Within(self, key)
    }

    pub fn text(&self) -> String {
        match self {
            Path::Top => String::new(),
            Path::Within(Path::Top, key) => (*key).to_owned(),
            Path::Within(parent, key) => format!("{}.{key}", parent.text()),
        }
    }
}

/// A check that fails gives a harmless stand-in, so that reading goes on to the next fault.
#[derive(Default)]
pub struct Checker {
    faults: RefCell<Vec<Fault>>,
    failures: Cell<usize>,
    expanded: Cell<usize>,
}

impl Checker {
    pub fn fail(&self, path: &Path, problem: Problem) {
        self.fail_at(path.text(), problem);
    }

    pub fn fail_at(&self, path: String, problem: Problem) {
        self.failures.set(self.failures.get() + 1);
        let (fault, mut faults) = (Fault { path, problem }, self.faults.borrow_mut());
        // A row is checked once for each item that it makes.
        if faults.len() < limits::FAULTS && !faults.contains(&fault) {
            faults.push(fault);
        }
    }

    /// Whether so much is wrong that looking for a near spelling is no longer worth its time.
    pub fn is_swamped(&self) -> bool {
        self.failures.get() > limits::FAULTS
    }

    pub fn is_too_large(&self) -> bool {
        self.faults
            .borrow()
            .iter()
            .any(|fault| matches!(fault.problem, Problem::ExpandsTooFar | Problem::TooMany(limits::RANKS)))
    }

    pub fn finish(&self) -> Result<(), Vec<Fault>> {
        let faults = self.faults.take();
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }

    /// Counts entries of the expanded ruleset, and says whether there is still room for them.
    pub fn has_room(&self, entries: usize) -> bool {
        let had_room = self.expanded.get() <= limits::EXPANDED;
        self.expanded.set(self.expanded.get().saturating_add(entries));
        let has_room = self.expanded.get() <= limits::EXPANDED;
        if had_room && !has_room {
            self.fail(&Path::Top, Problem::ExpandsTooFar);
        }
        has_room
    }

    pub fn known<T>(&self, path: &Path, found: Result<T, Unknown>) -> Option<T> {
        found.map_err(|unknown| self.fail(path, Problem::Unknown(unknown))).ok()
    }

    pub fn id(&self, path: &Path, id: &str) {
        let is_word =
            |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit());
        if id.len() > LONGEST_TEXT || !id.split('-').all(is_word) {
            self.fail(path, Problem::BadId);
        }
    }

    pub fn text(&self, path: &Path, text: &str) {
        if text.trim().is_empty() {
            self.fail(path, Problem::Empty);
        } else if text.chars().count() > LONGEST_TEXT {
            self.fail(path, Problem::TooMany(LONGEST_TEXT));
        }
    }

    /// Checks a text that may come in English, Portuguese or both.
    pub fn translated(&self, path: &Path, noun: &Noun) {
        if noun.written().next().is_none() {
            self.fail(path, Problem::Empty);
        }
        noun.written().for_each(|(code, text)| self.text(&path.at(code), text));
    }

    /// Checks the `name` of whatever stands at `owner`.
    pub fn noun(&self, owner: &Path, noun: &Noun) {
        self.translated(&owner.at("name"), noun);
    }

    /// Checks a text that many recipes may share.
    pub fn shared(&self, path: &Path, noun: Option<&Noun>) -> Option<Arc<Noun>> {
        let noun = noun?;
        self.translated(path, noun);
        Some(Arc::new(noun.clone()))
    }

    pub fn distinct<'a>(&self, path: &Path, keys: impl Iterator<Item = &'a str>) {
        self.distinct_keys(path, keys.collect());
    }

    fn distinct_keys(&self, path: &Path, mut keys: Vec<&str>) {
        keys.sort_unstable();
        for pair in keys.windows(2).filter(|pair| pair[0] == pair[1]) {
            self.fail(path, Problem::Repeated(pair[0].to_owned()));
        }
    }

    pub fn count(&self, path: &Path, number: f64) -> u64 {
        count::from_number(number, limits::STOCK).map_err(|error| self.fail(path, Problem::Count(error))).unwrap_or(1)
    }

    pub fn between(&self, path: &Path, number: f64, least: u64, most: u64) -> u64 {
        self.count(path, self.number(path, number, least as f64, most as f64))
    }

    pub fn number(&self, path: &Path, number: f64, least: f64, most: f64) -> f64 {
        if (least..=most).contains(&number) {
            return number;
        }
        self.fail(path, Problem::OutOfRange { least, most });
        least
    }

    /// A length of time or a rate.
    pub fn amount(&self, path: &Path, number: f64) -> f64 {
        self.number(path, number, 0.0, limits::STOCK as f64)
    }

    /// The `per_day` of the recipe at `owner`.
    pub fn daily_limit(&self, owner: &Path, per_day: Option<f64>) -> Option<f64> {
        per_day.map(|runs| self.number(&owner.at("per_day"), runs, 0.01, limits::STOCK as f64))
    }

    /// Turns a percentage into a chance.
    pub fn chance(&self, path: &Path, percent: f64) -> f64 {
        self.number(path, percent, 0.0, 100.0) / 100.0
    }
}

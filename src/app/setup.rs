//! Which rules the page runs under. They are fixed while it runs, so a change loads the page again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::outside::{Key, Storage};
use super::questions::WorkerQuestion;
use crate::api::typed::link::Link;
use crate::api::typed::pack;
use crate::api::typed::ruleset::DEFAULT_ID;
use crate::model::Ruleset;

/// Stands between a version and the fingerprint of someone's own file.
pub const OWN_FILE_MARK: &str = " #";

/// What the build puts beside the page, which so needs neither the worker nor any code to read a ruleset.
#[derive(Serialize, Deserialize)]
pub struct Prepared {
    pub rules: Arc<Ruleset>,
    /// A first-time visitor's plan, in each language.
    pub answers: Vec<(WorkerQuestion, Vec<u8>)>,
}

/// Any other rules, as the worker gives them.
#[derive(Serialize, Deserialize)]
pub struct Loaded {
    pub rules: Arc<Ruleset>,
    /// A patch that is refused leaves the rules as they were.
    pub patch_problems: Vec<String>,
    pub warnings: Vec<String>,
}

/// What an address asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct Wanted {
    pub ruleset: String,
    pub patch: String,
    /// The text of the ruleset, if it is the reader's own.
    pub file: Option<String>,
}

impl Wanted {
    /// Only a bare address opens the ruleset last picked, and someone's calculation is never under the reader's patch.
    pub fn by(link: &Link, storage: &dyn Storage) -> Self {
        let ruleset = match link.value("ruleset") {
            Some(id) => Some(id.to_owned()),
            None if link.is_empty() => storage.text(Key::Ruleset),
            None => None,
        };
        let ruleset = ruleset.unwrap_or_else(|| DEFAULT_ID.to_owned());
        let patch = match link.value("patch") {
            Some(patch) => Some(patch.to_owned()),
            None if link.has_calculation() => None,
            None => storage.text(Key::Patch(&ruleset)),
        };
        Self { file: storage.text(Key::OwnRuleset(&ruleset)), ruleset, patch: patch.unwrap_or_default() }
    }

    pub fn is_default(&self) -> bool {
        self.ruleset == DEFAULT_ID && self.patch.is_empty() && self.file.is_none()
    }

    /// An id or a file's text, as the worker takes it.
    pub fn source(&self) -> &str {
        self.file.as_deref().unwrap_or(&self.ruleset)
    }
}

pub struct Setup {
    pub rules: Arc<Ruleset>,
    pub wanted: Wanted,
    /// The text of the rules in force, if they are the reader's own.
    pub file: Option<String>,
    /// Why these are not the rules that were wanted, if they are not.
    pub problems: Vec<String>,
    /// What is doubtful in the reader's own file, and what was set aside of the patch.
    pub warnings: Vec<String>,
    pub answers: Vec<(WorkerQuestion, Vec<u8>)>,
    /// Names this build.
    pub release: String,
}

impl Setup {
    /// `loaded` is the worker's answer, where the rules wanted are not the default ones.
    pub fn new(
        prepared: Prepared,
        release: String,
        wanted: Wanted,
        loaded: Option<Result<Loaded, Vec<String>>>,
    ) -> Self {
        let Prepared { rules, answers } = prepared;
        let default = Self { rules, wanted, file: None, problems: Vec::new(), warnings: Vec::new(), answers, release };
        match loaded {
            None => default,
            Some(Err(problems)) => Self { problems, ..default },
            Some(Ok(Loaded { rules, patch_problems, warnings })) => Self {
                rules,
                file: default.wanted.file.clone(),
                problems: patch_problems,
                warnings,
                answers: Vec::new(),
                ..default
            },
        }
    }

    /// An id or a file's text, as the worker takes it.
    pub fn source(&self) -> &str {
        self.file.as_deref().unwrap_or(&self.rules.id)
    }

    /// What stands for the patch in force; empty for none.
    pub fn patch(&self) -> &str {
        self.rules.patch.as_ref().map_or("", |patch| &patch.key)
    }

    /// An edited copy of a ruleset keeps its id and version, so this adds a fingerprint of the file.
    pub fn version(&self) -> String {
        match &self.file {
            Some(file) => [&self.rules.version, OWN_FILE_MARK, &pack::fingerprint(file)].concat(),
            None => self.rules.version.clone(),
        }
    }
}

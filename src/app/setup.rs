//! Which rules the page runs under. They are fixed while it runs, so a change loads the page again.

use serde::{Deserialize, Serialize};

use super::outside::{Key, Storage};
use super::questions::{RulesInForce, WorkerQuestion};
use super::wire;
use crate::api::typed::link::{FILE_KEY, Link, OwnFile};
use crate::api::typed::pack;
use crate::model::Ruleset;

/// Stands between a version and the fingerprint of someone's own file.
pub const OWN_FILE_MARK: &str = " #";

/// What the build puts beside the page, which so needs neither the worker nor any code to read a ruleset.
#[derive(Serialize, Deserialize)]
pub struct Prepared {
    /// The bytes of the checked rules, which the page reads and also hands to the worker.
    pub rules: Vec<u8>,
    pub home: Home,
    /// A first-time visitor's plan, in each language.
    pub answers: Vec<(WorkerQuestion, Vec<u8>)>,
}

/// The ruleset that the site opens with.
#[derive(Serialize, Deserialize)]
pub struct Home {
    pub id: String,
    /// Its text, on a site that an author made for their own game.
    pub file: Option<String>,
}

impl Home {
    /// An id or a file's text, as the worker takes it.
    fn source<'a>(&'a self, id: &'a str) -> &'a str {
        self.file.as_deref().filter(|_| id == self.id).unwrap_or(id)
    }

    /// Sites on one host share their storage, so an author's site heeds only the pick of a file.
    pub fn last_picked(&self, storage: &dyn Storage) -> String {
        let is_heeded = |id: &String| self.file.is_none() || storage.text(Key::OwnRuleset(id)).is_some();
        storage.text(Key::Ruleset).filter(is_heeded).unwrap_or_else(|| self.id.clone())
    }
}

/// Any other rules, as the worker gives them.
#[derive(Serialize, Deserialize)]
pub struct Loaded {
    pub rules: Vec<u8>,
    /// A patch that is refused leaves the rules as they were.
    pub patch_problems: Vec<String>,
    pub warnings: Vec<String>,
    /// What the address's packed file holds.
    pub unpacked: Option<String>,
    pub has_built_in_id: bool,
    /// The file as it goes into a link, if it is small enough.
    pub packed: Option<String>,
}

/// What an address asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct Wanted {
    pub ruleset: String,
    pub patch: String,
    /// The text of the reader's own file with that id.
    pub file: Option<String>,
    /// The packed file in the address, which comes before that.
    pub carried: Option<String>,
}

impl Wanted {
    /// Only a bare address opens the ruleset last picked, and someone's calculation is never under the reader's patch.
    pub fn by(link: &Link, storage: &dyn Storage, home: &Home) -> Self {
        let ruleset = match link.value("ruleset") {
            Some(id) => id.to_owned(),
            None if link.is_empty() => home.last_picked(storage),
            None => home.id.clone(),
        };
        let patch = match link.value("patch") {
            Some(patch) => Some(patch.to_owned()),
            None if link.has_calculation() => None,
            None => storage.text(Key::Patch(&ruleset)),
        };
        let (file, carried) = (storage.text(Key::OwnRuleset(&ruleset)), link.value(FILE_KEY).map(str::to_owned));
        Self { ruleset, patch: patch.unwrap_or_default(), file, carried }
    }

    pub fn is_home(&self, home: &Home) -> bool {
        self.ruleset == home.id && self.patch.is_empty() && self.file.is_none() && self.carried.is_none()
    }

    pub fn unread<'a>(&'a self, home: &'a Home) -> RulesInForce<'a> {
        let ruleset = self.file.as_deref().unwrap_or(home.source(&self.ruleset));
        RulesInForce { ruleset, patch: &self.patch, checked: &[] }
    }
}

pub struct Setup {
    pub rules: Ruleset,
    checked: Vec<u8>,
    pub home: Home,
    pub wanted: Wanted,
    /// The text of the rules in force, if they are the reader's own or a link's.
    pub file: Option<String>,
    packed: Option<String>,
    /// Whether that file has the id of rules that the site publishes, and so hides them.
    pub hides_published: bool,
    /// Why these are not the rules that were wanted, if they are not.
    pub problems: Vec<String>,
    /// What is doubtful in the reader's own file, and what was set aside of the patch.
    pub warnings: Vec<String>,
    pub answers: Vec<(WorkerQuestion, Vec<u8>)>,
    /// Names this build.
    pub release: String,
}

impl Setup {
    /// `loaded` is the worker's answer, where the rules wanted are not the site's own.
    pub fn new(
        prepared: Prepared,
        release: String,
        wanted: Wanted,
        loaded: Option<Result<Loaded, Vec<String>>>,
    ) -> Self {
        let Prepared { rules: mut checked, home, mut answers } = prepared;
        let (mut problems, mut warnings, mut file, mut packed) = (Vec::new(), Vec::new(), None, None);
        let mut has_built_in_id = false;
        match loaded {
            None => {}
            Some(Err(refusal)) => problems = refusal,
            Some(Ok(loaded)) => {
                (checked, packed, has_built_in_id) = (loaded.rules, loaded.packed, loaded.has_built_in_id);
                (problems, warnings) = (loaded.patch_problems, loaded.warnings);
                file = loaded.unpacked.or_else(|| wanted.file.clone());
                answers.clear();
            }
        }
        let rules: Ruleset = wire::read(&checked).expect("the same build wrote these bytes");
        let hides_published = file.is_some() && (has_built_in_id || rules.id == home.id);
        Self { rules, checked, home, wanted, file, packed, hides_published, problems, warnings, answers, release }
    }

    pub fn in_force(&self) -> RulesInForce<'_> {
        RulesInForce { ruleset: self.source(), patch: self.patch(), checked: &self.checked }
    }

    /// An id or a file's text, as the worker takes it.
    pub fn source(&self) -> &str {
        self.file.as_deref().unwrap_or(self.home.source(&self.rules.id))
    }

    /// What stands for the patch in force; empty for none.
    pub fn patch(&self) -> &str {
        self.rules.patch.as_ref().map_or("", |patch| &patch.key)
    }

    /// An edited copy of a ruleset keeps its id and version, so this adds a fingerprint of any file.
    pub fn version(&self) -> String {
        let (mark, file) = match (&self.file, &self.home.file) {
            (Some(file), _) => (OWN_FILE_MARK, file),
            (None, Some(file)) => (" · ", file),
            (None, None) => return self.rules.version.clone(),
        };
        [&self.rules.version, mark, &pack::fingerprint(file)].concat()
    }

    /// What a link for someone else must say of the file in force.
    pub fn own_file(&self) -> Option<OwnFile> {
        self.file.as_ref().map(|_| OwnFile { version: self.version(), packed: self.packed.clone() })
    }

    /// The address's packed file, if that is in force.
    pub fn carried(&self) -> Option<&str> {
        self.file.as_ref().and(self.wanted.carried.as_deref())
    }

    /// Whether the file in force came in a link, and is not the one that the reader keeps.
    pub fn is_borrowed(&self) -> bool {
        self.carried().is_some() && self.file != self.wanted.file
    }

    /// Whether the rules are built in, and as they were released.
    pub fn is_published(&self) -> bool {
        self.file.is_none() && self.home.file.is_none() && self.rules.patch.is_none()
    }
}

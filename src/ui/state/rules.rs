//! Which rules the page runs under. They are fixed while it runs, so a change loads the page again.

use serde::de::DeserializeOwned;

use super::kept_rules::{replace_patch, stored};
use super::{App, Route, Saving};
use crate::api::typed::link::{self, Link};
use crate::api::typed::pack::Pack;
use crate::api::typed::ruleset::DEFAULT_ID;
use crate::browser::jobs::{Job, Loaded, Reply};
use crate::browser::storage::{self, Key};
use crate::browser::{address, wire, worker};
use crate::i18n::Lang;
use crate::model::Ruleset;

/// What an address asks for.
#[derive(Clone, PartialEq)]
pub struct Wanted {
    pub ruleset: String,
    pub patch: String,
}

impl Wanted {
    /// A link that names no ruleset is for the default one; only a bare address opens the last one picked.
    pub fn by(link: &Link) -> Self {
        let picked = || stored(Key::Ruleset).filter(|_| link.is_empty());
        let ruleset = link.value("ruleset").map(str::to_owned).or_else(picked).unwrap_or_else(|| DEFAULT_ID.to_owned());
        let patch = link.value("patch").map(str::to_owned).or_else(|| stored(Key::Patch(&ruleset))).unwrap_or_default();
        Self { ruleset, patch }
    }
}

pub struct Setup {
    pub rules: &'static Ruleset,
    pub wanted: Wanted,
    /// The text of the ruleset, if it is the reader's own.
    pub file: Option<String>,
    /// Why these are not the rules that were wanted, if they are not.
    pub problems: Vec<String>,
    /// What is doubtful in the reader's own file, and what was set aside of the patch.
    pub warnings: Vec<String>,
}

/// The default rules come with the page, and any others from the worker.
pub fn load(default_rules: &'static Ruleset, wanted: Wanted, lang: Lang, then: impl FnOnce(Setup) + 'static) {
    let file = stored(Key::OwnRuleset(&wanted.ruleset));
    let setup =
        Setup { rules: default_rules, wanted: wanted.clone(), file: None, problems: Vec::new(), warnings: Vec::new() };
    if wanted.ruleset == DEFAULT_ID && wanted.patch.is_empty() && file.is_none() {
        return then(setup);
    }
    let source = file.clone().unwrap_or(wanted.ruleset);
    worker::choose_rules(&source, &wanted.patch);
    ask(&Job::LoadRules, lang, move |reply: Reply<Loaded>| {
        let (rules, problems, warnings) = match reply {
            Ok(loaded) => (unpacked(&loaded.rules), loaded.patch_problems, loaded.warnings),
            Err(problems) => (None, problems, Vec::new()),
        };
        let Some(rules) = rules else {
            worker::choose_rules("", "");
            return then(Setup { problems, ..setup });
        };
        worker::choose_rules(&source, rules.patch.as_ref().map_or("", |patch| &patch.key));
        then(Setup { rules, file, problems, warnings, ..setup });
    });
}

/// Rules last as long as the page does.
pub fn unpacked(bytes: &[u8]) -> Option<&'static Ruleset> {
    Some(Box::leak(Box::new(wire::read(bytes)?)))
}

pub fn ask<T: DeserializeOwned>(job: &Job, lang: Lang, receive: impl FnOnce(Reply<T>) + 'static) {
    worker::run(job, lang, move |reply: Option<Reply<T>>| {
        receive(reply.unwrap_or_else(|| Err(vec![lang.part_failed().to_owned()])));
    });
}

impl App {
    /// With `patch`, that replaces the one saved for the ruleset.
    pub fn open_ruleset(self, id: &str, patch: Option<&str>) {
        _ = storage::set(Key::Ruleset, id);
        patch.into_iter().for_each(|patch| _ = replace_patch(id, patch));
        address::write(
            &link::join([link::write_patch(patch.unwrap_or_default()), format!("ruleset={id}"), self.lang_key()]),
            None,
            true,
        );
        address::reload();
    }

    /// Saves the patch, or with an empty one removes it, and opens the route under it.
    pub fn use_patch(self, patch: &str, route: Route) {
        _ = replace_patch(&self.rules.id, patch);
        let (rules, plan, character) = (self.rules, self.plan.get_untracked(), self.character.get_untracked());
        // A bag that storage doesn't hold travels in the address.
        let is_unsaved =
            self.is_guest() || self.store.saving.get_untracked() != Saving::On && !character.bag.is_empty();
        let calculation = if is_unsaved {
            link::write_shared_under(
                rules,
                patch,
                &plan,
                &Pack { rules_version: rules.version.clone(), character: Some(character) },
                self.squeeze.get_untracked(),
            )
        } else {
            link::join([link::write_plan(rules, &plan), link::write_choice(&rules.id, patch)])
        };
        address::write(
            &link::join([calculation, route.keys(rules), self.lang_key()]),
            self.mark().filter(|_| !is_unsaved),
            true,
        );
        address::reload();
    }

    /// False for one that only came in a link.
    pub fn is_patch_saved(self) -> bool {
        stored(Key::Patch(&self.rules.id)).unwrap_or_default() == self.setup.wanted.patch
    }
}

//! The patch being edited. It always gives sound rules; an edit that would not is held apart, with its cause.

use std::sync::Arc;

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::picks::Picks;
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::link;
use crate::api::typed::ruleset::patch::Patch;
use crate::api::typed::ruleset::{Choice, Fault, Given, Refusal};
use crate::browser::jobs::{DesignOrder, Job, Study};
use crate::browser::storage::{self, Key};
use crate::browser::{address, wire};
use crate::model::{Character, Ruleset};
use crate::ui::lean::{Derived, Var};
use crate::ui::state::{App, Remote, kept_rules};

#[derive(Clone, Copy)]
pub struct Draft {
    pub app: App,
    pub picks: Picks,
    pub choice: Choice<'static>,
    pub file: &'static Value,
    pub before: &'static Ruleset,
    pub patch: Var<Patch>,
    pub after: Var<Arc<Ruleset>>,
    /// What stands for the patch in the address and in storage.
    pub key: Var<String>,
    pub is_saved: Var<bool>,
    /// Edits that the rules refuse, each with its cause. A later edit may make them sound, as in a roll.
    pub held: Var<Vec<(String, Value, String)>>,
}

impl Draft {
    pub fn open(app: App) -> Result<Self, Refusal> {
        let choice = Choice {
            ruleset: Some(app.setup.file.as_deref().map_or(Given::Name(&app.rules.id), Given::Stored)),
            patch: None,
        };
        let key = app.rules.patch.as_ref().map_or("", |patch| &patch.key);
        Ok(Self {
            app,
            picks: Picks::new(app),
            choice,
            file: Box::leak(Box::new(choice.file()?)),
            before: Box::leak(Box::new(choice.rules()?)),
            patch: Var::new(choice.with_patch(key).read_patch()?),
            after: Var::new(choice.with_patch(key).rules()?),
            key: Var::new(key.to_owned()),
            is_saved: Var::new(stored(app) == key),
            held: Var::default(),
        })
    }

    pub fn names(self) -> FigureNames<'static> {
        FigureNames { names: self.app.names(), file: self.file }
    }

    /// Puts a whole patch in force, if it is sound.
    pub fn replace(self, patch: Patch) -> Result<(), Refusal> {
        let (key, stored) = (patch.packed(), stored(self.app));
        self.after.set(self.choice.with_patch(&key).rules()?);
        // Someone's link never overwrites a patch of one's own.
        let may_save = stored.is_empty() || stored == *self.key.read_untracked();
        // The new patch lacks what was set aside of the old, so the old is kept to bring back.
        let (id, has_set_aside) = (&self.app.rules.id, !self.choice.with_patch(&stored).patch_warnings().is_empty());
        let save =
            || if has_set_aside { kept_rules::replace_patch(id, &key) } else { storage::set(Key::Patch(id), &key) };
        let is_saved = may_save && save().is_ok();
        self.patch.set(patch);
        self.key.set(key);
        self.is_saved.set(is_saved);
        self.write_address();
        Ok(())
    }

    pub fn save(self) {
        self.is_saved.set(kept_rules::replace_patch(&self.app.rules.id, &self.key.read_untracked()).is_ok());
    }

    pub fn link_keys(self) -> String {
        link::write_choice(&self.app.rules.id, &self.key.read())
    }

    pub fn write_address(self) {
        address::write(
            &link::join([
                untrack(|| self.app.visiting_keys()),
                untrack(|| self.link_keys()),
                "view=workbench".to_owned(),
                self.app.lang_key(),
            ]),
            None,
            false,
        );
    }

    pub fn set_all(self, edits: impl IntoIterator<Item = (String, Value)>) -> Result<(), Refusal> {
        let mut patch = self.patch.get_untracked();
        edits.into_iter().for_each(|(path, value)| patch.set(self.file, &path, value));
        self.replace(patch)
    }

    /// Says whether the edit is in force.
    pub fn edit(self, path: &str, value: Value) -> bool {
        self.release(path);
        let parent = |path: &str| path.rsplit_once('.').map(|(parent, _)| parent.to_owned());
        let siblings = self.held.get_untracked().into_iter().filter(|(held, ..)| parent(held) == parent(path));
        let mut together: Vec<(String, Value)> = siblings.map(|(path, value, _)| (path, value)).collect();
        together.push((path.to_owned(), value.clone()));
        if together.len() > 1 && self.set_all(together.clone()).is_ok() {
            together.iter().for_each(|(path, _)| self.release(path));
        } else if let Err(refusal) = self.set_all([(path.to_owned(), value.clone())]) {
            let lang = self.app.lang();
            let cause = match &refusal {
                Refusal::Patch(faults) => faults.first().map(|Fault { problem, .. }| lang.rule_problem(problem)),
                _ => lang.rules_refusal(&refusal).pop(),
            };
            self.held.update(|held| held.push((path.to_owned(), value, cause.unwrap_or_default())));
            return false;
        }
        true
    }

    pub fn release(self, path: &str) {
        self.held.update(|edits| edits.retain(|(held, ..)| held != path));
    }

    /// Changes that only hold together, as the shares of a roll do, are undone together.
    pub fn undo(self, path: &str) {
        let without = |is_undone: &dyn Fn(&str) -> bool| {
            let mut patch = self.patch.get_untracked();
            patch.changes.retain(|change| !is_undone(&change.path));
            self.replace(patch)
        };
        let parents = path.rmatch_indices('.').map(|(at, _)| &path[..=at]).chain([""]);
        if without(&|other| other == path).is_err() {
            parents.into_iter().any(|parent| without(&|other| other.starts_with(parent)).is_ok());
        }
    }

    /// The worker's answer under the patch as it is now: nothing while it works, and a message if it fails.
    pub fn study<T>(self, study: impl Fn() -> Study + Send + Sync + 'static) -> Derived<Option<Result<T, &'static str>>>
    where
        T: DeserializeOwned + PartialEq + Send + Sync + 'static,
    {
        let app = self.app;
        let remote = app.remote::<Option<Vec<u8>>>(move || {
            let character = Character { plan: None, ..app.character.get() };
            Job::Design(DesignOrder { study: study(), patch: self.key.get(), character })
        });
        Derived::new(move |_| match &*remote.read() {
            Remote::Working => None,
            Remote::Failed => Some(Err(app.lang().part_failed())),
            Remote::Answered(study) => Some(study.as_deref().and_then(wire::read).ok_or(app.lang().no_estimate())),
        })
    }
}

fn stored(app: App) -> String {
    kept_rules::stored(Key::Patch(&app.rules.id)).unwrap_or_default()
}

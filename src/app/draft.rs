//! The workbench's open scenario. It always gives sound rules; an edit that would not is held apart, with its cause.

use std::rc::Rc;
use std::sync::Arc;

use serde_json::Value;

use super::outside::{Key, Storage};
use super::setup::Setup;
use super::{kept_rules, scenarios};
use crate::api::typed::count;
use crate::api::typed::ruleset::figures::{self, Figure};
use crate::api::typed::ruleset::patch::Patch;
use crate::api::typed::ruleset::{Choice, Given, Refusal};
use crate::i18n::{Lang, excerpt};
use crate::model::Ruleset;

pub struct PatchDraft {
    storage: Rc<dyn Storage>,
    pub choice: Choice<'static>,
    /// The rules without the patch, as written and as checked.
    pub file: Arc<Value>,
    pub before: Arc<Ruleset>,
    pub patch: Patch,
    pub after: Arc<Ruleset>,
    /// What stands for the patch in the address and in storage.
    pub key: String,
    pub is_saved: bool,
    /// A later edit may make these sound, as in a roll.
    pub held: Vec<HeldEdit>,
    /// What was last replaced or removed before the page loaded, which may have been any scenario.
    earlier: Option<String>,
    /// The patches that were replaced whole since, oldest first.
    replaced: Vec<Patch>,
    /// The keys of the scenarios that were removed, likewise.
    removed: Vec<String>,
}

#[derive(Clone)]
pub struct HeldEdit {
    path: String,
    value: Value,
    refusal: Refusal,
}

impl PatchDraft {
    pub fn open(setup: &'static Setup, storage: Rc<dyn Storage>) -> Result<Self, Refusal> {
        let (id, key) = (&setup.rules.id, setup.patch());
        let choice = Choice { ruleset: Given::from_storage(setup.source()), patch: None };
        let earlier = kept_rules::earlier_patch(&*storage, id);
        Ok(Self {
            choice,
            file: Arc::new(choice.file()?),
            before: choice.rules()?,
            patch: choice.with_patch(key).read_patch()?,
            after: choice.with_patch(key).rules()?,
            key: key.to_owned(),
            is_saved: kept_rules::patch(&*storage, id) == key
                || scenarios::keys(&*storage, id).iter().any(|kept| kept == key),
            held: Vec::new(),
            earlier: earlier.filter(|key| choice.with_patch(key).read_patch().is_ok()),
            replaced: Vec::new(),
            removed: Vec::new(),
            storage,
        })
    }

    /// An import, an example or "Undo all". One that says nothing of its name or aims leaves those as they are.
    pub fn take_in(&mut self, mut patch: Patch) -> Result<(), Refusal> {
        patch.name = patch.name.or_else(|| self.patch.name.clone());
        if !patch.has_aims() {
            (patch.targets, patch.may_move) = (self.patch.targets.clone(), self.patch.may_move.clone());
        }
        self.replace(patch)
    }

    /// Changes its name or its aims.
    pub fn amend(&mut self, change: impl FnOnce(&mut Patch)) -> Result<(), Refusal> {
        let mut patch = self.patch.clone();
        change(&mut patch);
        self.put_in_force(patch, false)
    }

    /// It can be taken back, after a reload too.
    pub fn replace(&mut self, patch: Patch) -> Result<(), Refusal> {
        let old = self.patch.clone();
        self.put_in_force(patch, true)?;
        self.replaced.push(old);
        Ok(())
    }

    pub fn can_go_back(&self) -> bool {
        !self.replaced.is_empty() || self.earlier.is_some()
    }

    pub fn go_back(&mut self) -> Result<(), Refusal> {
        match self.replaced.pop() {
            Some(patch) => self.put_in_force(patch, true),
            None => self.earlier.take().map_or(Ok(()), |key| self.switch_to(&key)),
        }
    }

    fn put_in_force(&mut self, patch: Patch, keeps_old: bool) -> Result<(), Refusal> {
        let (storage, id) = (&*self.storage, &self.before.id);
        let (key, stored) = (patch.packed(), kept_rules::patch(storage, id));
        self.after = self.choice.with_patch(&key).rules()?;
        // Someone's link never takes the place of a patch of one's own.
        let kept = scenarios::keys(storage, id);
        let may_add = (stored.is_empty() || self.key.is_empty()) && kept.len() < scenarios::MOST;
        let may_save = may_add || kept.contains(&self.key);
        // The new patch lacks what was set aside of the old, so the old is kept to bring back.
        let keeps_old = keeps_old || !self.choice.with_patch(&stored).patch_warnings().is_empty();
        let save = || {
            scenarios::replace(storage, id, &self.key, &key)?;
            if keeps_old { kept_rules::replace_patch(storage, id, &key) } else { storage.set(Key::Patch(id), &key) }
        };
        self.is_saved = may_save && save().is_ok();
        (self.patch, self.key) = (patch, key);
        Ok(())
    }

    /// Adds it to the scenarios, and has the calculator use it.
    pub fn save(&mut self) {
        let (storage, id) = (&*self.storage, &self.before.id);
        self.is_saved = scenarios::replace(storage, id, "", &self.key)
            .and_then(|()| storage.set(Key::Patch(id), &self.key))
            .is_ok();
    }

    /// The key and the name of each, with the open one even if it is not saved.
    pub fn scenarios(&self, lang: Lang) -> Vec<(String, String)> {
        let mut keys = scenarios::keys(&*self.storage, &self.before.id);
        keys.extend((!self.key.is_empty() && !keys.contains(&self.key)).then(|| self.key.clone()));
        keys.into_iter().map(|key| (key.clone(), self.name_of(&key, lang))).collect()
    }

    fn name_of(&self, key: &str, lang: Lang) -> String {
        let name = self.choice.with_patch(key).name_of_patch();
        name.map_or_else(|| lang.unnamed_scenario().to_owned(), |name| excerpt(lang.noun(&name)))
    }

    /// An empty key is the published rules. The one that is left is saved first, since only the address may hold it.
    pub fn switch_to(&mut self, key: &str) -> Result<(), Refusal> {
        self.save();
        self.open_unsaved(key)?;
        self.save();
        Ok(())
    }

    fn open_unsaved(&mut self, key: &str) -> Result<(), Refusal> {
        let choice = self.choice.with_patch(key);
        (self.patch, self.after, self.key) = (choice.read_patch()?, choice.rules()?, key.to_owned());
        self.held.clear();
        self.replaced.clear();
        Ok(())
    }

    /// A copy of the open one, or one with only its aims, under a name that no other has.
    pub fn add_scenario(&mut self, lang: Lang, is_copy: bool) -> Result<(), Refusal> {
        let taken = Vec::from_iter(self.scenarios(lang).into_iter().map(|(_, name)| name));
        let mut names = (taken.len() + 1..).map(|number| lang.scenario_numbered(&number.to_string()));
        let mut patch = self.patch.clone();
        patch.rename(&names.find(|name| !taken.contains(name)).unwrap_or_default());
        patch.changes.retain(|_| is_copy);
        self.switch_to(&patch.packed())
    }

    /// Leaves open what the calculator uses: the published rules, unless this one only came in a link.
    pub fn remove(&mut self) {
        let (storage, id, key) = (&*self.storage, &self.before.id, std::mem::take(&mut self.key));
        if scenarios::replace(storage, id, &key, "").is_ok() && kept_rules::patch(storage, id) == key {
            kept_rules::replace_patch(storage, id, "").ok();
        }
        let in_force = Some(kept_rules::patch(storage, id)).filter(|own| *own != key).unwrap_or_default();
        self.removed.push(key);
        self.open_unsaved(&in_force)
            .or_else(|_| self.open_unsaved(""))
            .expect("the published rules have opened before");
        self.is_saved = true;
    }

    /// The name of the one that [`Self::restore`] would bring back.
    pub fn last_removed(&self, lang: Lang) -> Option<String> {
        self.removed.last().map(|key| self.name_of(key, lang))
    }

    pub fn restore(&mut self) -> Result<(), Refusal> {
        self.removed.pop().map_or(Ok(()), |key| self.switch_to(&key))
    }

    pub fn set_all(&mut self, edits: impl IntoIterator<Item = (String, Value)>) -> Result<(), Refusal> {
        let mut patch = self.patch.clone();
        edits.into_iter().for_each(|(path, value)| patch.set(&self.file, &path, value));
        self.put_in_force(patch, false)
    }

    /// Says whether the edit is in force.
    pub fn edit(&mut self, path: &str, value: Value) -> bool {
        self.release(path);
        let parent = |path: &str| path.rsplit_once('.').map(|(parent, _)| parent.to_owned());
        let is_sibling = |held: &HeldEdit| parent(&held.path) == parent(path);
        let siblings = self.held.iter().filter(|held| is_sibling(held));
        let mut together: Vec<(String, Value)> = siblings.map(|held| (held.path.clone(), held.value.clone())).collect();
        together.push((path.to_owned(), value.clone()));
        if together.len() > 1 && self.set_all(together).is_ok() {
            self.held.retain(|held| !is_sibling(held));
        } else if let Err(refusal) = self.set_all([(path.to_owned(), value.clone())]) {
            self.held.push(HeldEdit { path: path.to_owned(), value, refusal });
            return false;
        }
        true
    }

    /// `typed` is nothing for text that can't be read. What is refused leaves the figure as it was before the typing
    /// began: the way to a refused 150 leads through a sound 15, which nobody meant.
    pub fn type_in(&mut self, path: &str, typed: Option<Value>, before: Value) {
        self.release(path);
        if typed.is_some_and(|value| self.edit(path, value)) {
            return;
        }
        if let Err(refusal) = self.set_all([(path.to_owned(), before.clone())]) {
            self.held.push(HeldEdit { path: path.to_owned(), value: before, refusal });
        }
    }

    pub fn cause_of_holding(&self, path: &str, lang: Lang) -> Option<String> {
        match &self.held.iter().find(|held| held.path == path)?.refusal {
            Refusal::Patch(faults) => faults.first().map(|fault| lang.rule_problem(&fault.problem)),
            other => lang.rules_refusal(other).pop(),
        }
    }

    fn release(&mut self, path: &str) {
        self.held.retain(|held| held.path != path);
    }

    /// Changes that only hold together, as the shares of a roll do, are undone together.
    pub fn undo(&mut self, path: &str) {
        let mut without = |is_undone: &dyn Fn(&str) -> bool| {
            let mut patch = self.patch.clone();
            patch.changes.retain(|change| !is_undone(&change.path));
            self.put_in_force(patch, false).is_ok()
        };
        if !without(&|other| other == path) {
            let mut parents = path.rmatch_indices('.').map(|(at, _)| &path[..=at]).chain([""]);
            parents.any(|parent| without(&|other| other.starts_with(parent)));
        }
    }
}

/// What a designer has typed over a figure, or why it can't be read.
pub fn read_figure(lang: Lang, figure: &Figure, text: &str) -> Result<Value, String> {
    let number = |text: &str| {
        count::parse_decimal(text.trim_end_matches('%'), lang.decimal_mark())
            .map(figures::number)
            .map_err(|error| lang.count_error(error))
    };
    let is_range = figure.keys.last().is_some_and(|field| field == "count");
    let value = match (text.trim(), text.trim().split(['-', '–']).collect::<Vec<_>>().as_slice()) {
        ("", _) => return Ok(figure.value.clone()),
        ("?", _) if !is_range && figure.may_be_unknown() => Value::Null,
        (_, [least, most]) if is_range && !least.is_empty() => Value::from([number(least)?, number(most)?]),
        (_, [_, _, _, ..]) if is_range => return Err(lang.range_has_two().to_owned()),
        (text, _) if is_range => Value::from([number(text)?, number(text)?]),
        (text, _) => number(text)?,
    };
    // Typing a default that the file leaves out changes nothing.
    Ok(if figures::is_same(&value, &figure.meaning()) { figure.value.clone() } else { value })
}

//! The saved roster. Every change starts from what storage holds at that moment, so tabs don't
//! undo each other, and nothing is written over a save that could not be read.

use std::sync::Once;

use leptos::prelude::*;

use crate::api::typed::roster::{Edited, replay};
use crate::api::typed::save::{self, SaveError};
use crate::browser::storage::{self, Key, Refused};
use crate::model::{Roster, Ruleset};
use crate::ui::lean::Var;

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    On,
    Refused(Refused),
    /// Storage holds a save that this release can't read.
    Blocked(SaveError),
}

/// What storage held when it was last read or written.
#[derive(Clone, Default)]
struct Synced {
    text: Option<String>,
    roster: Roster,
}

#[derive(Clone, Copy)]
pub struct Store {
    rules: &'static Ruleset,
    pub roster: Var<Roster>,
    pub saving: Var<Saving>,
    synced: Var<Synced>,
}

impl Store {
    pub fn open(rules: &'static Ruleset) -> Self {
        let store = Self { rules, roster: Var::default(), saving: Var::new(Saving::On), synced: Var::default() };
        store.refresh();
        store
    }

    /// Takes in what another tab has saved, keeping any edits of ours that could not be saved.
    pub fn refresh(self) {
        let text = match storage::get(Key::Save(&self.rules.game)) {
            Ok(text) if text == self.synced.read_untracked().text => return,
            Ok(text) => text,
            Err(refused) => return self.report(Saving::Refused(refused)),
        };
        let mut synced = self.synced.get_untracked();
        match text.as_deref().map(|text| save::read(self.rules, text)).transpose() {
            Err(error) => self.report(Saving::Blocked(error)),
            Ok(stored) => {
                if let Some(stored) = &stored {
                    self.roster.update(|ours| *ours = replay(&synced.roster, ours, stored, Edited::Stays));
                }
                synced.roster = stored.unwrap_or_default();
                self.report(Saving::On);
            }
        }
        self.synced.set(Synced { text, ..synced });
        if self.synced.read_untracked().roster != *self.roster.read_untracked() {
            self.write();
        }
    }

    pub fn change(self, edit: impl FnOnce(&mut Roster)) {
        self.refresh();
        self.roster.update(edit);
        self.write();
    }

    fn write(self) {
        if matches!(self.saving.get_untracked(), Saving::Blocked(_)) {
            return;
        }
        let roster = self.roster.get_untracked();
        let text = save::write(self.rules, &roster);
        if let Err(refused) = storage::set(Key::Save(&self.rules.game), &text) {
            return self.report(Saving::Refused(refused));
        }
        if roster.characters().iter().any(|character| !character.bag.is_empty()) {
            static ASKED: Once = Once::new();
            ASKED.call_once(storage::ask_to_persist);
        }
        self.synced.set(Synced { text: Some(text), roster });
        self.report(Saving::On);
    }

    fn report(self, saving: Saving) {
        self.saving.set_if_different(saving);
    }

    /// The stored text, exactly as it is.
    pub fn stored_text(self) -> String {
        self.synced.get_untracked().text.unwrap_or_default()
    }

    /// The unreadable saves that were moved out of the way.
    pub fn set_aside_saves(self) -> Vec<String> {
        self.saving.track();
        (1..).map_while(|number| storage::get(Key::SetAside(&self.rules.game, number)).ok().flatten()).collect()
    }

    /// Copies the unreadable save to a key of its own, and only then starts saving again.
    pub fn set_aside(self) -> Result<(), Refused> {
        self.refresh();
        if matches!(self.saving.get_untracked(), Saving::Blocked(_)) {
            let number = untrack(|| self.set_aside_saves()).len() as u32 + 1;
            storage::set(Key::SetAside(&self.rules.game, number), &self.stored_text())?;
            self.report(Saving::On);
            self.write();
        }
        Ok(())
    }
}

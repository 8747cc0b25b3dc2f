//! The saved roster. Each write starts from what storage holds at that moment, so tabs don't undo each
//! other, and nothing is written over a save that could not be read.

use super::outside::{Key, Refused, Storage};
use crate::api::typed::roster::{Edited, replay};
use crate::api::typed::save::{self, SaveError};
use crate::model::{Roster, Ruleset};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Saving {
    #[default]
    On,
    Refused(Refused),
    /// Storage holds a save that this release can't read.
    Blocked(SaveError),
}

#[derive(Default)]
pub struct Store {
    pub roster: Roster,
    saving: Saving,
    /// What storage held when it was last read or written, and the last roster that could be read from it.
    stored_text: Option<String>,
    stored: Roster,
}

impl Store {
    pub fn saving(&self) -> Saving {
        self.saving
    }

    pub fn stored_text(&self) -> &str {
        self.stored_text.as_deref().unwrap_or_default()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.roster != self.stored
    }

    /// Takes in what another tab has saved, keeping any edits of ours that are not saved yet.
    pub fn refresh(&mut self, rules: &Ruleset, storage: &dyn Storage) {
        let text = match storage.get(Key::Save(&rules.game)) {
            Ok(text) if text == self.stored_text => return,
            Ok(text) => text,
            Err(refused) => return self.saving = Saving::Refused(refused),
        };
        match text.as_deref().map(|text| save::read(rules, text)).transpose() {
            Err(error) => self.saving = Saving::Blocked(error),
            Ok(theirs) => {
                if let Some(theirs) = &theirs {
                    self.roster = replay(&self.stored, &self.roster, theirs, Edited::Stays);
                }
                self.stored = theirs.unwrap_or_default();
                self.saving = Saving::On;
            }
        }
        self.stored_text = text;
    }

    pub fn save(&mut self, rules: &Ruleset, storage: &dyn Storage) {
        self.refresh(rules, storage);
        if self.has_unsaved_edits() && !matches!(self.saving, Saving::Blocked(_)) {
            self.write(rules, storage);
        }
    }

    fn write(&mut self, rules: &Ruleset, storage: &dyn Storage) {
        let text = save::write(rules, &self.roster);
        let write = || storage.set(Key::Save(&rules.game), &text);
        // The bag matters more than what can be worked out again, or only undone.
        let make_room = |_| {
            storage.remove(Key::LastAnswer(&rules.id))?;
            storage.remove(Key::History(&rules.game))?;
            write()
        };
        match write().or_else(make_room) {
            Ok(()) => (self.saving, self.stored_text, self.stored) = (Saving::On, Some(text), self.roster.clone()),
            Err(refused) => self.saving = Saving::Refused(refused),
        }
    }

    /// Copies the unreadable save to a key of its own, and only then starts saving again.
    pub fn set_aside(&mut self, rules: &Ruleset, storage: &dyn Storage) -> Result<(), Refused> {
        self.refresh(rules, storage);
        if matches!(self.saving, Saving::Blocked(_)) {
            let number = set_aside_saves(rules, storage).len() as u32 + 1;
            storage.set(Key::SetAside(&rules.game, number), self.stored_text())?;
            self.write(rules, storage);
        }
        Ok(())
    }
}

/// The unreadable saves that were moved out of the way.
pub fn set_aside_saves(rules: &Ruleset, storage: &dyn Storage) -> Vec<String> {
    (1..).map_while(|number| storage.get(Key::SetAside(&rules.game, number)).ok().flatten()).collect()
}

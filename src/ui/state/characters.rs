//! Which character is on show, and the ways that characters come and go.

use super::{Action, App, Visit};
use crate::api::typed::roster::adopt;
use crate::browser;
use crate::browser::storage::{self, Key};
use crate::model::{Character, Roster, Ruleset};
use crate::ui::lean::Derived;

pub fn last_used(rules: &Ruleset) -> u32 {
    storage::get(Key::LastCharacter(&rules.game)).ok().flatten().and_then(|id| id.parse().ok()).unwrap_or(0)
}

impl App {
    pub fn is_guest(self) -> bool {
        self.guest.read_untracked().is_some()
    }

    pub fn track_guest(self) -> Derived<bool> {
        Derived::new(move |_| self.guest.read().is_some())
    }

    /// Where the goals on show came from, if they are covering saved ones.
    pub fn visit(self) -> Option<Visit> {
        self.visiting.read().as_ref().map(|(_, visit)| *visit).filter(|_| self.character.read().plan.is_some())
    }

    pub fn character_name(self, character: &Character) -> String {
        Some(character.name.trim()).filter(|name| !name.is_empty()).unwrap_or(self.lang().unnamed()).to_owned()
    }

    pub(super) fn activate(self, id: u32) {
        if id != self.active.get_untracked() {
            self.active.set(id);
            _ = storage::set(Key::LastCharacter(&self.rules.game), &id.to_string());
        }
    }

    /// Shows one of the player's own characters, with its own goals.
    pub fn switch_to(self, id: u32) {
        self.guest.set(None);
        self.visiting.set(None);
        self.link_rules.set(None);
        self.history.update(|history| history.retain(|done| !done.is_guests));
        self.activate(id);
        self.write_address(true);
    }

    pub fn leave_link(self) {
        self.switch_to(self.active.get_untracked());
    }

    pub fn keep_goals(self) {
        let plan = self.plan.get_untracked();
        self.undoably(Action::KeepGoals, || self.edit_character(|character| character.plan = Some(plan)));
        self.leave_link();
    }

    pub fn keep_guest(self) {
        let mut guest = Character { id: browser::random_id(), ..self.character.get_untracked() };
        if guest.name.trim().is_empty() {
            guest.name = self.lang().name_for_guest().to_owned();
        }
        self.take_in(Action::Keep(guest.name.clone()), &Roster::new(vec![guest]));
    }

    /// Adds characters to the player's own.
    pub fn take_in(self, action: Action, newcomers: &Roster) {
        self.guest.set(None);
        let mut first = 0;
        self.undoably(action, || self.store.change(|roster| first = adopt(roster, newcomers)));
        self.switch_to(first);
    }

    pub fn add_character(self) {
        let mut id = browser::random_id();
        self.store.change(|roster| {
            let name = self.lang().numbered_character(&(roster.characters().len() + 1).to_string());
            id = roster.add(Character { id, name, ..Character::default() });
        });
        self.switch_to(id);
    }

    pub fn delete_character(self) {
        let character = self.character.get_untracked();
        let action = Action::Delete(self.character_name(&character));
        let delete = |roster: &mut Roster| {
            // The blank that replaces the last character is someone else, so that Undo can bring both.
            if roster.characters().len() == 1 {
                roster.add(Character { id: browser::random_id(), ..Character::default() });
            }
            roster.remove(character.id);
        };
        self.undoably(action, || self.store.change(delete));
        let first = self.store.roster.read_untracked().characters()[0].id;
        self.switch_to(first);
    }
}

//! Which character is on show, and the ways that characters come and go.

use super::state::{Session, Whose};
use crate::api::typed::link::Counting;
use crate::app::command::{Effect, RulesCommand};
use crate::app::history::{ChangeKind, Label};
use crate::app::outside::Key;
use crate::app::route::Mode;
use crate::model::{Assumptions, Character, Diary, Roster};

impl Session {
    pub(super) fn activate(&mut self, id: u32) {
        if id != self.active {
            self.active = id;
            self.remember(Key::LastCharacter(&self.rules().game), &id.to_string());
        }
    }

    /// Shows one of the player's own characters, with its own goals and under their own patch.
    pub(super) fn switch_to(&mut self, id: u32) {
        let was_in_link = self.whose != Whose::Own;
        self.activate(id);
        self.effects.push(Effect::HideToast);
        if was_in_link {
            self.counting = Counting::Drops;
            self.leave_link();
            if self.patch != self.saved_patch && self.mode != Mode::Workbench {
                self.change_rules(RulesCommand::BackToOwn);
            }
        }
    }

    fn leave_link(&mut self) {
        let was_in_link = self.whose != Whose::Own;
        (self.whose, self.link_version) = (Whose::Own, None);
        self.write_address(was_in_link);
    }

    pub(super) fn keep_link(&mut self) {
        let (shown, plan) = (self.character().clone(), Some(self.plan().clone()));
        let was_guest = self.is_guest();
        self.leave_link();
        if was_guest {
            let name = if shown.name.trim().is_empty() { self.lang.name_for_guest().to_owned() } else { shown.name };
            let guest = Character { id: self.new_id(), name: name.clone(), plan, ..shown };
            self.take_in(Label { subject: name, ..Label::of(ChangeKind::Keep) }, &[guest]);
        } else {
            self.press(Label::of(ChangeKind::EditPlan), &|session| {
                let id = session.own().id;
                let Some(own) = session.store.roster.find_mut(id) else { return };
                own.plan.clone_from(&plan);
                // A routine of the player's own is never replaced.
                if own.assumptions() == Assumptions::default() {
                    (own.level, own.habits) = (shown.level, shown.habits.clone());
                }
                session.ask_to_save();
            });
        }
    }

    pub(super) fn restore(&mut self, backup: &Roster) {
        self.leave_link();
        self.take_in(Label::of(ChangeKind::Restore), backup.characters());
    }

    /// Nobody is overwritten: only a character that was never touched gives way.
    fn take_in(&mut self, label: Label, newcomers: &[Character]) {
        self.refresh();
        let strangers: Vec<&Character> = newcomers.iter().filter(|newcomer| self.twin_of(newcomer).is_none()).collect();
        if strangers.is_empty() {
            newcomers.iter().find_map(|newcomer| self.twin_of(newcomer)).into_iter().for_each(|id| self.activate(id));
            return self.say(self.lang.nothing_to_restore().to_owned());
        }
        self.press(label, &|session| {
            let untouched = Character { id: session.own().id, ..Character::default() };
            for (position, stranger) in strangers.iter().copied().enumerate() {
                let id = if position == 0 && session.roster().characters() == std::slice::from_ref(&untouched) {
                    session.store.roster = Roster::new(vec![stranger.clone()]);
                    stranger.id
                } else {
                    // Every device's first character has the default id, and undo must tell them apart.
                    let id = if stranger.id == Character::default().id { session.new_id() } else { stranger.id };
                    session.store.roster.add(Character { id, name: session.free_name(stranger), ..stranger.clone() })
                };
                if position == 0 {
                    session.activate(id);
                }
            }
            session.ask_to_save();
        });
    }

    /// The id of the player's character that is just the same, but for a number after its name and a longer diary.
    pub fn twin_of(&self, newcomer: &Character) -> Option<u32> {
        let numbered = format!("{} (", self.name_of(newcomer));
        let is_twin = |held: &&Character| {
            let has_logs = newcomer.diary.without(&held.diary).of_kind(Diary::PLAY).next().is_none();
            let is_namesake = held.name == newcomer.name || held.name.starts_with(&numbered);
            has_logs
                && is_namesake
                && held.is_like(&Character { id: held.id, name: held.name.clone(), ..newcomer.clone() })
        };
        self.roster().characters().iter().find(is_twin).map(|twin| twin.id)
    }

    /// Its own, or that with a number.
    fn free_name(&self, character: &Character) -> String {
        let is_free = |name: &String| self.roster().characters().iter().all(|held| self.name_of(held) != *name);
        let name = self.name_of(character);
        if is_free(&name) {
            return character.name.clone();
        }
        (2..).map(|number: u32| format!("{name} ({number})")).find(is_free).unwrap_or(name)
    }

    pub(super) fn add_character(&mut self) {
        self.refresh();
        let name = self.lang.numbered_character(&(self.roster().characters().len() + 1).to_string());
        let character = Character { id: self.new_id(), name, ..Character::default() };
        let id = self.store.roster.add(Character { name: self.free_name(&character), ..character });
        self.ask_to_save();
        self.switch_to(id);
    }

    pub(super) fn delete_character(&mut self) {
        self.leave_link();
        let (id, name) = (self.own().id, self.name_of(self.own()));
        self.press(Label { subject: name, ..Label::of(ChangeKind::Delete) }, &|session| {
            // The blank that replaces the last character is someone else, so that Undo can bring both.
            if session.roster().characters().len() == 1 {
                session.store.roster.add(Character { id: session.new_id(), ..Character::default() });
            }
            session.store.roster.remove(id);
            session.activate(session.roster().characters()[0].id);
            session.ask_to_save();
        });
    }

    /// By the clock, so that two tabs don't pick the same.
    fn new_id(&self) -> u32 {
        self.outside.clock.now() as u32
    }
}

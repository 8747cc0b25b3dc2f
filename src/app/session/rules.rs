//! Changes of game, edition and patch, each of which loads the page again.

use super::state::{Session, Whose};
use crate::api::typed::link;
use crate::app::command::{Effect, RulesCommand};
use crate::app::history::History;
use crate::app::outside::{Key, Refused};
use crate::app::{kept_rules, scenarios};
use crate::model::Character;

impl Session {
    pub(super) fn change_rules(&mut self, command: RulesCommand) {
        if self.try_to_change_rules(command).is_err() {
            self.say(self.lang.no_room_for_rules().to_owned());
        }
        self.refresh();
    }

    fn try_to_change_rules(&mut self, command: RulesCommand) -> Result<(), Refused> {
        let (storage, current) = (&*self.outside.storage.clone(), &self.rules().id);
        let (home, is_carried) = (&self.setup.home, self.setup.carried().is_some());
        match command {
            // A link's file would stay in the address, with whatever is on show.
            RulesCommand::OpenEdition(id) if is_carried => self.open_game(&id, &kept_rules::patch(storage, &id)),
            RulesCommand::BackToOwn if self.setup.is_borrowed() => {
                self.try_to_change_rules(RulesCommand::OpenGame(home.last_picked(storage)))?;
            }
            RulesCommand::KeepCarriedFile => {
                kept_rules::replace_ruleset(storage, current, self.setup.source())?;
                kept_rules::replace_patch(storage, current, self.setup.patch())?;
                self.remember(Key::Ruleset, current);
                self.save();
                self.reload();
            }
            RulesCommand::OpenGame(id) => self.open_game(&id, &kept_rules::patch(storage, &id)),
            RulesCommand::OpenEdition(id) => {
                self.remember(Key::Ruleset, &id);
                self.reopen(&id, &kept_rules::patch(storage, &id));
            }
            RulesCommand::UsePatch { ruleset, patch } => {
                // A patch that can't be saved goes in the address, and its notice offers to keep it.
                kept_rules::replace_patch(storage, &ruleset, &patch).ok();
                if ruleset == *current { self.reopen(&ruleset, &patch) } else { self.open_game(&ruleset, &patch) }
            }
            RulesCommand::AmendPatch(patch) if self.saved_patch.is_empty() || self.saved_patch == self.patch => {
                scenarios::replace(storage, current, &self.saved_patch, &patch).ok();
                self.try_to_change_rules(RulesCommand::UsePatch { ruleset: current.clone(), patch })?;
            }
            RulesCommand::AmendPatch(patch) => self.reopen(current, &patch),
            RulesCommand::BackToOwn => self.reopen(current, &kept_rules::patch(storage, current)),
            RulesCommand::KeepFile { id, text } => {
                kept_rules::keep_ruleset(storage, &id, &text)?;
                self.open_game(&id, &kept_rules::patch(storage, &id));
            }
            RulesCommand::RemoveFile(id) => {
                kept_rules::remove_ruleset(storage, &id)?;
                if storage.text(Key::Ruleset).is_some_and(|picked| picked == id) {
                    storage.remove(Key::Ruleset)?;
                }
                if id == *current {
                    self.open_game(&home.id, &kept_rules::patch(storage, &home.id));
                }
            }
            RulesCommand::RestoreFile(id) => {
                kept_rules::restore_ruleset(storage, &id)?;
                self.open_game(&id, &kept_rules::patch(storage, &id));
            }
            RulesCommand::ForgetRemovedFile(id) => storage.remove(Key::RemovedRuleset(&id))?,
        }
        Ok(())
    }

    fn open_game(&mut self, id: &str, patch: &str) {
        self.remember(Key::Ruleset, id);
        self.load(link::join([self.own_rules_keys((id, patch)), self.lang_key()]));
    }

    /// Whatever is on show stays. A bag that storage doesn't hold travels in the address.
    fn reopen(&mut self, id: &str, patch: &str) {
        self.save();
        let whose = if self.store.has_unsaved_edits() && !self.is_guest() {
            let character = Character { plan: Some(self.plan().clone()), ..self.character().clone() };
            Whose::Guest { character, history: History::default() }
        } else {
            self.whose.clone()
        };
        self.load(self.fragment_under((id, patch), &whose, self.place.keys(self.rules())));
    }

    fn load(&mut self, fragment: String) {
        self.effects.push(Effect::Address { fragment, is_new_entry: true });
        self.reload();
    }
}

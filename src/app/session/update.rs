//! The way in: each command goes to the part of the session that knows it.

use super::state::Session;
use crate::api::typed::link::Link;
use crate::api::typed::save;
use crate::app::command::{Command, Edit, Effect};
use crate::app::history::{Direction, History};
use crate::app::kept_rules;
use crate::app::outside::{Key, Outside};
use crate::app::questions::{Asker, RawReply, WorkerQuestion};
use crate::app::route::{Mode, Tab};
use crate::app::setup::Setup;
use crate::app::store;
use crate::i18n::Lang;

/// Longer than a thumb takes from one digit to the next.
const TYPING_PAUSE_MILLISECONDS: u32 = 250;

pub trait Message: Clone + Send + Sync + 'static {
    fn apply_to(self, session: &mut Session);
}

impl Message for Command {
    fn apply_to(self, session: &mut Session) {
        session.obey(self);
    }
}

impl Message for Edit {
    fn apply_to(self, session: &mut Session) {
        session.make(self);
    }
}

impl Session {
    /// `usual_lang` is for an address that names none.
    pub fn open(setup: &'static Setup, outside: Outside, usual_lang: Lang) -> (Self, Vec<Effect>) {
        let link = Link::read(&outside.address.fragment());
        let mut session = Self::blank(setup, outside, Mode::of(&link), usual_lang);
        session.refresh();
        session.open_link(&link);
        let effects = session.settle();
        (session, effects)
    }

    pub fn handle(&mut self, message: impl Message) -> Vec<Effect> {
        message.apply_to(self);
        self.settle()
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Go(place) => self.go(place),
            Command::Count(counting) => self.count(counting),
            Command::SetLang(lang) => self.switch_lang(lang),
            Command::SetTheme(theme) => {
                self.theme = Some(theme);
                self.remember(Key::Theme, theme.id());
            }
            Command::AddressChanged => self.follow_address(),
            Command::LeaveLink => self.switch_to(self.active),
            Command::KeepLink => self.keep_link(),
            Command::FollowDraft(patch) => self.follow_draft(patch),
            Command::Rules(command) => self.change_rules(command),

            Command::Save => self.save(),
            Command::Refresh => {
                self.refresh();
                self.ask_to_save();
            }
            Command::SetSaveAside => {
                if self.store.set_aside(self.rules(), &*self.outside.storage).is_err() {
                    self.say(self.lang.storage_full().to_owned());
                }
            }
            Command::DownloadBackup => {
                self.refresh();
                self.effects.push(Effect::Download { name: "bigorna-backup.json", json: self.backup() });
            }
            Command::DownloadUnreadableSave => {
                let json = self.store.stored_text().to_owned();
                self.effects.push(Effect::Download { name: "bigorna-save.json", json });
            }
            Command::Persisted(is_promised) => self.may_be_evicted = !is_promised,
            Command::ReleaseReady => self.is_outdated = true,
            Command::Reload => self.reload(),

            Command::Ask(asker, question) => _ = self.questions.ask(asker, &question),
            Command::Forget(asker) => self.questions.forget(asker),
            Command::Answered(asker, question, answer) => self.questions.receive(asker, &question, answer),
            Command::Retry => self.questions.retry(),
            Command::Paused(keystroke) => self.is_typing &= keystroke != self.keystrokes,
        }
    }

    fn make(&mut self, edit: Edit) {
        match edit {
            Edit::Plan(edit) => self.edit_plan(edit),
            Edit::Odds(edit) => self.odds.apply(edit),
            Edit::TypeStock(item, count) => self.type_in(&|character| {
                character.bag.set(item, count);
                character.estimated.retain(|estimated| *estimated != item);
            }),
            Edit::TypeName(name) => self.type_in(&|character| character.name.clone_from(&name)),
            Edit::TypeLevel(level) => self.type_in(&|character| character.level = level),
            Edit::TypeHabit(habit, value) => self.type_in(&|character| character.habits.set(habit, value)),
            Edit::SetHabit(habit, value) => self.edit(&|character, _| character.habits.set(habit, value)),
            Edit::FollowAdvice(habits) => self.follow_advice(&habits),
            Edit::ResetHabits => self.reset_habits(),

            Edit::AddPiece(piece) => self.add_piece(piece),
            Edit::Play(step, times) => self.play(&step, times),
            Edit::Raise(steps) => self.raise(&steps),
            Edit::Claim(reward) => self.claim(&reward),
            Edit::Import(counts, merge) => self.import(&counts, merge),
            Edit::ClearBag => self.clear_bag(),
            Edit::Revise(revision) => self.revise(&revision),
            Edit::Undo => self.reverse(Direction::Undo),
            Edit::Redo => self.reverse(Direction::Redo),

            Edit::SwitchCharacter(id) => self.switch_to(id),
            Edit::AddCharacter => self.add_character(),
            Edit::DeleteCharacter => self.delete_character(),
            Edit::Restore(backup) => self.restore(&backup),
        }
    }

    /// Whatever follows from any command.
    fn settle(&mut self) -> Vec<Effect> {
        self.show();
        self.follow_plan();
        if !self.is_typing {
            let unsent = self.questions.take_unsent().into_iter();
            self.effects.extend(unsent.map(|(asker, question)| Effect::Start(asker, question)));
        }
        // Some browsers ask the reader, so this waits until there is a bag to lose and the reader is at it.
        let is_at_bag = self.is_typing || self.place.tab() == Tab::Bag;
        if is_at_bag && !self.has_asked_to_persist && !self.own().bag.is_empty() {
            self.has_asked_to_persist = true;
            self.effects.push(Effect::AskToPersist);
        }
        std::mem::take(&mut self.effects)
    }

    /// Nothing is asked of the worker until the typing pauses.
    pub(super) fn note_keystroke(&mut self) {
        (self.keystrokes, self.is_typing) = (self.keystrokes.wrapping_add(1), true);
        let command = Command::Paused(self.keystrokes);
        self.effects.push(Effect::SendLater { milliseconds: TYPING_PAUSE_MILLISECONDS, command });
    }

    /// Takes in what other tabs have stored.
    pub(super) fn refresh(&mut self) {
        let (rules, storage) = (self.rules(), &*self.outside.storage);
        self.store.refresh(rules, storage);
        self.saved_patch = kept_rules::patch(storage, &rules.id);
        self.removed_rulesets = kept_rules::removed_rulesets(storage);
        if let Some(text) = storage.text(Key::History(&rules.game)).filter(|_| self.history == self.stored_history) {
            self.history = History::read(&text);
            self.stored_history = self.history.clone();
        }
        self.show();
    }

    pub(super) fn ask_to_save(&mut self) {
        if self.store.has_unsaved_edits() && !self.effects.contains(&Effect::Save) {
            self.effects.push(Effect::Save);
        }
    }

    pub(super) fn save(&mut self) {
        let (rules, storage) = (self.rules(), &*self.outside.storage);
        // A bag is of no use without its rules, which only the address has so far.
        let is_only_copy = self.setup.is_borrowed() && !self.setup.hides_published;
        if is_only_copy && self.store.has_unsaved_edits() && storage.text(Key::OwnRuleset(&rules.id)).is_none() {
            kept_rules::replace_ruleset(storage, &rules.id, self.setup.source()).ok();
        }
        self.store.save(rules, storage);
        // A history that ran ahead of the save would undo what was never done.
        if self.history != self.stored_history && !self.store.has_unsaved_edits() {
            let key = Key::History(&rules.game);
            if storage.set(key, &self.history.written()).or_else(|_| storage.remove(key)).is_ok() {
                self.stored_history = self.history.clone();
            }
        }
    }

    pub(super) fn reload(&mut self) {
        self.save();
        self.effects.push(Effect::Reload);
    }

    /// Every character, as a file holds them.
    pub fn backup(&self) -> String {
        save::write(self.rules(), &self.store.roster)
    }

    pub fn set_aside_saves(&self) -> Vec<String> {
        store::set_aside_saves(self.rules(), self.storage())
    }

    pub fn reply(&self, asker: Asker, question: &WorkerQuestion) -> RawReply {
        self.questions.reply(asker, question)
    }
}

use leptos::prelude::*;

use super::{App, Toast};
use crate::api::typed::roster::{Edited, replay};
use crate::model::{Item, Roster};
use crate::ui::lean::Derived;

const DEPTH: usize = 100;

#[derive(Clone, PartialEq)]
pub enum Action {
    Step(Item, u64),
    Raise,
    Reward,
    Import,
    Restore,
    Clear,
    KeepGoals,
    FollowAdvice,
    ResetHabits,
    Keep(String),
    Delete(String),
}

#[derive(Clone, PartialEq)]
pub struct Done {
    pub action: Action,
    /// Who was on show.
    character: u32,
    pub(super) is_guests: bool,
    before: Roster,
    after: Roster,
}

impl App {
    pub fn undoably(self, action: Action, change: impl FnOnce()) {
        let roster = || self.guest.get_untracked().unwrap_or_else(|| self.store.roster.get_untracked());
        self.store.refresh();
        let (character, before) = (self.character.read_untracked().id, roster());
        change();
        self.toast.set(Some(Toast { text: self.describe(&action), offers_undo: true }));
        self.history.update(|history| {
            history.push(Done { action, character, is_guests: self.is_guest(), before, after: roster() });
            history.drain(..history.len().saturating_sub(DEPTH));
        });
    }

    /// What Undo would take back.
    pub fn last_done(self) -> Option<Done> {
        self.history.read().last().filter(|done| done.is_guests == self.guest.read().is_some()).cloned()
    }

    /// The steps ticked off for the character on show, oldest first.
    pub fn steps_done(self) -> Derived<Vec<(Item, u64)>> {
        Derived::new(move |_| {
            let shown = (self.character_id.get(), self.guest.read().is_some());
            let step = |done: &Done| match done.action {
                Action::Step(item, times) if (done.character, done.is_guests) == shown => Some((item, times)),
                _ => None,
            };
            self.history.read().iter().filter_map(step).collect()
        })
    }

    pub fn undo(self) {
        let Some(done) = untrack(|| self.last_done()) else { return };
        self.history.update(|history| _ = history.pop());
        let edited = if matches!(done.action, Action::Step(..) | Action::Raise | Action::Reward) {
            Edited::Shifts
        } else {
            Edited::Stays
        };
        self.change_roster(&mut |roster| *roster = replay(&done.after, &done.before, roster, edited));
        if !done.is_guests {
            self.activate(done.character);
            self.write_address(false);
        }
        self.say(self.lang().undone(&self.describe(&done.action)));
    }

    pub fn describe(self, action: &Action) -> String {
        let lang = self.lang();
        match action {
            Action::Step(item, times) => lang.did_step(&self.names().counted(*item, *times)),
            Action::Raise => lang.did_raise().to_owned(),
            Action::Reward => lang.did_claim().to_owned(),
            Action::Import => lang.did_import().to_owned(),
            Action::Restore => lang.did_restore().to_owned(),
            Action::Clear => lang.did_clear().to_owned(),
            Action::KeepGoals => lang.did_keep_goals().to_owned(),
            Action::FollowAdvice => lang.did_follow_advice().to_owned(),
            Action::ResetHabits => lang.did_reset_habits().to_owned(),
            Action::Keep(name) => lang.did_keep(name),
            Action::Delete(name) => lang.did_delete(name),
        }
    }
}

use super::state::{Session, Whose};
use crate::app::command::{Effect, Toast};
use crate::app::history::{ChangeKind, Direction, History, Label, RecordedChange};
use crate::model::{Character, Roster};

/// A second press this soon is a double tap, which would hit whatever the first had put under the finger.
const DOUBLE_TAP_MILLISECONDS: u64 = 400;
/// Steps stay ticked on the page for an evening.
const STEPS_SHOWN_MILLISECONDS: u64 = 12 * 60 * 60 * 1000;

impl Session {
    /// Makes a change that can be undone, and says so.
    pub(super) fn press(&mut self, label: Label, change: &dyn Fn(&mut Self)) {
        if self.is_double_tap() {
            return;
        }
        self.pressed_at = Some(self.outside.clock.now());
        if self.record(label.clone(), change) {
            self.effects.push(Effect::Say(Toast { text: label.text(self.names()), offer: Some(Direction::Undo) }));
        }
    }

    fn is_double_tap(&self) -> bool {
        self.pressed_at.is_some_and(|at| self.outside.clock.now().abs_diff(at) < DOUBLE_TAP_MILLISECONDS)
    }

    /// Says whether there is anything to undo. It belongs to whoever is on show afterwards.
    pub(super) fn record(&mut self, label: Label, change: &dyn Fn(&mut Self)) -> bool {
        self.refresh();
        let mut before = self.editable_roster();
        let linked = self
            .takes_link_when_edited()
            .then(|| Character { plan: Some(self.plan().clone()), ..self.character().clone() });
        change(self);
        self.show();
        let after = self.editable_roster();
        // Undoing the edit that took a link's goals leads back to those goals, as they were on show.
        if let Some(linked) = linked.filter(|linked| after.find(linked.id).is_some_and(|own| own.plan.is_some())) {
            before.find_mut(linked.id).into_iter().for_each(|own| own.clone_from(&linked));
        }
        if before != after {
            let change = RecordedChange::new(
                self.rules(),
                label,
                self.character().id,
                self.outside.clock.now(),
                [&before, &after],
            );
            self.history_mut().record(change);
            self.effects.push(Effect::HideToast);
        }
        before != after
    }

    pub(super) fn reverse(&mut self, direction: Direction) {
        if self.is_double_tap() {
            return;
        }
        self.refresh();
        if self.next(direction).is_none() {
            return;
        }
        self.pressed_at = Some(self.outside.clock.now());
        let (id, current) = (self.character().id, self.editable_roster());
        let Some(mut change) = self.history_mut().take_last(id, direction) else { return };
        let Some(reversed) = change.reverse(self.rules(), &current).filter(|reversed| *reversed != current) else {
            return self.say(self.lang.cannot_undo().to_owned());
        };
        if let Whose::Guest { character, .. } = &mut self.whose {
            character.clone_from(reversed.get(id));
        } else {
            let returned = reversed.characters().iter().find(|character| current.find(character.id).is_none());
            self.activate(returned.unwrap_or(reversed.get(id)).id);
            self.store.roster = reversed;
            self.effects.push(Effect::Save);
        }
        self.write_address(false);
        let text = change.label.text(self.names());
        self.effects.push(Effect::Say(match direction {
            Direction::Redo => Toast { text, offer: Some(Direction::Undo) },
            Direction::Undo => Toast { text: self.lang.undone(&text), offer: Some(Direction::Redo) },
        }));
        change.character = self.character().id;
        self.history_mut().push(change);
    }

    fn editable_roster(&self) -> Roster {
        match &self.whose {
            Whose::Guest { character, .. } => Roster::new(vec![character.clone()]),
            _ => self.store.roster.clone(),
        }
    }

    fn history(&self) -> &History {
        if let Whose::Guest { history, .. } = &self.whose { history } else { &self.history }
    }

    fn history_mut(&mut self) -> &mut History {
        if let Whose::Guest { history, .. } = &mut self.whose { history } else { &mut self.history }
    }

    /// Nothing if it would change what a link hides: the player's own goals, or their habits.
    fn next(&self, direction: Direction) -> Option<&Label> {
        let label = &self.history().last(self.character().id, direction)?.label;
        let is_hidden = match (&self.whose, label.kind) {
            (
                Whose::Link { .. },
                ChangeKind::EditPlan | ChangeKind::EditOptions | ChangeKind::RemoveGoal | ChangeKind::Equip,
            ) => true,
            (Whose::Link { assumptions, .. }, ChangeKind::FollowAdvice | ChangeKind::ResetHabits) => {
                assumptions.is_some()
            }
            _ => false,
        };
        (!is_hidden).then_some(label)
    }

    pub fn to_undo(&self) -> Option<&Label> {
        self.next(Direction::Undo)
    }

    pub fn to_redo(&self) -> Option<&Label> {
        self.next(Direction::Redo)
    }

    /// Those ticked lately, oldest first.
    pub fn steps_done(&self) -> Vec<Label> {
        let since = self.outside.clock.now().saturating_sub(STEPS_SHOWN_MILLISECONDS);
        self.history().steps_since(self.character().id, since).cloned().collect()
    }
}

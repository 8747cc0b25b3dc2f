//! Changes to the plan and the bag of whoever is on show.

use leptos::prelude::*;

use super::{Action, App, Visit, own_plan};
use crate::api::typed::{Refusal, Step};
use crate::model::{Bag, Character, Habit, Item, Plan, Roster};

impl App {
    pub(super) fn change_roster(self, edit: &mut dyn FnMut(&mut Roster)) {
        match self.guest.get_untracked() {
            None => self.store.change(edit),
            Some(mut guest) => {
                edit(&mut guest);
                self.guest.set(Some(guest));
                self.write_address(false);
            }
        }
    }

    pub fn edit_character(self, edit: impl FnOnce(&mut Character)) {
        let shown = self.character.get_untracked();
        // Someone with no goals of their own takes a link's goals with their first edit.
        let adopted = if shown.plan.is_none() { self.visiting.get_untracked().map(|(plan, _)| plan) } else { None };
        if adopted.is_some() {
            self.visiting.set(None);
        }
        let mut edit = Some(edit);
        self.change_roster(&mut |roster| {
            // Another tab may have deleted the character a moment ago.
            if roster.find(shown.id).is_none() {
                roster.add(shown.clone());
            }
            if let (Some(character), Some(edit)) = (roster.find_mut(shown.id), edit.take()) {
                character.plan = character.plan.take().or_else(|| adopted.clone());
                edit(character);
            }
        });
    }

    pub fn type_stock(self, item: Item, count: u64) {
        if self.bag.read_untracked().count(item) != count {
            self.is_typing.set_if_different(true);
        }
        self.edit_character(|character| character.bag.set(item, count));
    }

    pub fn set_habit(self, habit: Habit, value: Option<u64>) {
        self.edit_character(|character| character.habits.set(habit, value));
    }

    pub fn edit_plan(self, edit: impl FnOnce(&mut Plan)) {
        self.set_plan(Box::new(edit));
        self.write_address(true);
    }

    pub fn type_goal_count(self, line: usize, count: u64) {
        if self.plan.read_untracked().goals.get(line).is_none_or(|goal| goal.count == count) {
            return;
        }
        self.is_typing.set_if_different(true);
        let edit = |plan: &mut Plan| plan.goals.iter_mut().skip(line).take(1).for_each(|goal| goal.count = count);
        self.set_plan(Box::new(edit));
        self.write_address_at_pause(self.typed_goal.get_untracked() != Some(line));
        self.typed_goal.set(Some(line));
    }

    fn set_plan(self, edit: Box<dyn FnOnce(&mut Plan) + '_>) {
        if !self.is_guest() && self.visiting.read_untracked().is_none() {
            return self.edit_character(|character| {
                let plan = own_plan(self.rules, character);
                edit(character.plan.insert(plan));
            });
        }
        self.store.refresh();
        let mut plan = self.plan.get_untracked();
        edit(&mut plan);
        if self.is_guest() {
            let guest = Character { plan: Some(plan), ..self.character.get_untracked() };
            self.guest.set(Some(Roster::new(vec![guest])));
        } else if untrack(|| self.visit()) == Some(Visit::Link) {
            self.visiting.set(Some((plan, Visit::Link)));
        } else {
            self.visiting.set(None);
            self.edit_character(|character| character.plan = Some(plan));
        }
    }

    /// Replaces the bag with what `change` makes of it as it is now, or says why not.
    pub fn change_bag(self, action: Action, change: impl FnOnce(&Bag) -> Result<Bag, Refusal>) -> Result<(), Refusal> {
        self.store.refresh();
        let bag = change(&self.bag.get_untracked())?;
        self.undoably(action, || self.edit_character(|character| character.bag = bag));
        Ok(())
    }

    pub fn play_step(self, step: &Step, times: u64) -> Result<(), Refusal> {
        self.change_bag(Action::Step(step.make(), step.made_by(times)), |bag| step.play(bag, times))
    }
}

//! Changes to the plan, the bag and the habits of whoever is on show.

use super::state::{Session, Whose};
use crate::api::typed::roster::{Edited, replay_character};
use crate::api::typed::{Merge, Refusal, Step, item_id, merged};
use crate::app::goals::PlanEdit;
use crate::app::history::{ChangeKind, Label};
use crate::app::revision::Revision;
use crate::model::{Bag, Character, Habit, Habits, Item, Plan};

impl Session {
    /// Changes what is on show, and keeps each part wherever [`Whose`] says.
    pub(super) fn edit(&mut self, change: &dyn Fn(&mut Character, &mut Plan)) {
        let (mut edited, mut plan) = (self.character().clone(), self.plan().clone());
        change(&mut edited, &mut plan);
        let has_new_plan = plan != *self.plan();
        if edited == *self.character() && !has_new_plan {
            return;
        }
        let (mut own, takes_link) = (self.own().clone(), self.takes_link_when_edited());
        match &mut self.whose {
            Whose::Guest { character, .. } | Whose::Embed(character) => {
                *character = Character { plan: Some(plan), ..edited };
            }
            Whose::Own => own = Character { plan: if has_new_plan { Some(plan) } else { own.plan }, ..edited },
            Whose::Link { .. } if takes_link => {
                own = Character { plan: Some(plan), ..edited };
                self.whose = Whose::Own;
            }
            Whose::Link { plan: linked, assumptions } => {
                *linked = plan;
                if let Some(assumptions) = assumptions {
                    *assumptions = edited.assumptions();
                    (edited.level, edited.habits) = (own.level, own.habits);
                }
                own = Character { plan: own.plan, ..edited };
            }
        }
        if let Some(held) = self.store.roster.find_mut(own.id) {
            *held = own;
        }
        self.ask_to_save();
        // A link's goals live in the address, so Back is what undoes a change to them.
        self.write_address(has_new_plan && !self.is_typing && matches!(self.whose, Whose::Link { .. }));
    }

    /// Someone with no goals of their own takes a link's with their first edit.
    pub(super) fn takes_link_when_edited(&self) -> bool {
        let Whose::Link { assumptions, .. } = &self.whose else { return false };
        self.is_new_player() || self.own().plan.is_none() && assumptions.is_none()
    }

    pub(super) fn type_in(&mut self, change: &dyn Fn(&mut Character)) {
        self.note_keystroke();
        self.edit(&|character, _| change(character));
    }

    pub(super) fn edit_plan(&mut self, edit: PlanEdit) {
        let rules = self.rules();
        let apply = |session: &mut Self| session.edit(&|_, plan| edit.apply(rules, plan));
        match edit {
            PlanEdit::TypeCount(..) => {
                self.note_keystroke();
                apply(self);
            }
            // The goal on show is only an example.
            PlanEdit::Add(item) if self.whose == Whose::Own && self.is_new_player() => {
                self.edit_plan(PlanEdit::Set(0, item));
            }
            PlanEdit::Remove(line) => {
                let Some(&goal) = self.plan().goals.get(line) else { return };
                self.press(self.label(ChangeKind::RemoveGoal, goal.item, goal.count), &apply);
            }
            PlanEdit::TradeIn(_) | PlanEdit::Ward(_) | PlanEdit::Luck(_) | PlanEdit::ChooseRecipe(..) => {
                self.record(Label::of(ChangeKind::EditOptions), &apply);
            }
            _ => _ = self.record(Label::of(ChangeKind::EditPlan), &apply),
        }
    }

    pub(super) fn follow_advice(&mut self, advice: &[(Habit, u64)]) {
        let follow = |habits: &mut Habits| advice.iter().for_each(|&(habit, value)| habits.set(habit, Some(value)));
        self.press(Label::of(ChangeKind::FollowAdvice), &|session| {
            session.edit(&|player, _| follow(&mut player.habits))
        });
    }

    pub(super) fn reset_habits(&mut self) {
        let reset = |session: &mut Self| session.edit(&|character, _| character.habits = Habits::default());
        self.press(Label::of(ChangeKind::ResetHabits), &reset);
    }

    pub(super) fn add_piece(&mut self, piece: Item) {
        self.change_bag(self.label(ChangeKind::AddPiece, piece, 1), &|bag| merged(bag, &[(piece, 1)], Merge::Add));
    }

    pub(super) fn play(&mut self, step: &Step, times: u64) {
        self.change_bag(self.label(ChangeKind::Step, step.make(), step.made_by(times)), &|bag| step.play(bag, times));
    }

    pub(super) fn raise(&mut self, steps: &[Step]) {
        let play_all = |bag: &Bag| steps.iter().try_fold(bag.clone(), |bag, step| step.play(&bag, step.times));
        self.change_bag(Label::of(ChangeKind::Raise), &play_all);
    }

    pub(super) fn claim(&mut self, reward: &[(Item, u64)]) {
        self.change_bag(Label::of(ChangeKind::Claim), &|bag| merged(bag, reward, Merge::Add));
    }

    pub(super) fn import(&mut self, counts: &[(Item, u64)], merge: Merge) {
        self.change_bag(Label::of(ChangeKind::Import), &|bag| merged(bag, counts, merge));
    }

    /// The forms that change goals show their own Undo, so only the others get a toast.
    pub(super) fn revise(&mut self, Revision { label, before, after }: &Revision) {
        let replay = |session: &mut Self| {
            session.edit(&|character, plan| {
                character.plan = Some(plan.clone());
                replay_character(before, after, character, Edited::Stays);
                character.plan.take().into_iter().for_each(|revised| *plan = revised);
            });
        };
        match label.kind {
            ChangeKind::EditPlan | ChangeKind::EditGear => _ = self.record(label.clone(), &replay),
            _ => self.press(label.clone(), &replay),
        }
    }

    pub(super) fn clear_bag(&mut self) {
        self.change_bag(Label::of(ChangeKind::Clear), &|_| Ok(Bag::default()));
    }

    /// Replaces the bag with what `change` makes of it as it is now, or says why not.
    fn change_bag(&mut self, label: Label, change: &dyn Fn(&Bag) -> Result<Bag, Refusal>) {
        let is_import = label.kind == ChangeKind::Import;
        self.press(label, &|session| match change(&session.character().bag) {
            Ok(bag) if bag == session.character().bag => session.say(session.lang.bag_unchanged().to_owned()),
            Ok(bag) => session.edit(&|character, _| {
                // An import's counts are read in the game, and an item that is gone has no count to doubt.
                let is_known =
                    |item: Item| bag.count(item) == 0 || is_import && bag.count(item) != character.bag.count(item);
                character.estimated = character.estimated.iter().copied().filter(|item| !is_known(*item)).collect();
                character.bag.clone_from(&bag);
            }),
            Err(refusal) => session.say(session.names().refusal(&refusal)),
        });
    }

    fn label(&self, kind: ChangeKind, item: Item, count: u64) -> Label {
        Label { kind, subject: item_id::write(&self.rules().catalogue, item), count }
    }
}

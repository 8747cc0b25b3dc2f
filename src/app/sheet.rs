//! The ways in which the character sheet changes a character.

use super::history::{ChangeKind, Label};
use super::revision::Revision;
use crate::api::typed::{equip, gear_slots, item_id, want_all};
use crate::model::{Character, Goal, GradeId, Item, Plan, Ruleset};

#[derive(Clone, Debug, PartialEq)]
pub enum SheetEdit {
    /// A slot goes by its position.
    Slot {
        slot: usize,
        worn: Option<Item>,
        wanted: Option<Item>,
    },
    WantAll(GradeId),
    Reorder(Vec<Goal>),
    /// The finished goal on this line.
    Equip(usize),
}

impl SheetEdit {
    pub fn revision(self, rules: &Ruleset, character: &Character, plan: &Plan) -> Revision {
        let before = Character { plan: Some(plan.clone()), ..character.clone() };
        let (mut after, mut plan, mut label) = (character.clone(), plan.clone(), Label::of(ChangeKind::EditPlan));
        match self {
            Self::Slot { slot, worn, wanted } => {
                let slot = gear_slots(rules)[slot];
                slot.wear(&mut after, &plan, worn);
                slot.want(&mut plan, wanted);
                if after.bag != before.bag {
                    label = Label::of(ChangeKind::EditGear);
                }
            }
            Self::WantAll(grade) => want_all(rules, character, &mut plan, grade),
            Self::Reorder(goals) => plan.goals = goals,
            Self::Equip(line) => {
                let subject = plan.goals.get(line).map(|goal| item_id::write(&rules.catalogue, goal.item));
                label = Label { subject: subject.unwrap_or_default(), ..Label::of(ChangeKind::Equip) };
                equip(rules, &mut after, &mut plan, line);
            }
        }
        Revision { label, before, after: Character { plan: Some(plan), ..after } }
    }
}

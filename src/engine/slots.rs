//! The places in which gear is worn.

use std::cmp::Ordering;

use super::with_full_set;
use crate::model::{BaseId, Character, Goal, GradeId, Item, Noun, Plan, Ruleset, SetRole};

#[derive(Clone, Copy)]
pub struct GearSlot<'a> {
    pub name: &'a Noun,
    /// Those that can go in it.
    pub pieces: &'a [BaseId],
}

pub fn gear_slots(rules: &Ruleset) -> Vec<GearSlot<'_>> {
    let mut slots = Vec::new();
    for family in rules.families.iter().filter(|family| !family.pieces.is_empty()) {
        match family.in_set {
            None => {}
            Some(SetRole::All) => {
                slots.extend(
                    family
                        .pieces
                        .chunks(1)
                        .map(|pieces| GearSlot { name: &rules.catalogue.base(pieces[0]).name, pieces }),
                );
            }
            Some(SetRole::One | SetRole::Paired) => slots.push(GearSlot { name: &family.name, pieces: &family.pieces }),
        }
    }
    slots
}

fn quality(piece: &Item) -> (Option<GradeId>, u8, u8) {
    (piece.grade, piece.tier, piece.refinement)
}

impl GearSlot<'_> {
    pub fn takes(self, item: Item) -> bool {
        self.pieces.contains(&item.base)
    }

    /// The line of its first goal.
    pub fn line(self, plan: &Plan) -> Option<usize> {
        plan.goals.iter().position(|goal| self.takes(goal.item))
    }

    pub fn wanted(self, plan: &Plan) -> Option<Item> {
        self.line(plan).map(|line| plan.goals[line].item)
    }

    /// What is worn is in the bag like any piece: the one marked, or what has become of it, or a better one that meets the goal.
    pub fn worn(self, character: &Character, plan: &Plan) -> Option<Item> {
        let is_worn = |piece: &Item| {
            let is_marked =
                |marked: &Item| marked == piece || character.bag.count(*marked) == 0 && piece.meets(*marked);
            character.worn.iter().any(is_marked) || self.wanted(plan).is_some_and(|goal| piece.meets(goal))
        };
        character.bag.items().filter(|item| self.takes(*item)).filter(is_worn).max_by_key(quality)
    }

    fn best_held(self, character: &Character) -> Option<Item> {
        character.bag.items().filter(|item| self.takes(*item)).max_by_key(quality)
    }

    pub fn mark_worn(self, character: &mut Character, piece: Option<Item>) {
        character.worn.retain(|worn| !self.takes(*worn));
        character.worn.extend(piece);
    }

    /// A piece that the bag lacks takes the place of the one worn until now.
    pub fn wear(self, character: &mut Character, plan: &Plan, piece: Option<Item>) {
        if piece.is_none_or(|piece| character.bag.count(piece) == 0) {
            self.worn(character, plan).into_iter().for_each(|old| _ = character.bag.take(old, 1));
            piece.into_iter().for_each(|piece| character.bag.set(piece, 1));
        }
        self.mark_worn(character, piece);
    }

    pub fn want(self, plan: &mut Plan, piece: Option<Item>) {
        match (self.line(plan), piece) {
            (Some(line), Some(item)) => plan.goals[line].item = item,
            (Some(line), None) => _ = plan.goals.remove(line),
            (None, piece) => plan.goals.extend(piece.map(|item| Goal { item, count: 1 })),
        }
    }

    /// The kind of piece that is wanted or worn there, or else the one that goes with the other slots'.
    pub fn usual_piece(self, rules: &Ruleset, character: &Character, plan: &Plan) -> BaseId {
        let worn =
            gear_slots(rules).into_iter().filter_map(|slot| slot.worn(character, plan).or(slot.best_held(character)));
        let known: Vec<Goal> = plan.goals.iter().copied().chain(worn.map(|item| Goal { item, count: 1 })).collect();
        let in_a_set = |item: &Item| rules.family_of(item.base).is_some();
        let anchor = known.iter().map(|goal| goal.item).chain(rules.first_goal).find(in_a_set);
        let set = anchor.map_or_else(Vec::new, |anchor| with_full_set(rules, &known, anchor.plain()));
        set.iter().map(|goal| goal.item).find(|item| self.takes(*item)).map_or(self.pieces[0], |item| item.base)
    }
}

/// Wants this grade in each slot that has worse, in the bag and among the goals. Where that changes nothing, it
/// lowers the goals that are better.
pub fn want_all(rules: &Ruleset, character: &Character, plan: &mut Plan, grade: GradeId) {
    let before = plan.clone();
    for kept in [Ordering::is_ge, Ordering::is_eq] {
        for slot in gear_slots(rules) {
            let is_held = slot.best_held(character).is_some_and(|held| held.grade >= Some(grade));
            let is_wanted = slot.wanted(plan).is_some_and(|wanted| kept(wanted.grade.cmp(&Some(grade))));
            let piece = Item::new(slot.usual_piece(rules, character, plan), Some(grade));
            if !is_held && !is_wanted && rules.has(piece) {
                slot.want(plan, Some(piece));
            }
        }
        if *plan != before {
            return;
        }
    }
}

/// The lines of the goals that are one piece to wear, and that the bag meets.
pub fn finished_goals(rules: &Ruleset, character: &Character, plan: &Plan) -> Vec<usize> {
    let finished = |slot: GearSlot| {
        let (line, worn) = (slot.line(plan)?, slot.worn(character, plan)?);
        (plan.goals[line].count == 1 && worn.meets(plan.goals[line].item)).then_some(line)
    };
    gear_slots(rules).into_iter().filter_map(finished).collect()
}

/// The piece stays in the bag as the one worn, and its goal goes.
pub fn equip(rules: &Ruleset, character: &mut Character, plan: &mut Plan, line: usize) {
    if let Some(slot) = gear_slots(rules).into_iter().find(|slot| slot.line(plan) == Some(line)) {
        slot.mark_worn(character, slot.worn(character, plan));
        slot.want(plan, None);
    }
}

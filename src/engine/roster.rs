//! Combining versions of a roster without losing anyone's edits.

use crate::model::{Bag, Character, Goal, GradeId, Plan, Roster, limits};

/// What becomes of a count that has been edited since the change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edited {
    /// For a change that set counts.
    Stays,
    /// For a change that spent or gained amounts.
    Shifts,
}

/// Makes in `current` the change that turned `before` into `after`, sparing what has been edited
/// since. Undoing is replaying a change backwards.
pub fn replay(before: &Roster, after: &Roster, current: &Roster, edited: Edited) -> Roster {
    let is_removed =
        |now: &Character| after.find(now.id).is_none() && before.find(now.id).is_some_and(|old| old.is_like(now));
    let mut characters: Vec<Character> = current.characters().iter().filter(|now| !is_removed(now)).cloned().collect();
    for (position, new) in after.characters().iter().enumerate() {
        let old = before.find(new.id);
        match characters.iter_mut().find(|now| now.id == new.id) {
            Some(now) => replay_character(old.unwrap_or(&Character::default()), new, now, edited),
            None if old.is_none_or(|old| !old.is_like(new)) => {
                characters.insert(position.min(characters.len()), new.clone())
            }
            None => {}
        }
    }
    Roster::new(characters)
}

fn follow<T: Clone + PartialEq>(old: &T, new: &T, now: &mut T) {
    if now == old {
        now.clone_from(new);
    }
}

/// A colour picked or a count typed since then stays, and doesn't keep the rest from following.
fn replay_plan(old: Option<&Plan>, new: Option<&Plan>, now: &mut Option<Plan>) {
    let outline = |plan: &Plan| {
        let goals = plan.goals.iter().map(|goal| Goal { count: 0, ..*goal }).collect();
        Plan { goals, from: GradeId(0), ..plan.clone() }
    };
    if now.as_ref().map(outline) != old.map(outline) {
        return;
    }
    let edited = std::mem::replace(now, new.cloned());
    let (Some(old), Some(edited), Some(now)) = (old, edited, now) else { return };
    if edited.from != old.from {
        now.from = edited.from;
    }
    for (was, typed) in old.goals.iter().zip(edited.goals).filter(|(was, typed)| *was != typed) {
        now.goals.iter_mut().filter(|goal| *goal == was).take(1).for_each(|goal| *goal = typed);
    }
}

pub fn replay_character(old: &Character, new: &Character, now: &mut Character, edited: Edited) {
    follow(&old.name, &new.name, &mut now.name);
    follow(&old.level, &new.level, &mut now.level);
    follow(&old.elsewhere, &new.elsewhere, &mut now.elsewhere);
    follow(&old.worn, &new.worn, &mut now.worn);
    follow(&old.estimated, &new.estimated, &mut now.estimated);
    if old.diary != new.diary {
        now.diary = now.diary.without(&old.diary.without(&new.diary));
        new.diary.without(&old.diary).lines().iter().for_each(|line| now.diary.put(line.clone()));
    }
    replay_plan(old.plan.as_ref(), new.plan.as_ref(), &mut now.plan);
    for (habit, _) in old.habits.iter().chain(new.habits.iter()) {
        if now.habits.own(habit) == old.habits.own(habit) {
            now.habits.set(habit, new.habits.own(habit));
        }
    }
    let touched: Bag = old.bag.iter().chain(new.bag.iter()).collect();
    for item in touched.items() {
        let (was, is) = (old.bag.count(item), now.bag.count(item));
        if is == was || edited == Edited::Shifts {
            now.bag.set(item, (is + new.bag.count(item)).saturating_sub(was).min(limits::STOCK));
        }
    }
}

/// The two rosters without what they agree on, which is all that [`replay`] needs of them.
pub fn difference(before: &Roster, after: &Roster) -> [Roster; 2] {
    [(before, after), (after, before)].map(|(own, other)| {
        let trimmed = |character: &Character| match other.find(character.id) {
            Some(twin) => unlike(character, twin),
            None => character.clone(),
        };
        Roster::new(own.characters().iter().map(trimmed).collect())
    })
}

fn unlike(own: &Character, other: &Character) -> Character {
    fn kept<T: Clone + Default + PartialEq>(own: &T, other: &T) -> T {
        if own == other { T::default() } else { own.clone() }
    }
    let mut habits = own.habits.clone();
    for (habit, _) in other.habits.iter().filter(|(habit, value)| own.habits.own(*habit) == Some(*value)) {
        habits.set(habit, None);
    }
    Character {
        id: own.id,
        name: kept(&own.name, &other.name),
        level: kept(&own.level, &other.level),
        bag: own.bag.iter().filter(|(item, count)| other.bag.count(*item) != *count).collect(),
        plan: kept(&own.plan, &other.plan),
        habits,
        worn: kept(&own.worn, &other.worn),
        estimated: kept(&own.estimated, &other.estimated),
        diary: own.diary.without(&other.diary),
        elsewhere: kept(&own.elsewhere, &other.elsewhere),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{BaseId, Item};

    fn character(id: u32, counts: &[u64]) -> Character {
        let bag = counts.iter().zip(0..).map(|(count, base)| (Item::new(BaseId(base), None), *count)).collect();
        Character { id, bag, ..Character::default() }
    }

    fn replay(before: &Roster, after: &Roster, current: &Roster) -> Roster {
        super::replay(before, after, current, Edited::Stays)
    }

    fn roster(characters: &[(u32, &[u64])]) -> Roster {
        Roster::new(characters.iter().map(|(id, counts)| character(*id, counts)).collect())
    }

    #[test]
    fn undoing_a_clear_keeps_what_was_typed_since() {
        let (full, cleared, typed) = (roster(&[(1, &[5, 6])]), roster(&[(1, &[])]), roster(&[(1, &[0, 9, 2])]));
        assert_eq!(replay(&cleared, &full, &typed), roster(&[(1, &[5, 9, 2])]));
    }

    #[test]
    fn undoing_a_step_refunds_on_top_of_what_was_typed_since() {
        let (before, after, typed) = (roster(&[(1, &[50, 0])]), roster(&[(1, &[30, 10])]), roster(&[(1, &[35, 4])]));
        assert_eq!(super::replay(&after, &before, &typed, Edited::Shifts), roster(&[(1, &[55, 0])]));
    }

    #[test]
    fn undoing_a_delete_puts_the_character_back_in_its_place() {
        let (both, one) = (roster(&[(1, &[5]), (2, &[6])]), roster(&[(2, &[6])]));
        assert_eq!(replay(&one, &both, &roster(&[(2, &[7])])), roster(&[(1, &[5]), (2, &[7])]));
    }

    #[test]
    fn undoing_the_delete_of_the_last_character_drops_the_blank_one_that_replaced_it() {
        for id in [0, 7] {
            let only = roster(&[(id, &[5])]);
            assert_eq!(replay(&Roster::default(), &only, &Roster::default()), only);
        }
    }

    #[test]
    fn a_character_edited_since_is_not_removed() {
        let (both, one) = (roster(&[(1, &[5]), (2, &[6])]), roster(&[(1, &[5])]));
        assert_eq!(replay(&both, &one, &both), one);
        let edited = roster(&[(1, &[5]), (2, &[8])]);
        assert_eq!(replay(&both, &one, &edited), edited);
    }
}

//! Combining versions of a roster without losing anyone's edits.

use crate::model::{Bag, Character, Roster, limits};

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
    let is_removed = |now: &Character| after.find(now.id).is_none() && before.find(now.id) == Some(now);
    let mut characters: Vec<Character> = current.characters().iter().filter(|now| !is_removed(now)).cloned().collect();
    for (position, new) in after.characters().iter().enumerate() {
        let old = before.find(new.id);
        match characters.iter_mut().find(|now| now.id == new.id) {
            Some(now) => replay_character(old.unwrap_or(&Character::default()), new, now, edited),
            None if old != Some(new) => characters.insert(position.min(characters.len()), new.clone()),
            None => {}
        }
    }
    Roster::new(characters)
}

fn replay_character(old: &Character, new: &Character, now: &mut Character, edited: Edited) {
    fn follow<T: Clone + PartialEq>(old: &T, new: &T, now: &mut T) {
        if now == old {
            now.clone_from(new);
        }
    }
    follow(&old.name, &new.name, &mut now.name);
    follow(&old.level, &new.level, &mut now.level);
    follow(&old.elsewhere, &new.elsewhere, &mut now.elsewhere);
    follow(&old.plan, &new.plan, &mut now.plan);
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

/// Adds each newcomer that the roster does not hold already, and returns the id of the first.
/// Nobody is overwritten: only a character that was never touched gives way.
pub fn adopt(roster: &mut Roster, newcomers: &Roster) -> u32 {
    if matches!(roster.characters(), [only] if *only == Character { id: only.id, ..Character::default() }) {
        roster.clone_from(newcomers);
    }
    let mut place = |newcomer: &Character| {
        let twin = roster.characters().iter().find(|held| **held == Character { id: held.id, ..newcomer.clone() });
        twin.map(|twin| twin.id).unwrap_or_else(|| roster.add(newcomer.clone()))
    };
    let ids: Vec<u32> = newcomers.characters().iter().map(&mut place).collect();
    ids[0]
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

    #[test]
    fn adopting_skips_twins_and_never_overwrites() {
        let mut mine = roster(&[(0, &[5]), (1, &[6])]);
        assert_eq!(adopt(&mut mine, &roster(&[(0, &[9]), (4, &[6])])), 2);
        assert_eq!(mine, roster(&[(0, &[5]), (1, &[6]), (2, &[9])]));

        let mut untouched = Roster::default();
        adopt(&mut untouched, &mine);
        assert_eq!(untouched, mine);
    }
}

//! An evening's results, as a player enters them. Nothing is saved until they are done.

use super::history::{ChangeKind, Label};
use super::revision::Revision;
use crate::api::typed::diary;
use crate::api::typed::farm::Harvest;
use crate::api::typed::odds::pity_length;
use crate::model::{Character, Diary, Gain, Habit, Item, Plan, Play, Recipe, Ruleset, Stint, Via, limits};

/// The gains that the diary keeps of one day, besides keys and pieces. More would not fit a year.
const GAINS_KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    harvest: Harvest,
    before: Character,
    pub character: Character,
    pub has_done_plan: bool,
    /// What has come so far, of each item that was typed or estimated.
    gains: Vec<Gain>,
    /// The counters that the day's plan has moved and the player has not, as they were before.
    counters: Vec<(Via, u64)>,
}

impl Log {
    pub fn new(character: &Character, harvest: Harvest) -> Self {
        Self {
            harvest,
            before: character.clone(),
            character: character.clone(),
            has_done_plan: false,
            gains: Vec::new(),
            counters: Vec::new(),
        }
    }

    pub fn gained(&self, item: Item) -> i64 {
        self.gains.iter().find(|gain| gain.item == item).map_or(0, |gain| gain.got)
    }

    /// What this log has added to it on a guess.
    pub fn estimate_of(&self, item: Item) -> i64 {
        self.gains.iter().find(|gain| gain.item == item && gain.is_estimate).map_or(0, |gain| gain.got)
    }

    /// A count that the player has read in the game.
    pub fn count(&mut self, item: Item, count: u64) {
        self.add(item, count as i64 - self.character.bag.count(item) as i64, false);
    }

    /// Leaves the count as it was before the log.
    pub fn leave_out(&mut self, item: Item) {
        self.add(item, -self.gained(item), self.before.estimated.contains(&item));
        self.gains.retain(|gain| gain.item != item);
    }

    fn add(&mut self, item: Item, change: i64, is_estimate: bool) {
        let held = self.character.bag.count(item);
        let count = held.saturating_add_signed(change).min(limits::STOCK);
        self.character.bag.set(item, count);
        self.character.estimated.retain(|estimated| *estimated != item);
        self.character.estimated.extend(is_estimate.then_some(item));
        let (got, expected) =
            (self.gained(item) + count as i64 - held as i64, self.harvest.change_of(item).max(0) as u64);
        self.gains.retain(|gain| gain.item != item);
        self.gains.push(Gain { item, got, expected, is_estimate });
    }

    /// Says that the day's plan was done, or takes that back. What was typed stays as it is.
    pub fn toggle_plan(&mut self, rules: &Ruleset) {
        self.has_done_plan = !self.has_done_plan;
        if self.has_done_plan {
            for (item, change) in self.harvest.changes.clone() {
                if self.gains.iter().all(|gain| gain.item != item) {
                    self.add(item, change, true);
                }
            }
            for (via, tries) in self.harvest.tries.clone() {
                let counted = self.character.habits.counted_toward_pity(via);
                self.count_toward_pity(rules, via, tries);
                self.counters.push((via, counted));
            }
        } else {
            self.gains.clone().into_iter().filter(|gain| gain.is_estimate).for_each(|gain| self.leave_out(gain.item));
            std::mem::take(&mut self.counters).into_iter().rev().for_each(|(via, counted)| self.set_pity(via, counted));
        }
    }

    /// The count starts again where it reaches the sure prize.
    pub fn count_toward_pity(&mut self, rules: &Ruleset, via: Via, tries: u64) {
        if let Some(length) = pity_length(rules, via) {
            self.set_pity(via, (self.character.habits.counted_toward_pity(via) + tries) % length);
        }
    }

    pub fn set_pity(&mut self, via: Via, tries: u64) {
        self.counters.retain(|(moved, _)| *moved != via);
        self.character.habits.set(Habit::Pity(via), (tries > 0).then_some(tries * Habit::ONE));
    }

    /// The next attempt, unprotected, on each owned piece that is part of the way to a goal.
    pub fn attempts(&self, rules: &Ruleset, plan: &Plan) -> Vec<Recipe> {
        let attempt = |piece: Item| {
            let is_ahead = |goal: Item| Item { refinement: goal.refinement, ..piece }.meets(goal) && !piece.meets(goal);
            plan.goals.iter().find(|goal| is_ahead(goal.item))?;
            rules.refining_attempt(Item { refinement: piece.refinement + 1, ..piece }, false)
        };
        self.character.bag.items().filter_map(attempt).collect()
    }

    /// The game has taken the fee, so a bag that is behind pays what it has.
    pub fn refine(&mut self, attempt: &Recipe, has_risen: bool) {
        let (Character { bag, worn, .. }, piece) = (&mut self.character, attempt.cost.inputs[0].0);
        attempt.cost.inputs.iter().for_each(|&(item, count)| _ = bag.take(item, count));
        attempt.spent_on_failure.into_iter().filter(|_| !has_risen).for_each(|ward| _ = bag.take(ward, 1));
        let result = attempt.outputs.get(usize::from(!has_risen)).map(|output| output.item);
        result.into_iter().for_each(|result| bag.set(result, (bag.count(result) + 1).min(limits::STOCK)));
        if bag.count(piece) == 0 {
            *worn = worn.iter().filter_map(|worn| if *worn == piece { result } else { Some(*worn) }).collect();
        }
    }

    /// With the day in the diary, unless only counters and refining were logged.
    pub fn finished(&self, rules: &Ruleset, today: u32) -> Revision {
        let mut after = self.character.clone();
        if self.has_done_plan || !self.gains.is_empty() {
            let earlier = diary::plays(rules, &after.diary).pop().filter(|(day, _)| *day == today);
            after.diary.write(
                today,
                Diary::PLAY,
                &diary::write_play(rules, &self.play(rules, earlier.map(|(_, play)| play))),
            );
        }
        Revision { label: Label::of(ChangeKind::Log), before: self.before.clone(), after }
    }

    /// A second log on one day corrects the first, unless it says that the plan was done again.
    fn play(&self, rules: &Ruleset, earlier: Option<Play>) -> Play {
        let is_new_stint = earlier.is_none() || self.has_done_plan;
        let mut play = earlier.unwrap_or_default();
        for &(via, tries) in self.harvest.tries.iter().filter(|_| is_new_stint) {
            let Via::Source(source) = via else { continue };
            let seconds = self.character.habits.value(rules, Habit::Seconds(source)).unwrap_or(0.0);
            match play.stints.iter_mut().find(|stint| stint.source == source) {
                Some(stint) => stint.tries = stint.tries.saturating_add(tries),
                None => play.stints.push(Stint { source, tries, length: (seconds * Habit::ONE as f64).round() as u64 }),
            }
        }
        let (rare, bulk): (Vec<Item>, Vec<Item>) =
            self.harvest.wanted.iter().partition(|item| Harvest::is_rare(rules, **item));
        let gains_of =
            |items: Vec<Item>| items.into_iter().filter_map(|item| self.gains.iter().find(|gain| gain.item == item));
        for gain in gains_of(rare).filter(|gain| gain.got > 0).chain(gains_of(bulk).take(GAINS_KEPT)) {
            match play.gains.iter_mut().find(|known| known.item == gain.item) {
                Some(known) => {
                    let expected = known.expected.saturating_add(if is_new_stint { gain.expected } else { 0 });
                    *known = Gain { got: known.got.saturating_add(gain.got), expected, ..*gain };
                }
                None => play.gains.push(*gain),
            }
        }
        play
    }
}

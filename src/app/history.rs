//! Undo and redo. Each change belongs to one character, and only that one can take it back.

use serde::{Deserialize, Serialize};

use crate::api::typed::roster::{Edited, difference, replay};
use crate::api::typed::{item_id, json, save};
use crate::i18n::Names;
use crate::model::{Roster, Ruleset};

/// For each character, and for all of them together.
const DEPTH: usize = 100;
const MOST_KEPT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChangeKind {
    Step,
    AddPiece,
    Raise,
    Claim,
    Import,
    Clear,
    Log,
    EditGear,
    Equip,
    EditPlan,
    EditOptions,
    RemoveGoal,
    FollowAdvice,
    ResetHabits,
    Restore,
    Keep,
    Delete,
}

/// What was done, in a form that any language can word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub kind: ChangeKind,
    /// An item's id or a character's name, where the change is about one.
    pub subject: String,
    pub count: u64,
}

impl Label {
    pub fn of(kind: ChangeKind) -> Self {
        Self { kind, subject: String::new(), count: 1 }
    }

    /// The item that it is about, with its count.
    pub fn counted(&self, names: Names) -> String {
        let item = item_id::find(names.rules, &self.subject);
        item.map_or_else(|| self.subject.clone(), |item| names.counted(item, self.count))
    }

    pub fn text(&self, names: Names) -> String {
        let lang = names.lang;
        match self.kind {
            ChangeKind::Step => lang.did_step(&self.counted(names)),
            ChangeKind::AddPiece => lang.added(&self.counted(names)),
            ChangeKind::RemoveGoal => lang.did_remove_goal(&self.counted(names)),
            ChangeKind::Equip => lang.did_equip(&self.counted(names)),
            ChangeKind::Log => lang.did_log().to_owned(),
            ChangeKind::EditGear => lang.did_edit_gear().to_owned(),
            ChangeKind::Keep => lang.did_keep(&self.subject),
            ChangeKind::Delete => lang.did_delete(&self.subject),
            ChangeKind::Raise => lang.did_raise().to_owned(),
            ChangeKind::Claim => lang.did_claim().to_owned(),
            ChangeKind::Import => lang.did_import().to_owned(),
            ChangeKind::Clear => lang.did_clear().to_owned(),
            ChangeKind::EditPlan => lang.did_edit_goals().to_owned(),
            ChangeKind::EditOptions => lang.did_edit_options().to_owned(),
            ChangeKind::FollowAdvice => lang.did_follow_advice().to_owned(),
            ChangeKind::ResetHabits => lang.did_reset_habits().to_owned(),
            ChangeKind::Restore => lang.did_restore().to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedChange {
    pub label: Label,
    pub character: u32,
    /// By the clock.
    pub at: u64,
    is_undone: bool,
    /// Saves of just what differed, so that they go by ids and stay small.
    before: String,
    after: String,
}

impl RecordedChange {
    pub fn new(rules: &Ruleset, label: Label, character: u32, at: u64, [before, after]: [&Roster; 2]) -> Self {
        let [before, after] = difference(before, after).map(|roster| save::write(rules, &roster));
        Self { label, character, at, is_undone: false, before, after }
    }

    /// Undoes it, or redoes it if it is undone. Nothing if it can't be read.
    pub fn reverse(&mut self, rules: &Ruleset, current: &Roster) -> Option<Roster> {
        let (before, after) = (save::read(rules, &self.before).ok()?, save::read(rules, &self.after).ok()?);
        let is_relative = matches!(
            self.label.kind,
            ChangeKind::Step
                | ChangeKind::AddPiece
                | ChangeKind::Raise
                | ChangeKind::Claim
                | ChangeKind::Log
                | ChangeKind::EditGear
        );
        let edited = if is_relative { Edited::Shifts } else { Edited::Stays };
        let (from, to) = if self.is_undone { (before, after) } else { (after, before) };
        self.is_undone = !self.is_undone;
        Some(replay(&from, &to, current, edited))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

/// In the order in which they were last done or undone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History(Vec<RecordedChange>);

impl History {
    /// One that can't be read, as a later release's may not, counts as empty.
    pub fn read(text: &str) -> Self {
        Self(serde_json::from_str(text).unwrap_or_default())
    }

    pub fn written(&self) -> String {
        json::write(&self.0)
    }

    /// A new change ends the chance to redo.
    pub fn record(&mut self, change: RecordedChange) {
        self.0.retain(|earlier| !earlier.is_undone || earlier.character != change.character);
        self.push(change);
    }

    pub fn push(&mut self, change: RecordedChange) {
        let own = Vec::from_iter((0..self.0.len()).filter(|position| self.0[*position].character == change.character));
        if own.len() >= DEPTH {
            self.0.remove(own[0]);
        }
        self.0.push(change);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    /// What would be undone, or redone.
    pub fn last(&self, character: u32, direction: Direction) -> Option<&RecordedChange> {
        self.position(character, direction).map(|position| &self.0[position])
    }

    pub fn take_last(&mut self, character: u32, direction: Direction) -> Option<RecordedChange> {
        self.position(character, direction).map(|position| self.0.remove(position))
    }

    fn position(&self, character: u32, direction: Direction) -> Option<usize> {
        let is_undone = direction == Direction::Redo;
        self.0.iter().rposition(|change| change.character == character && change.is_undone == is_undone)
    }

    /// Oldest first.
    pub fn steps_since(&self, character: u32, since: u64) -> impl Iterator<Item = &Label> {
        let stands =
            move |change: &&RecordedChange| change.character == character && !change.is_undone && change.at >= since;
        self.0.iter().filter(stands).map(|change| &change.label).filter(|label| label.kind == ChangeKind::Step)
    }
}

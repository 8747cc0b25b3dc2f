//! A roster as JSON: what the browser stores, and what a backup file holds.

use serde::{Deserialize, Serialize};

use super::entries::Entries;
use super::{goals, habit_id, item_id};
use crate::model::{Bag, Character, Habits, Luck, Plan, Roster, Ruleset, limits};

/// Raise it for any change that an older release would lose data by ignoring.
const FORMAT: u64 = 2;
/// What a save with no habits is written as, so that a tab of an older release can still read it.
const FORMAT_WITHOUT_HABITS: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Newer,
    OtherRuleset,
    Unreadable,
}

#[derive(Deserialize)]
struct Versioned {
    format: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    format: u64,
    ruleset: String,
    characters: Vec<SavedCharacter>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedCharacter {
    id: u32,
    name: String,
    level: Option<u32>,
    bag: Entries<u64>,
    plan: Option<SavedPlan>,
    /// In hundredths.
    #[serde(skip_serializing_if = "Option::is_none")]
    habits: Option<Entries<u64>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPlan {
    goals: String,
    from: Option<String>,
    trade_in: bool,
    luck: Option<String>,
}

pub fn write(rules: &Ruleset, roster: &Roster) -> String {
    let catalogue = &rules.catalogue;
    let saved = |character: &Character| SavedCharacter {
        id: character.id,
        name: character.name.clone(),
        level: character.level,
        bag: item_id::write_bag(catalogue, &character.bag),
        plan: character.plan.as_ref().map(|plan| SavedPlan {
            goals: goals::write(catalogue, &plan.goals),
            from: catalogue.grades.get(usize::from(plan.from.0)).map(|grade| grade.id.clone()),
            trade_in: plan.trade_in,
            luck: (plan.luck != Luck::default()).then(|| plan.luck.id().to_owned()),
        }),
        habits: (!character.habits.is_empty()).then(|| {
            Entries(character.habits.iter().map(|(habit, value)| (habit_id::write(rules, habit), value)).collect())
        }),
    };
    let characters: Vec<SavedCharacter> = roster.characters().iter().map(saved).collect();
    let format = if characters.iter().any(|saved| saved.habits.is_some()) { FORMAT } else { FORMAT_WITHOUT_HABITS };
    super::json::write(&SaveFile { format, ruleset: rules.id.clone(), characters })
}

/// Whether the text claims to be a save of any version, and not a plain bag.
pub fn is_save(json: &str) -> bool {
    serde_json::from_str::<Versioned>(json).is_ok()
}

/// Reads all of a save or none of it: writing back part of one would lose the rest.
pub fn read(rules: &Ruleset, json: &str) -> Result<Roster, SaveError> {
    match serde_json::from_str(json) {
        Ok(Versioned { format: 1..=FORMAT }) => {}
        Ok(Versioned { format }) if format > FORMAT => return Err(SaveError::Newer),
        _ => return Err(SaveError::Unreadable),
    }
    let file: SaveFile = serde_json::from_str(json).map_err(|_| SaveError::Unreadable)?;
    if file.ruleset != rules.id {
        return Err(SaveError::OtherRuleset);
    }
    let mut characters: Vec<Character> = Vec::new();
    for saved in file.characters {
        let is_new = characters.iter().all(|earlier| earlier.id != saved.id);
        characters.push(character(rules, saved).filter(|_| is_new).ok_or(SaveError::Unreadable)?);
    }
    Ok(Roster::new(characters))
}

fn character(rules: &Ruleset, saved: SavedCharacter) -> Option<Character> {
    let mut bag = Bag::default();
    for (id, count) in saved.bag.iter() {
        let item = item_id::find(rules, id)?;
        bag.add(item, *count).ok().filter(|()| bag.count(item) <= limits::STOCK)?;
    }
    let plan = match saved.plan {
        None => None,
        Some(saved) => {
            let mut plan = Plan::new(goals::parse(rules, &saved.goals).ok()?);
            if let Some(from) = saved.from {
                plan.from = rules.catalogue.find_grade(&from)?;
            }
            if let Some(luck) = saved.luck {
                plan.luck = item_id::parse_luck(&luck).ok()?;
            }
            Some(Plan { trade_in: saved.trade_in, ..plan })
        }
    };
    let mut habits = Habits::default();
    for (id, value) in saved.habits.iter().flat_map(Entries::iter) {
        let habit = habit_id::find(rules, id).filter(|habit| (habit.range().0..=habit.range().1).contains(value))?;
        habits.set(habit, Some(*value));
    }
    Some(Character { id: saved.id, name: saved.name, level: saved.level, bag, plan, habits })
}

//! A roster as JSON: what the browser stores, and what a backup file holds.

use serde::{Deserialize, Serialize};

use super::entries::Entries;
use super::{choices, count, goals, habit_id, item_id};
use crate::model::{Bag, Character, Diary, Elsewhere, Goal, Habits, Item, Luck, Plan, Roster, Ruleset, limits};

/// Raise it for any change that an older release would lose data by ignoring. A save is written in the
/// lowest format that holds it, so that a tab of an older release can still read it.
const FORMAT: u64 = 4;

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    worn: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    estimated: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    diary: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPlan {
    goals: String,
    from: Option<String>,
    trade_in: bool,
    luck: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ward: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recipes: Option<Entries<Option<String>>>,
}

impl SavedCharacter {
    fn lowest_format(&self) -> u64 {
        match &self.plan {
            _ if !(self.worn.is_empty() && self.estimated.is_empty() && self.diary.is_empty()) => 4,
            Some(plan) if plan.ward.is_some() || plan.recipes.is_some() => 3,
            _ if self.habits.is_some() => 2,
            _ => 1,
        }
    }
}

pub fn write(rules: &Ruleset, roster: &Roster) -> String {
    let catalogue = &rules.catalogue;
    let ids = |items: &[Item]| items.iter().map(|item| item_id::write(catalogue, *item)).collect();
    let saved = |character: &Character| SavedCharacter {
        id: character.id,
        name: character.name.clone(),
        level: character.level,
        bag: Entries([item_id::write_bag(catalogue, &character.bag).0, character.elsewhere.bag.clone()].concat()),
        plan: character.plan.as_ref().map(|plan| SavedPlan {
            goals: all_goals(rules, plan, &character.elsewhere),
            from: catalogue.grades.get(usize::from(plan.from.0)).map(|grade| grade.id.clone()),
            trade_in: plan.trade_in,
            luck: (plan.luck != Luck::default()).then(|| plan.luck.id().to_owned()),
            ward: plan.ward.then_some(true),
            recipes: Some(all_recipes(rules, plan, &character.elsewhere)).filter(|recipes| !recipes.is_empty()),
        }),
        habits: Some(all_habits(rules, character)).filter(|habits| !habits.is_empty()),
        worn: ids(&character.worn),
        estimated: ids(&character.estimated),
        diary: character.diary.lines().to_vec(),
    };
    let characters: Vec<SavedCharacter> = roster.characters().iter().map(saved).collect();
    let format = characters.iter().map(SavedCharacter::lowest_format).fold(1, u64::max);
    super::json::write(&SaveFile { format, ruleset: rules.game.clone(), characters })
}

fn all_goals(rules: &Ruleset, plan: &Plan, elsewhere: &Elsewhere) -> String {
    let mut lines: Vec<String> = plan.goals.iter().map(|goal| goals::write(&rules.catalogue, &[*goal])).collect();
    for (place, id, count) in &elsewhere.goals {
        lines.insert(lines.len().min(*place), format!("{id}:{count}"));
    }
    lines.join(",")
}

/// A choice made under these rules replaces one that only other rules could follow.
fn all_recipes(rules: &Ruleset, plan: &Plan, elsewhere: &Elsewhere) -> Entries<Option<String>> {
    let mut recipes = Entries(choices::write(rules, &plan.choices));
    for (item, recipe) in &elsewhere.recipes {
        if recipes.get(item).is_none() {
            recipes.0.push((item.clone(), recipe.clone()));
        }
    }
    recipes
}

fn all_habits(rules: &Ruleset, character: &Character) -> Entries<u64> {
    let own = character.habits.iter().map(|(habit, value)| (habit_id::write(rules, habit), value));
    Entries(own.chain(character.elsewhere.habits.iter().cloned()).collect())
}

/// Whether the text claims to be a save of any version, and not a plain bag.
pub fn is_save(json: &str) -> bool {
    serde_json::from_str::<Versioned>(json).is_ok()
}

/// Reads all of a save or none of it: writing back part of one would lose the rest. Ids that the
/// rules lack are kept as they are.
pub fn read(rules: &Ruleset, json: &str) -> Result<Roster, SaveError> {
    match serde_json::from_str(json) {
        Ok(Versioned { format: 1..=FORMAT }) => {}
        Ok(Versioned { format }) if format > FORMAT => return Err(SaveError::Newer),
        _ => return Err(SaveError::Unreadable),
    }
    let file: SaveFile = serde_json::from_str(json).map_err(|_| SaveError::Unreadable)?;
    if file.ruleset != rules.game {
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
    let (mut bag, mut elsewhere) = (Bag::default(), Elsewhere::default());
    for (id, count) in saved.bag.iter() {
        let Some(item) = item_id::find(rules, id) else {
            elsewhere.bag.push((id.to_owned(), count::within(*count, limits::STOCK).ok()?));
            continue;
        };
        bag.add(item, *count).ok().filter(|()| bag.count(item) <= limits::STOCK)?;
    }
    let plan = match saved.plan {
        None => None,
        Some(saved) => Some(plan(rules, saved, &mut elsewhere)?),
    };
    let mut habits = Habits::default();
    for (id, value) in saved.habits.iter().flat_map(Entries::iter) {
        match habit_id::find(rules, id) {
            Some(habit) if (habit.range().0..=habit.range().1).contains(value) => habits.set(habit, Some(*value)),
            Some(_) => return None,
            None => elsewhere.habits.push((id.to_owned(), *value)),
        }
    }
    // These only mark what is in the bag, so nothing is lost with an id that the rules lack.
    let [worn, estimated] =
        [saved.worn, saved.estimated].map(|ids| ids.iter().filter_map(|id| item_id::find(rules, id)).collect());
    let mut diary = Diary::default();
    saved.diary.into_iter().for_each(|line| diary.put(line));
    Some(Character {
        id: saved.id,
        name: saved.name,
        level: saved.level,
        bag,
        plan,
        habits,
        worn,
        estimated,
        diary,
        elsewhere,
    })
}

fn plan(rules: &Ruleset, saved: SavedPlan, elsewhere: &mut Elsewhere) -> Option<Plan> {
    let mut plan = Plan { trade_in: saved.trade_in, ward: saved.ward == Some(true), ..Plan::reusing(Vec::new()) };
    for (place, line) in saved.goals.split(',').filter(|line| !line.is_empty()).enumerate() {
        let (id, count) = line.split_once(':').unwrap_or((line, "1"));
        let count = count::parse(count, limits::GOAL).ok()?;
        match item_id::find(rules, id) {
            Some(item) => plan.goals.push(Goal { item, count }),
            None => elsewhere.goals.push((place, id.to_owned(), count)),
        }
    }
    // A grade that has been renamed is only a way of looking at the totals, so nothing is lost with it.
    if let Some(grade) = saved.from.and_then(|id| rules.catalogue.find_grade(&id)) {
        plan.from = grade;
    }
    if let Some(luck) = saved.luck {
        plan.luck = item_id::parse_luck(&luck).ok()?;
    }
    for (id, recipe) in saved.recipes.unwrap_or_default().0 {
        let item = item_id::find(rules, &id).filter(|item| plan.choices.get(*item).is_none());
        let position = |item: Item| recipe.as_deref().map(|recipe| choices::position(rules, item, recipe)).transpose();
        match item.map(|item| (item, position(item))) {
            Some((item, Ok(position))) => plan.choices.add(item, position),
            _ => elsewhere.recipes.push((id, recipe)),
        }
    }
    Some(plan)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::ruleset::Choice;

    #[test]
    fn a_save_keeps_what_only_another_edition_knows() {
        let [older, newer] = ["tempest", "tempest-2026-11"].map(|id| Choice::named(id).rules().unwrap());
        let plan = r#"{"goals": "shipwreck-key:2,katana.blue:1", "from": "grey", "trade_in": false}"#;
        let character =
            format!(r#"{{"id": 1, "name": "Ana", "bag": {{"copper": 5, "wood.green": 40}}, "plan": {plan}}}"#);
        let saved = format!(r#"{{"format": 1, "ruleset": "tempest", "characters": [{character}]}}"#);
        let under_older = read(&older, &saved).unwrap();
        assert_eq!(under_older.characters()[0].elsewhere.bag, [("wood.green".to_owned(), 40)]);
        let reopened = read(&newer, &write(&older, &under_older)).unwrap();
        assert_eq!(write(&newer, &reopened), write(&newer, &read(&newer, &saved).unwrap()));
        assert_eq!(reopened.characters()[0].plan.as_ref().unwrap().goals.len(), 2);
    }
}

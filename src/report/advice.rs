//! What would give a plan a source, where its time goes, and what it leaves.

use serde::{Deserialize, Serialize};

use crate::engine::farm::{Change, Farm, FarmError, Lack, Question, Routine, SECONDS_PER_HOUR};
use crate::format::entries::Entries;
use crate::format::{habit_id, item_id};
use crate::i18n::{Names, REMEDIES_SHOWN};
use crate::model::{Character, Habit, Item, Plan, Recipe, Via, capitalised, lowercase};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub title: String,
    pub hint: String,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The id of the item that the line is about, if any.
    pub item: String,
    pub label: String,
    pub figure: String,
    pub detail: String,
    /// The length of its bar.
    pub percent: Option<u64>,
    /// The habits that would follow its advice, by id.
    pub habits: Entries<u64>,
}

impl Section {
    pub fn new(title: &str, hint: &str, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { title: title.to_owned(), hint: hint.to_owned(), lines: lines.into_iter().collect() }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn blocks(&self) -> Vec<super::Block> {
        use super::{Block, Cell, Table};

        let row = |line: &Line| [&line.label, &line.figure, &line.detail].map(|text| Cell::Text(text.clone())).into();
        let headings = vec![self.title.clone(), String::new(), String::new()];
        let table = Block::Table(Table { headings, rows: self.lines.iter().map(row).collect() });
        let hint = (!self.hint.is_empty()).then(|| Block::Lines(vec![self.hint.clone()]));
        [table].into_iter().chain(hint).filter(|_| !self.lines.is_empty()).collect()
    }
}

impl Line {
    pub fn about(names: Names, item: Item, figure: String) -> Self {
        Self { item: item_id::write(&names.rules.catalogue, item), label: names.item(item), figure, ..Self::default() }
    }
}

/// Reads the plan of all the goals at once. Nothing if there is none, and the plan's own answer then says why.
pub fn with_farm<T>(names: Names, plan: &Plan, character: &Character, read: impl Fn(&Farm) -> T) -> Option<T> {
    let rules = names.rules;
    let solved = |level: Option<u32>| {
        let routine = &Routine::new(rules, &character.habits, level);
        Question { rules, plan, bag: &character.bag, routine }.solve().map(|farm| read(&farm))
    };
    match solved(character.level) {
        Err(FarmError::Level(needed, _)) => solved(Some(needed)).ok(),
        read => read.ok(),
    }
}

fn percent(part: f64, whole: f64) -> Option<u64> {
    (whole > 0.0).then(|| (part / whole * 100.0).ceil() as u64)
}

/// A level is reached in the game, so advice that needs one has no switch.
pub fn line(names: Names, changes: &[Change]) -> Line {
    let habit = |change: &Change| match *change {
        Change::Hours(hours) => Some((Habit::HoursPerDay, (hours * Habit::ONE as f64).round() as u64)),
        Change::Source(source) => Some((Habit::Uses(source), Habit::ONE)),
        Change::Gamble => Some((Habit::Gamble, Habit::ONE)),
        Change::Level(_) => None,
    };
    let habits: Vec<(Habit, u64)> = changes.iter().map(habit).collect::<Option<_>>().unwrap_or_default();
    Line {
        label: capitalised(&names.with_labels(|labels| names.lang.changes(changes, labels))),
        habits: Entries(
            habits.into_iter().map(|(habit, value)| (habit_id::write(names.rules, habit), value)).collect(),
        ),
        ..Line::default()
    }
}

pub fn remedies(names: Names, lacks: &[Lack]) -> Section {
    let (lang, mut lines) = (names.lang, Vec::<(Line, Vec<Item>)>::new());
    for lack in lacks {
        let income =
            lack.remedies.is_empty().then(|| Line { label: capitalised(lang.last_resort(lack)), ..Line::default() });
        for line in lack.remedies.iter().take(REMEDIES_SHOWN).map(|changes| line(names, changes)).chain(income) {
            match lines.iter_mut().find(|(known, _)| *known == line) {
                Some((_, items)) => items.push(lack.item),
                None => lines.push((line, vec![lack.item])),
            }
        }
    }
    Section::new(
        lang.remedies_title(),
        "",
        lines.into_iter().map(|(line, items)| Line { detail: lang.gives(&names.items(items)), ..line }),
    )
}

pub fn schedule(names: Names, farm: &Farm) -> Section {
    let (lang, routine) = (names.lang, farm.question.routine);
    let Some(schedule) = &farm.schedule else { return Section::default() };
    let line = |(via, tries): (Via, f64)| {
        let whole = (tries * (1.0 - 1e-6)).ceil();
        let practice = if let Via::Source(source) = via { Some(routine.sources[source]) } else { None };
        let hours = practice.map_or(0.0, |practice| practice.seconds * tries / SECONDS_PER_HOUR);
        let facts = [
            (hours > 0.0).then(|| lang.play_time(hours)),
            practice.and_then(|practice| practice.cap).map(|cap| {
                lang.a_day_at_most(
                    &lang.decimal(routine.caps[cap] / practice.map_or(1.0, |practice| practice.cap_use), 2),
                )
            }),
            names.spent_on(via, whole as u64),
        ];
        Line {
            label: names.route(via),
            figure: format!("{} {}", lang.number(whole as u64), names.try_name(via, whole as u64)),
            detail: facts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            percent: percent(hours, schedule.hours).filter(|_| hours > 0.0),
            ..Line::default()
        }
    };
    let other_recipe = |(recipe, runs): (&Recipe, f64)| Line {
        label: recipe.name.as_ref().map_or_else(|| names.item(recipe.makes()), |name| lang.noun(name).to_owned()),
        figure: format!("× {}", lang.estimate(runs.ceil())),
        ..Line::default()
    };
    let hint = (schedule.days > 0.0).then(|| {
        let (days, hours) = (lang.days(schedule.days), lang.play_time(schedule.hours));
        let time = if schedule.hours == 0.0 {
            days
        } else if schedule.days < 1.0 {
            hours
        } else {
            lang.days_and_play(&days, &hours)
        };
        lang.schedule_hint(&time)
    });
    Section::new(
        lang.schedule_title(),
        &hint.unwrap_or_default(),
        farm.tries().into_iter().map(line).chain(farm.other_recipes().map(other_recipe)),
    )
}

pub fn resources(names: Names, completed: &[(Item, f64)]) -> Section {
    let lang = names.lang;
    let mut completed: Vec<(Item, f64)> = completed.iter().copied().filter(|(_, days)| *days > 0.0).collect();
    completed.sort_by(|a, b| b.1.total_cmp(&a.1));
    let last = completed.first().map_or(0.0, |(_, days)| *days);
    let line = |(item, days): (Item, f64)| Line {
        percent: percent(days, last),
        ..Line::about(names, item, lang.duration(days))
    };
    Section::new(lang.resources_title(), lang.resources_hint(), completed.into_iter().map(line))
}

/// A line for each item, with its grades side by side.
pub fn left_over(names: Names, farm: &Farm) -> Section {
    let (lang, left) = (names.lang, farm.left_over());
    let line = |grades: &[(Item, f64)]| {
        let amount = |(item, amount): &(Item, f64)| {
            let grade = names.grade_of(*item).map(|grade| format!("\u{a0}{}", lowercase(grade)));
            lang.estimate(amount.round()) + &grade.unwrap_or_default()
        };
        let (top, detail) = (grades[grades.len() - 1].0, grades.iter().map(amount).collect::<Vec<_>>().join(" · "));
        Line { label: names.base(top.base).to_owned(), detail, ..Line::about(names, top, String::new()) }
    };
    Section::new(lang.left_over_title(), lang.left_over_hint(), left.chunk_by(|a, b| a.0.base == b.0.base).map(line))
}

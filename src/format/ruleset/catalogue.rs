//! The `grades` and `items` of a ruleset file.

use super::file::{GradeEntry, ItemEntry, RulesetFile};
use super::{Checker, Path, Problem};
use crate::format::item_id;
use crate::model::{Base, Catalogue, Grade, limits};

pub fn check(checker: &Checker, file: &RulesetFile) -> Catalogue {
    let (grades_path, items_path) = (Path::Top.at("grades"), Path::Top.at("items"));
    if file.grades.len() > limits::RANKS {
        checker.fail(&grades_path, Problem::TooMany(limits::RANKS));
        return Catalogue::new(Vec::new(), Vec::new());
    }
    checker.distinct(&grades_path, file.grades.iter().map(|grade| grade.id.as_str()));
    checker.distinct(&items_path, file.items.iter().map(|item| item.id.as_str()));

    let grades = file.grades.iter().map(|entry| grade(checker, &grades_path.at(&entry.id), entry)).collect();
    let only_grades = Catalogue::new(grades, Vec::new());
    let bases = file.items.iter().map(|entry| base(checker, &only_grades, &items_path.at(&entry.id), entry)).collect();
    Catalogue::new(only_grades.grades, bases)
}

fn grade(checker: &Checker, path: &Path, entry: &GradeEntry) -> Grade {
    checker.id(&path.at("id"), &entry.id);
    let colour = entry.colour.as_ref().unwrap_or(&entry.name);
    for (key, adjective) in [("name", &entry.name), ("colour", colour)] {
        checker.text(&path.at(key), adjective.en());
        adjective.spellings().for_each(|spelling| checker.text(&path.at(key), spelling));
    }
    // The tint goes into a style sheet, so it is a colour and nothing else.
    let hex = entry.tint.strip_prefix('#').unwrap_or_default();
    if hex.len() != 6 || !hex.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        checker.fail(&path.at("tint"), Problem::BadTint);
    }
    Grade {
        id: entry.id.clone(),
        level: checker.between(&path.at("level"), entry.level.unwrap_or(1.0), 1, limits::LEVEL.into()) as u32,
        tint: entry.tint.clone(),
        name: entry.name.clone(),
        colour: colour.clone(),
        aliases: entry.aliases.clone(),
    }
}

fn base(checker: &Checker, catalogue: &Catalogue, path: &Path, entry: &ItemEntry) -> Base {
    checker.id(&path.at("id"), &entry.id);
    checker.noun(path, &entry.name);
    checker.has_room(entry.grades.len().max(1));
    let grades_path = path.at("grades");
    checker.distinct(&grades_path, entry.grades.iter().map(String::as_str));
    let listed = entry.grades.iter().take_while(|_| !checker.is_swamped());
    let listed: Vec<_> =
        listed.filter_map(|id| checker.known(&grades_path, item_id::parse_grade(catalogue, id))).collect();
    Base {
        id: entry.id.clone(),
        kind: entry.kind,
        name: entry.name.clone(),
        aliases: entry.aliases.clone(),
        grades: catalogue.grade_ids().filter(|grade| listed.contains(grade)).collect(),
        icon: entry.icon.as_ref().unwrap_or(&entry.id).clone(),
        game_id: entry.game_id.map(|id| checker.count(&path.at("game_id"), id)),
    }
}

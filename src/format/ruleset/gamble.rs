//! The `gamble` of a ruleset file, as a recipe for each key that can be staked.

use super::file::GambleTable;
use super::{Path, Problem, Scope};
use crate::model::{BaseId, Cost, GradeId, Item, Method, Output, Recipe, Source, limits};

/// From the lowest grade up.
pub fn expand(scope: &Scope, table: &GambleTable, sources: &[Source]) -> Vec<Recipe> {
    let (checker, catalogue, path) = (scope.checker, scope.catalogue, Path::Top.at("gamble"));
    let name = checker.shared(&path.at("name"), Some(&table.name));
    let keys = scope.bases(&path.at("keys"), &table.keys, None);
    let mut chances = scope.by_grade(&path.at("percent"), &table.percent, |path, grade, percent| {
        check_next_grade(scope, path, &keys, grade);
        checker.chance(path, *percent)
    });
    chances.sort_by_key(|(grade, _)| *grade);
    for source in sources.iter().filter(|source| source.tables[0].pity.is_some()) {
        if source.tables[0].lines.iter().flat_map(|line| &line.choices).any(|base| keys.contains(base)) {
            checker.fail(&path.at("keys"), Problem::GambledPity(source.id.clone()));
        }
    }
    let takes = checker.between(&path.at("takes"), table.takes, 2, limits::GOAL);
    let sure_every = table.sure_every.map(|every| checker.between(&path.at("sure_every"), every, 1, limits::PITY));

    let mut gambles = Vec::new();
    for (grade, chance) in chances {
        for key in &keys {
            let families = if table.keeps_family { std::slice::from_ref(key) } else { &keys };
            if !checker.has_room(families.len()) {
                return gambles;
            }
            let prizes = families.iter().filter_map(|family| catalogue.above(Item::new(*family, Some(grade))));
            let outputs = prizes.map(|prize| Output::one(prize, chance / families.len() as f64)).collect();
            let stake = Cost::default().after(Item::new(*key, Some(grade)), takes);
            gambles.push(Recipe {
                name: name.clone(),
                sure_every,
                ..Recipe::new(Method::Gamble, table.origin, stake, outputs)
            });
        }
    }
    gambles
}

/// Every key is both staked in this grade and won in the next.
fn check_next_grade(scope: &Scope, path: &Path, keys: &[BaseId], grade: GradeId) {
    let next = scope.catalogue.grade_ids().find(|next| *next > grade);
    for staked in keys.iter().filter_map(|key| scope.item(path, *key, Some(grade))) {
        if scope.catalogue.above(staked).is_none_or(|won| won.grade != next) {
            scope.checker.fail(path, Problem::NoNextGrade(scope.catalogue.base(staked.base).id.clone()));
        }
    }
}

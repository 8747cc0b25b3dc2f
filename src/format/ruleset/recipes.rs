//! Recipe tables, expanded to one recipe for each item and grade.

use super::file::{RecipeRow, RecipeTable, RulesetFile};
use super::{Path, Problem, Scope};
use crate::format::item_id;
use crate::model::{Item, Method, Noun, Recipe};

/// Sorted by what they make, with their depths set; and their notes.
pub fn expand(scope: &Scope, file: &RulesetFile) -> (Vec<Recipe>, Vec<Noun>) {
    let path = Path::Top.at("recipes");
    scope.checker.distinct(&path, file.recipes.iter().map(|(id, _)| id));
    let (mut recipes, mut notes) = (Vec::new(), Vec::new());
    for (position, (id, table)) in file.recipes.iter().enumerate() {
        scope.checker.id(&path.at(id), id);
        expand_table(scope, &path.at(id), table, Method::Table(position), &mut recipes, &mut notes);
    }

    recipes.sort_unstable_by_key(|recipe| recipe.makes);
    for pair in recipes.windows(2).filter(|pair| pair[0].makes == pair[1].makes) {
        let repeated = Problem::Repeated(item_id::write(scope.catalogue, pair[1].makes));
        scope.checker.fail_at(row_path(scope, file, &pair[1]), repeated);
    }
    if let Err(circle) = set_depths(&mut recipes) {
        let ids = circle.iter().map(|&position| item_id::write(scope.catalogue, recipes[position].makes)).collect();
        scope.checker.fail_at(row_path(scope, file, &recipes[circle[0]]) + ".inputs", Problem::OwnIngredient(ids));
    }
    (recipes, notes)
}

fn expand_table(
    scope: &Scope,
    path: &Path,
    table: &RecipeTable,
    method: Method,
    recipes: &mut Vec<Recipe>,
    notes: &mut Vec<Noun>,
) {
    let (checker, rows) = (scope.checker, path.at("rows"));
    checker.noun(path, &table.name);
    let mut expand_row = |path: &Path, row: &RecipeRow, products: &mut dyn Iterator<Item = Option<Item>>| {
        let first_game_id = row.first_game_id.map(|id| checker.count(&path.at("first_game_id"), id));
        let note = row.note.is_some().then_some(notes.len());
        notes.extend(checker.note(path, row.note.as_ref()));
        for (makes, position) in products.zip(0..).take_while(|_| checker.has_room(1)) {
            let Some(makes) = makes else { continue };
            recipes.push(Recipe {
                makes,
                method,
                cost: scope.cost(&path.at("inputs"), &row.inputs, makes.grade, Some(makes.base)),
                level: makes
                    .grade
                    .filter(|_| table.needs_grade_level)
                    .map_or(1, |grade| scope.catalogue.grade(grade).level),
                wait_hours: checker.amount(&path.at("wait_hours"), row.wait_hours.unwrap_or(0.0)),
                origin: row.origin.unwrap_or(table.origin),
                game_id: first_game_id.map(|first| first + position),
                item_level: row.item_level.map(|level| checker.count(&path.at("item_level"), level)),
                note,
                depth: 0,
            });
        }
    };
    if table.makes.is_empty() {
        for (key, row) in table.rows.iter() {
            expand_row(&rows.at(key), row, &mut scope.items(&rows.at(key), key).into_iter().map(Some));
        }
        return;
    }
    let products: Vec<_> = table.makes.iter().flat_map(|name| scope.bases(&path.at("makes"), name, None)).collect();
    scope.by_grade(&rows, &table.rows, |path, grade, row| {
        expand_row(path, row, &mut products.iter().map(|base| scope.item(path, *base, Some(grade))));
    });
}

fn row_path(scope: &Scope, file: &RulesetFile, recipe: &Recipe) -> String {
    let Method::Table(table) = recipe.method else { return String::new() };
    let (id, table) = &file.recipes.0[table];
    let grade = recipe.makes.grade.filter(|_| !table.makes.is_empty());
    let row = grade
        .map_or_else(|| item_id::write(scope.catalogue, recipe.makes), |grade| scope.catalogue.grade(grade).id.clone());
    format!("recipes.{id}.rows.{row}")
}

/// Walks down from each recipe with a stack of its own, since a file may chain thousands of them.
/// Fails with the positions around a loop.
fn set_depths(recipes: &mut [Recipe]) -> Result<(), Vec<usize>> {
    let mut on_trail = vec![false; recipes.len()];
    for start in 0..recipes.len() {
        // Each entry is a recipe, the next of its inputs to look at, and its depth so far.
        let mut trail = vec![(start, 0, 1)];
        while let Some((current, input, depth)) = trail.pop() {
            let Some(&(ingredient, _)) = recipes[current].cost.inputs.get(input) else {
                recipes[current].depth = depth;
                on_trail[current] = false;
                continue;
            };
            on_trail[current] = true;
            match position_of(recipes, ingredient) {
                None => trail.push((current, input + 1, depth)),
                Some(below) if on_trail[below] => {
                    let walked = trail.iter().map(|entry| entry.0).chain([current, below]);
                    return Err(walked.skip_while(|position| *position != below).collect());
                }
                Some(below) if recipes[below].depth == 0 => trail.extend([(current, input, depth), (below, 0, 1)]),
                Some(below) => trail.push((current, input + 1, depth.max(recipes[below].depth + 1))),
            }
        }
    }
    Ok(())
}

fn position_of(recipes: &[Recipe], item: Item) -> Option<usize> {
    recipes.binary_search_by_key(&item, |recipe| recipe.makes).ok()
}

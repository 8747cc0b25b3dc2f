//! Recipe tables, expanded to one recipe for each item and grade.

use super::file::{RecipeTable, RulesetFile};
use super::{Path, Problem, Scope};
use crate::format::item_id;
use crate::model::{Item, Method, Recipe};

/// Sorted by what they make, with their depths set.
pub fn expand(scope: &Scope, file: &RulesetFile) -> Vec<Recipe> {
    let path = Path::Top.at("recipes");
    scope.checker.distinct(&path, file.recipes.iter().map(|(id, _)| id));
    let mut recipes = Vec::new();
    for (position, (id, table)) in file.recipes.iter().enumerate() {
        scope.checker.id(&path.at(id), id);
        expand_table(scope, &path.at(id), table, Method::Table(position), &mut recipes);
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
    recipes
}

fn expand_table(scope: &Scope, path: &Path, table: &RecipeTable, method: Method, recipes: &mut Vec<Recipe>) {
    let checker = scope.checker;
    checker.noun(path, &table.name);
    let products: Vec<_> = table.makes.iter().flat_map(|name| scope.bases(&path.at("makes"), name, None)).collect();
    scope.by_grade(&path.at("rows"), &table.rows, |path, grade, row| {
        let first_game_id = row.first_game_id.map(|id| checker.count(&path.at("first_game_id"), id));
        for (&base, position) in products.iter().zip(0..).take_while(|_| checker.has_room(1)) {
            let Some(makes) = scope.item(path, base, Some(grade)) else { continue };
            recipes.push(Recipe {
                makes,
                method,
                cost: scope.cost(&path.at("inputs"), &row.inputs, Some(grade), Some(base)),
                level: if table.needs_grade_level { scope.catalogue.grade(grade).level } else { 1 },
                wait_hours: checker.amount(&path.at("wait_hours"), row.wait_hours.unwrap_or(0.0)),
                origin: row.origin.unwrap_or(table.origin),
                game_id: first_game_id.map(|first| first + position),
                item_level: row.item_level.map(|level| checker.count(&path.at("item_level"), level)),
                depth: 0,
            });
        }
    });
}

fn row_path(scope: &Scope, file: &RulesetFile, recipe: &Recipe) -> String {
    let (Method::Table(table), Some(grade)) = (recipe.method, recipe.makes.grade) else {
        return String::new();
    };
    format!("recipes.{}.rows.{}", file.recipes.0[table].0, scope.catalogue.grade(grade).id)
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

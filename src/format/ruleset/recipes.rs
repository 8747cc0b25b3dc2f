//! Recipe tables, expanded to one recipe for each item and grade.

use std::collections::BTreeSet;

use super::file::{RecipeRow, RecipeTable, RulesetFile};
use super::{Path, Problem, Scope};
use crate::format::item_id;
use crate::model::order::{self, After};
use crate::model::{Item, Method, Output, Recipe, RecipeBook, limits};

/// Sorted by what they make. An item's first is its default, unless the item is raw.
pub fn expand(scope: &Scope, file: &RulesetFile) -> Vec<Recipe> {
    let all = Path::Top.at("recipes");
    scope.checker.distinct(&all, file.recipes.iter().map(|(id, _)| id));
    let mut recipes = Vec::new();
    for (position, (id, table)) in file.recipes.iter().enumerate() {
        let reader = TableReader { scope, path: all.at(id), id, table, method: Method::Table(position) };
        reader.expand(&mut recipes);
    }
    recipes.sort_by_key(Recipe::makes);
    for of_item in recipes.chunk_by_mut(|a, b| a.makes() == b.makes()) {
        of_item[0].is_default = !file.items[of_item[0].makes().base.0 as usize].raw;
    }
    recipes
}

struct TableReader<'a> {
    scope: &'a Scope<'a>,
    path: Path<'a>,
    id: &'a str,
    table: &'a RecipeTable,
    method: Method,
}

impl TableReader<'_> {
    fn expand(&self, recipes: &mut Vec<Recipe>) {
        let Self { scope, path, table, .. } = self;
        let rows = path.at("rows");
        scope.checker.id(path, self.id);
        scope.checker.noun(path, &table.name);
        if table.makes.is_empty() {
            for (key, row) in table.rows.iter() {
                let path = rows.at(key);
                let products = match &row.makes {
                    Some(product) => scope.items(&path.at("makes"), product),
                    None => scope.items(&path, key),
                };
                let own_id = row.makes.is_some().then_some(key);
                self.expand_row(&path, row, own_id, &mut products.into_iter().map(Some), recipes);
            }
            return;
        }
        let bases: Vec<_> = table.makes.iter().flat_map(|name| scope.bases(&path.at("makes"), name, None)).collect();
        scope.by_grade(&rows, &table.rows, |path, grade, row| {
            if row.makes.is_some() {
                scope.checker.fail(&path.at("makes"), Problem::Repeated("makes".to_owned()));
            }
            let products = &mut bases.iter().map(|base| scope.item(path, *base, Some(grade)));
            self.expand_row(path, row, None, products, recipes);
        });
    }

    /// A product that doesn't exist still takes its place in the count of game ids.
    fn expand_row(
        &self,
        path: &Path,
        row: &RecipeRow,
        own_id: Option<&str>,
        products: &mut dyn Iterator<Item = Option<Item>>,
        recipes: &mut Vec<Recipe>,
    ) {
        let Self { scope, table, .. } = self;
        let checker = scope.checker;
        own_id.into_iter().for_each(|id| checker.id(path, id));
        let first_game_id = row.first_game_id.map(|id| checker.count(&path.at("first_game_id"), id));
        let name = checker.shared(&path.at("name"), row.name.as_ref());
        let note = checker.shared(&path.at("note"), row.note.as_ref());
        let own_level =
            row.level.map(|level| checker.between(&path.at("level"), level, 1, limits::LEVEL.into()) as u32);
        for (made, position) in products.zip(0..).take_while(|_| checker.has_room(1)) {
            let Some(made) = made else { continue };
            let band = made.grade.filter(|_| table.needs_grade_level).map(|grade| scope.catalogue.grade(grade).level);
            let cost = scope.cost(&path.at("inputs"), &row.inputs, made.grade, Some(made.base));
            let made_id = || item_id::write(scope.catalogue, made);
            recipes.push(Recipe {
                id: own_id.map_or_else(|| format!("{}.{}", self.id, made_id()), str::to_owned),
                name: name.clone(),
                level: own_level.or(band).unwrap_or(1),
                wait_hours: checker.amount(&path.at("wait_hours"), row.wait_hours.unwrap_or(0.0)),
                per_day: checker.daily_limit(path, row.per_day),
                game_id: first_game_id.map(|first| first + position),
                item_level: row.item_level.map(|level| checker.count(&path.at("item_level"), level)),
                note: note.clone(),
                ..Recipe::new(self.method, row.origin.unwrap_or(table.origin), cost, self.outputs(path, row, made))
            });
        }
    }

    fn outputs(&self, path: &Path, row: &RecipeRow, made: Item) -> Vec<Output> {
        let (scope, listed) = (self.scope, path.at("by_products"));
        let count = scope.checker.between(&path.at("count"), row.count.unwrap_or(1.0), 1, limits::STOCK);
        let mut outputs = vec![Output::certain(made, count)];
        if row.by_products.0.len() > limits::PRODUCTS {
            scope.checker.fail(&listed, Problem::TooMany(limits::PRODUCTS));
            return outputs;
        }
        for (item, count) in scope.amounts(&listed, &row.by_products, made.grade, Some(made.base)) {
            if item == made {
                scope.checker.fail(&listed, Problem::Repeated(item_id::write(scope.catalogue, item)));
            } else {
                outputs.push(Output::certain(item, count));
            }
        }
        outputs
    }
}

/// No two recipes of an item may share an id, and the defaults may form no loop.
pub fn check_book(scope: &Scope, file: &RulesetFile, book: &RecipeBook) {
    let id = |item: Item| item_id::write(scope.catalogue, item);
    for item in scope.catalogue.items() {
        let mut seen = BTreeSet::new();
        for recipe in book.making(item).map(|position| book.get(position)) {
            if !seen.insert(&recipe.id) && !scope.checker.is_swamped() {
                let repeated = if has_own_id(recipe) { recipe.id.clone() } else { id(item) };
                scope.checker.fail_at(row_path(scope, file, recipe), Problem::Repeated(repeated));
            }
        }
    }

    let fail_on_loop = |first: &Recipe, items: &mut dyn Iterator<Item = Item>| {
        let ids = items.chain([first.makes()]).map(id).collect();
        scope.checker.fail_at(row_path(scope, file, first) + ".inputs", Problem::OwnIngredient(ids));
    };
    if let Some(idle) = book.in_tables().find(|recipe| recipe.flow(recipe.makes()).gained == 0) {
        return fail_on_loop(idle, &mut [idle.makes()].into_iter());
    }
    let defaults: Vec<&Recipe> = book.defaults().collect();
    let ties = |recipe: &&Recipe| {
        let others = recipe.cost.inputs.iter().filter(|(input, _)| *input != recipe.makes());
        let made = others.filter_map(|(input, _)| defaults.binary_search_by_key(input, |other| other.makes()).ok());
        made.map(After::firm).collect()
    };
    if let Err(circle) = order::depths(&mut defaults.iter().map(ties).collect::<Vec<_>>()) {
        fail_on_loop(defaults[circle[0]], &mut circle.iter().map(|position| defaults[*position].makes()));
    }
}

/// An id that is made up from the table's and the item's has a dot, which no written id has.
fn has_own_id(recipe: &Recipe) -> bool {
    !recipe.id.contains('.')
}

fn row_path(scope: &Scope, file: &RulesetFile, recipe: &Recipe) -> String {
    let Method::Table(table) = recipe.method else { return format!("exchanges.{}", recipe.id) };
    let (id, table) = &file.recipes.0[table];
    let row = match recipe.makes().grade {
        _ if has_own_id(recipe) => recipe.id.clone(),
        Some(grade) if !table.makes.is_empty() => scope.catalogue.grade(grade).id.clone(),
        _ => item_id::write(scope.catalogue, recipe.makes()),
    };
    format!("recipes.{id}.rows.{row}")
}

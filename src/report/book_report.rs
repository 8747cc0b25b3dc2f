//! The recipe book: each table of recipes as the game has it, and its products again from the lowest grade.

use super::{Block, Cell, Table};
use crate::engine::{self, BillError, Effort};
use crate::format::item_name;
use crate::i18n::Names;
use crate::i18n::search::Index;
use crate::model::{Bag, Choices, Goal, GradeId, Item, Method, Origin, Plan, Recipe, limits};

/// The recipes whose products the search finds. An empty one finds them all.
pub fn blocks(names: Names, choices: &Choices, search: &str) -> Vec<Block> {
    let Names { rules, lang } = names;
    let found = (!search.trim().is_empty()).then(|| {
        let found = Index::new(rules, rules.catalogue.items(), item_name::folded).find(search);
        found.into_iter().map(|item| (item, 1)).collect::<Bag>()
    });
    let is_found = |recipe: &Recipe| found.as_ref().is_none_or(|found| found.count(recipe.makes()) > 0);
    let mut blocks = sections(names, choices, &is_found);
    if blocks.is_empty() && found.is_some() {
        blocks.push(Block::Lines(vec![lang.no_recipe_found(search.trim())]));
    }
    blocks.push(Block::Lines(vec![names.rules_version()]));
    blocks
}

/// The tables of the recipes that are wanted.
pub fn sections(names: Names, choices: &Choices, is_wanted: &dyn Fn(&Recipe) -> bool) -> Vec<Block> {
    let Names { rules, lang } = names;
    let mut totals = Totals { names, choices, effort: Effort::default(), amounts_listed: 0 };
    let mut tables: Vec<Vec<&Recipe>> = vec![Vec::new(); rules.tables.len()];
    for recipe in rules.recipes.iter() {
        if let Method::Table(table) = recipe.method
            && is_wanted(recipe)
        {
            tables[table].push(recipe);
        }
    }
    let mut blocks = Vec::new();
    let tables = tables.iter().zip(rules.tables.iter().map(|table| lang.noun(&table.name)));
    for (recipes, name) in tables.filter(|(recipes, _)| !recipes.is_empty()) {
        blocks.extend(titled(names, name.to_owned(), recipes.iter().map(|recipe| direct(names, recipe)).collect()));
        match totals.of(recipes) {
            None => blocks.push(Block::Lines(vec![lang.book_too_long(name)])),
            Some(rows) if rows.is_empty() => {}
            Some(rows) => blocks.extend(titled(names, lang.all_steps_of(&names.with_start(name, GradeId(0))), rows)),
        }
    }
    let exchanges = rules
        .recipes
        .iter()
        .filter(|recipe| recipe.method == Method::Exchange && !recipe.outputs.is_empty() && recipe.is_certain());
    let rows: Vec<Row> = exchanges.filter(|recipe| is_wanted(recipe)).map(|recipe| direct(names, recipe)).collect();
    if !rows.is_empty() {
        blocks.extend(titled(names, lang.other_recipes().to_owned(), rows));
    }
    blocks
}

struct Row {
    makes: Item,
    count: u64,
    level: u32,
    inputs: Bag,
    unknown: Vec<Item>,
    notes: Vec<String>,
    /// That of its least trustworthy figure.
    origin: Origin,
}

fn direct(names: Names, recipe: &Recipe) -> Row {
    let lang = names.lang;
    let mut notes = names.extras(recipe, 1);
    notes.extend(recipe.per_day.map(|runs| lang.runs_a_day(&lang.decimal(runs, 2))));
    notes.extend((!recipe.is_default).then(|| lang.not_the_default(&recipe.id)));
    Row {
        makes: recipe.makes(),
        count: recipe.flow(recipe.makes()).gained,
        level: recipe.level,
        inputs: recipe.flows().map(|flow| (flow.item, flow.spent)).collect(),
        unknown: recipe.cost.unknown.clone(),
        notes,
        origin: recipe.origin,
    }
}

/// Bills each product from an empty bag, within limits that the whole book shares.
struct Totals<'a> {
    names: Names<'a>,
    choices: &'a Choices,
    effort: Effort,
    amounts_listed: usize,
}

impl Totals<'_> {
    /// No rows if they would only repeat the recipes, and nothing past a limit.
    fn of(&mut self, recipes: &[&Recipe]) -> Option<Vec<Row>> {
        let rules = self.names.rules;
        let mut products: Vec<Item> = recipes.iter().map(|recipe| recipe.makes()).collect();
        products.retain(|item| rules.catalogue.kind(*item).is_product());
        products.dedup();
        let mut plan = Plan { choices: self.choices.clone(), ..Plan::new(Vec::new()) };
        let (mut rows, mut has_earlier_steps) = (Vec::new(), false);
        for item in products {
            plan.goals = vec![Goal { item, count: 1 }];
            let bill = match engine::bill_within(rules, &plan, &Bag::default(), &self.effort) {
                Ok(bill) => bill,
                Err(BillError::TooInvolved) => return None,
                Err(_) => continue,
            };
            let Some(origin) = bill.steps.iter().map(|step| step.recipe.origin).max() else { continue };
            self.amounts_listed += bill.missing.iter().count();
            if self.amounts_listed > limits::EXPANDED {
                return None;
            }
            has_earlier_steps |= bill.steps.len() > 1;
            let unknown: Bag = bill.unknown().map(|item| (item, 1)).collect();
            rows.push(Row {
                makes: item,
                count: 1 + bill.left.count(item),
                level: bill.min_level(),
                inputs: bill.missing,
                unknown: unknown.items().collect(),
                notes: Vec::new(),
                origin,
            });
        }
        Some(if has_earlier_steps { rows } else { Vec::new() })
    }
}

/// A column for each currency, and one for the rest.
fn titled(names: Names, title: String, rows: Vec<Row>) -> [Block; 2] {
    let lang = names.lang;
    let all = |row: &Row| row.inputs.items().chain(row.unknown.iter().copied()).map(|item| (item, 1)).collect::<Bag>();
    let currencies =
        super::currency_columns(names.rules, rows.iter().flat_map(|row| all(row).items().collect::<Vec<_>>()));
    let has_batches = rows.iter().any(|row| row.count > 1);
    let has_levels = rows.iter().any(|row| row.level > 1);
    let has_notes = rows.iter().any(|row| !row.notes.is_empty());
    let cells = |row: Row| {
        let ingredient =
            |item: Item| (item, names.partly_counted(item, row.inputs.count(item), row.unknown.contains(&item)));
        let others = all(&row).items().filter(|item| currencies.count(*item) == 0).map(ingredient).collect();
        let mut cells = vec![Cell::Items(vec![(row.makes, names.item(row.makes))])];
        cells.extend(has_batches.then_some(Cell::Count(row.count)));
        cells.extend(has_levels.then(|| Cell::Count(row.level.into())));
        cells.push(Cell::Items(others));
        cells.extend(
            currencies.items().map(|item| Cell::amount(lang, row.inputs.count(item), row.unknown.contains(&item))),
        );
        cells.extend(has_notes.then_some(Cell::List(row.notes)));
        cells.push(Cell::Text(lang.origin(row.origin).to_owned()));
        cells
    };
    let mut headings = vec![lang.item().to_owned()];
    headings.extend(has_batches.then(|| lang.yields().to_owned()));
    headings.extend(has_levels.then(|| lang.level().to_owned()));
    headings.push(lang.ingredients().to_owned());
    headings.extend(currencies.items().map(|item| names.item(item)));
    headings.extend(has_notes.then(|| lang.notes().to_owned()));
    headings.push(lang.origin_heading().to_owned());
    [Block::Title(title), Block::Table(Table { headings, rows: rows.into_iter().map(cells).collect() })]
}

//! The recipe book: each table of recipes as the game has it, and its gear again from the lowest grade.

use super::{Block, Cell, Table};
use crate::engine::{self, Bill};
use crate::i18n::Names;
use crate::model::{Bag, Goal, GradeId, Item, Kind, Method, Origin, Plan, Recipe};

pub fn blocks(names: Names) -> Vec<Block> {
    let Names { rules, lang } = names;
    let mut blocks = Vec::new();
    for (position, name) in rules.tables.iter().enumerate() {
        let recipes: Vec<&Recipe> =
            rules.recipes.iter().filter(|recipe| recipe.method == Method::Table(position)).collect();
        blocks.extend([Block::Title(lang.noun(name).to_owned()), Block::Table(direct(names, &recipes))]);

        let pieces = recipes.iter().map(|recipe| recipe.makes).filter(|item| rules.catalogue.kind(*item) == Kind::Gear);
        let bill = |item: Item| {
            Some((item, engine::bill(rules, &Plan::new(vec![Goal { item, count: 1 }]), &Bag::default()).ok()?))
        };
        let bills: Vec<(Item, Bill)> = pieces.filter_map(bill).collect();
        if bills.iter().any(|(_, bill)| bill.steps.len() > 1) {
            let title = lang.all_steps_of(&names.with_start(lang.noun(name), GradeId(0)));
            blocks.extend([Block::Title(title), Block::Table(from_scratch(names, &bills))]);
        }
    }
    blocks.push(Block::Lines(vec![names.rules_version()]));
    blocks
}

fn direct(names: Names, recipes: &[&Recipe]) -> Table {
    let rows = recipes.iter().map(|recipe| Row {
        makes: recipe.makes,
        level: recipe.level,
        inputs: recipe.cost.inputs.iter().copied().collect(),
        unknown: recipe.cost.unknown.clone(),
        origin: recipe.origin,
    });
    table(names, &rows.collect::<Vec<_>>())
}

fn from_scratch(names: Names, bills: &[(Item, Bill)]) -> Table {
    let rows = bills.iter().filter_map(|(makes, bill)| {
        Some(Row {
            makes: *makes,
            level: bill.min_level(),
            inputs: bill.missing.clone(),
            unknown: bill.unknown().collect(),
            origin: bill.steps.iter().map(|step| step.recipe.origin).max()?,
        })
    });
    table(names, &rows.collect::<Vec<_>>())
}

struct Row {
    makes: Item,
    level: u32,
    inputs: Bag,
    unknown: Vec<Item>,
    /// That of its least trustworthy figure.
    origin: Origin,
}

/// A column for each currency, and one for the rest.
fn table(names: Names, rows: &[Row]) -> Table {
    let Names { rules, lang } = names;
    let is_currency = |item: &Item| rules.catalogue.kind(*item) == Kind::Currency;
    let all = |row: &Row| row.inputs.items().chain(row.unknown.iter().copied()).map(|item| (item, 1)).collect::<Bag>();
    let currencies: Bag =
        rows.iter().flat_map(|row| all(row).iter().filter(|(item, _)| is_currency(item)).collect::<Vec<_>>()).collect();
    let has_levels = rows.iter().any(|row| row.level > 1);
    let cells = |row: &Row| {
        let ingredient = |item: Item| names.partly_counted(item, row.inputs.count(item), row.unknown.contains(&item));
        let others = all(row).items().filter(|item| !is_currency(item)).map(ingredient).collect();
        let mut cells = vec![Cell::Text(names.item(row.makes))];
        cells.extend(has_levels.then(|| Cell::Count(row.level.into())));
        cells.push(Cell::List(others));
        cells.extend(
            currencies.items().map(|item| Cell::amount(lang, row.inputs.count(item), row.unknown.contains(&item))),
        );
        cells.push(Cell::Text(lang.origin(row.origin).to_owned()));
        cells
    };
    let mut headings = vec![lang.item().to_owned()];
    headings.extend(has_levels.then(|| lang.level().to_owned()));
    headings.push(lang.ingredients().to_owned());
    headings.extend(currencies.items().map(|item| names.item(item)));
    headings.push(lang.origin_heading().to_owned());
    Table { headings, rows: rows.iter().map(cells).collect() }
}

use super::{Block, Cell, Table};
use crate::engine::{self, Bill, Step};
use crate::i18n::Names;
use crate::model::{Bag, Item, Plan};

pub fn blocks(names: Names, plan: &Plan, bag: &Bag, bill: &Bill) -> Vec<Block> {
    let mut blocks = vec![title(names, plan, bill), missing(names, bag, bill)];
    if !bill.steps.is_empty() {
        blocks.push(Block::Table(steps_table(names, &bill.steps)));
    }

    let mut notes: Vec<String> = names.incompleteness(bill.unknown()).into_iter().collect();
    notes.extend(names.remarks(bill, plan, &engine::promotable(names.rules, bill, bag)));
    notes.extend(
        bill.steps.iter().filter_map(|step| Some(format!("{}: {}", names.item(step.make()), names.tally(step)?))),
    );
    notes.extend(names.origins(bill));
    notes.push(names.rules_version());
    blocks.push(Block::Lines(notes));
    blocks
}

/// What is missing, and only the notes that it would mislead without.
pub fn brief(names: Names, plan: &Plan, bill: &Bill) -> Vec<Block> {
    let notes = [names.uncertainty(bill, plan.luck), names.incompleteness(bill.unknown())].into_iter().flatten();
    let notes = notes.chain(names.caveats(bill)).chain([names.rules_version()]);
    vec![title(names, plan, bill), missing(names, &Bag::default(), bill), Block::Lines(notes.collect())]
}

fn title(names: Names, plan: &Plan, bill: &Bill) -> Block {
    let lang = names.lang;
    let goals: Vec<String> = plan.goals.iter().map(|goal| names.goal(*goal)).collect();
    Block::Title(names.with_level(&names.with_start(&lang.list(&goals), plan.from), bill))
}

pub(super) fn missing(names: Names, bag: &Bag, bill: &Bill) -> Block {
    let lang = names.lang;
    let unknown: Bag = bill.unknown().map(|item| (item, 1)).collect();
    let listed = bill.lacking();
    if listed.is_empty() {
        return Block::Lines(vec![
            if bill.steps.is_empty() { lang.already_held() } else { lang.nothing_missing() }.to_owned(),
        ]);
    }
    let row = |item: Item| {
        let figure = Cell::amount(lang, bill.missing.count(item), unknown.count(item) > 0);
        [Cell::Text(names.item(item)), figure]
            .into_iter()
            .chain((!bag.is_empty()).then(|| Cell::Count(bag.count(item))))
            .collect()
    };
    let headings = if bag.is_empty() {
        vec![lang.item(), lang.quantity()]
    } else {
        vec![lang.item(), lang.still_missing(), lang.in_bag()]
    };
    Block::Table(Table {
        headings: headings.into_iter().map(str::to_owned).collect(),
        rows: listed.into_iter().map(row).collect(),
    })
}

/// A column for each currency, and one for whatever else a step consumes.
pub(super) fn steps_table(names: Names, steps: &[Step]) -> Table {
    let lang = names.lang;
    let currencies = super::currency_columns(names.rules, steps.iter().flat_map(|step| step.recipe.cost.items()));
    let has_batches = steps.iter().any(|step| step.made_by(1) > 1);
    let row = |(step, number): (&Step, u64)| {
        let (cost, unknown): (Bag, _) = (step.cost.iter().copied().collect(), &step.recipe.cost.unknown);
        let mut made = names.item(step.make());
        if !step.recipe.is_default && step.recipe.name.is_some() {
            made = format!("{made} ({})", names.recipe(&step.recipe));
        }
        let mut cells = vec![Cell::Count(number), Cell::Text(made), Cell::Count(step.times)];
        cells.extend(has_batches.then(|| Cell::Count(step.made_by(step.times))));
        cells.extend(currencies.items().map(|item| Cell::amount(lang, cost.count(item), unknown.contains(&item))));
        let spent = step.cost.iter().map(|(item, _)| *item).chain(unknown.iter().copied());
        let ingredient = |item: Item| names.partly_counted(item, cost.count(item), unknown.contains(&item));
        let ingredients = spent.filter(|item| currencies.count(*item) == 0).map(ingredient);
        cells.push(Cell::List(ingredients.chain(names.extras(&step.recipe, step.times)).collect()));
        cells
    };
    let mut headings = ["#", lang.make(), lang.times()].map(str::to_owned).to_vec();
    headings.extend(has_batches.then(|| lang.yields().to_owned()));
    headings.extend(currencies.items().map(|currency| names.item(currency)));
    headings.push(lang.ingredients().to_owned());
    Table { headings, rows: steps.iter().zip(1..).map(row).collect() }
}

use super::{Block, Cell, Table};
use crate::engine::{self, Bill, Step};
use crate::i18n::Names;
use crate::model::{Bag, Item, Kind, Plan};

pub fn blocks(names: Names, plan: &Plan, bag: &Bag, bill: &Bill) -> Vec<Block> {
    let lang = names.lang;
    let goals: Vec<String> = plan.goals.iter().map(|goal| names.goal(*goal)).collect();
    let level = lang.needs_level(&lang.number(bill.min_level().into()));
    let mut blocks =
        vec![Block::Lines(vec![format!("{}, {} ({level})", lang.list(&goals), names.starting_at(plan.from))])];

    blocks.push(match (bill.missing.is_empty(), bill.steps.is_empty()) {
        (false, _) => Block::Table(missing_table(names, bag, bill)),
        (true, false) => Block::Lines(vec![lang.nothing_missing().to_owned()]),
        (true, true) => Block::Lines(vec![lang.already_held().to_owned()]),
    });
    if !bill.steps.is_empty() {
        blocks.push(Block::Table(steps_table(names, &bill.steps)));
    }

    let mut notes = names.remarks(bill, plan, &engine::promotable(names.rules, bill, bag));
    notes.extend(
        bill.steps.iter().filter_map(|step| Some(format!("{}: {}", names.item(step.make()), names.tally(step)?))),
    );
    notes.extend(names.caveats(bill));
    notes.push(names.rules_version());
    blocks.push(Block::Lines(notes));
    blocks
}

fn missing_table(names: Names, bag: &Bag, bill: &Bill) -> Table {
    let lang = names.lang;
    let row = |(item, count): (Item, u64)| {
        vec![Cell::Text(names.item(item)), Cell::Count(count), Cell::Count(bag.count(item))]
    };
    Table {
        headings: [lang.item(), lang.still_missing(), lang.in_bag()].map(str::to_owned).into(),
        rows: bill.missing.iter().map(row).collect(),
    }
}

/// A column for each currency, and one for whatever else a step consumes.
fn steps_table(names: Names, steps: &[Step]) -> Table {
    let lang = names.lang;
    let is_currency = |(item, _): &(Item, u64)| names.rules.catalogue.kind(*item) == Kind::Currency;
    let currencies: Bag = steps.iter().flat_map(|step| step.cost.iter().copied().filter(is_currency)).collect();
    let rows = |(step, number): (&Step, u64)| {
        let cost: Bag = step.cost.iter().copied().collect();
        let mut cells = vec![Cell::Count(number), Cell::Text(names.item(step.make())), Cell::Count(step.times)];
        cells.extend(currencies.items().map(|currency| Cell::Count(cost.count(currency))));
        // One ingredient a line keeps the table narrow.
        let blanks = vec![Cell::Text(String::new()); cells.len()];
        let ingredients = step.cost.iter().filter(|input| !is_currency(input));
        let mut ingredients = ingredients.map(|&(item, count)| Cell::Text(names.counted(item, count)));
        cells.push(ingredients.next().unwrap_or(Cell::Text(String::new())));
        std::iter::once(cells).chain(ingredients.map(|cell| [blanks.clone(), vec![cell]].concat())).collect::<Vec<_>>()
    };
    let mut headings = ["#", lang.make(), lang.times()].map(str::to_owned).to_vec();
    headings.extend(currencies.items().map(|currency| names.item(currency)));
    headings.push(lang.ingredients().to_owned());
    Table { headings, rows: steps.iter().zip(1..).flat_map(rows).collect() }
}

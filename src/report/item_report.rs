//! All that the rules say of one item, for a player with an empty bag.

use super::entry_report::{self, EntryLine};
use super::{Block, Cell, Table, odds_report, plan_summary};
use crate::engine::{self, Bill, BillError, Effort};
use crate::i18n::Names;
use crate::model::{Bag, BaseId, Character, Goal, GradeId, Item, Kind, Plan, Ruleset, lowercase};

/// Rows in one list, past which the rest is only counted.
const LISTED: usize = 60;

pub struct ItemReport {
    /// From the lowest grade.
    pub bill: Bill,
    /// A sentence on how long it takes the default player, if the rules can tell.
    pub time: Option<String>,
    /// Each starts with its title.
    pub sections: Vec<Vec<Block>>,
}

impl ItemReport {
    pub fn of(names: Names, item: Item, seed: u64) -> Result<Self, BillError> {
        let bills = bills_by_grade(names.rules, item, &Effort::default())?;
        let bill = bills[0].1.clone();
        let sections = [
            full_cost(names, &bills),
            ways(names, names.lang.comes_from(), entry_report::origins(names, item)),
            odds(names, &bill, seed),
            uses(names, item),
        ];
        let sections = sections.into_iter().filter(|section| !section.is_empty()).collect();
        Ok(Self { bill, time: time(names, item, seed), sections })
    }

    pub fn blocks(self, names: Names, item: Item) -> Vec<Block> {
        let mut blocks = vec![Block::Title(names.with_level(&names.item(item), &self.bill))];
        blocks.extend(self.time.map(|time| Block::Lines(vec![time])));
        blocks.extend(self.sections.into_iter().flatten());
        blocks.push(Block::Lines(vec![names.rules_version()]));
        blocks
    }
}

/// The bill for one from the lowest grade, and from each higher one up to where that changes nothing.
pub fn bills_by_grade(rules: &Ruleset, item: Item, effort: &Effort) -> Result<Vec<(GradeId, Bill)>, BillError> {
    let bill = |from: GradeId| {
        let plan = Plan { from, ..Plan::new(vec![Goal { item, count: 1 }]) };
        engine::bill_within(rules, &plan, &Bag::default(), effort)
    };
    let mut bills = vec![(GradeId(0), bill(GradeId(0))?)];
    for from in rules.catalogue.grade_ids().skip(1) {
        let is_synthesised =
            |(_, last): &(GradeId, Bill)| last.steps.iter().any(|step| rules.is_synthesis(&step.recipe));
        if bills.last().is_some_and(is_synthesised) {
            bills.push((from, bill(from)?));
        }
    }
    Ok(bills)
}

fn time(names: Names, item: Item, seed: u64) -> Option<String> {
    let is_timed = !names.rules.sources.is_empty() && names.rules.catalogue.kind(item) != Kind::Currency;
    let plan = Plan::reusing(vec![Goal { item, count: 1 }]);
    let summary = is_timed.then(|| plan_summary::summary(names, &plan, &Character::default(), seed))?;
    let (headline, is_product) = (&summary.headline, names.rules.catalogue.kind(item).is_product());
    let cause = if is_product { headline.cause.as_str() } else { "" };
    let sentence = format!("{} {} {}", lowercase(&headline.answer), headline.detail, cause);
    summary.bill.map(|_| names.lang.starting_empty(sentence.trim()))
}

/// A row for each thing that is missing, and a column for each starting grade.
fn full_cost(names: Names, bills: &[(GradeId, Bill)]) -> Vec<Block> {
    let (lang, lowest) = (names.lang, &bills[0].1);
    if lowest.steps.is_empty() {
        return Vec::new();
    }
    let all: Bag = bills.iter().flat_map(|(_, bill)| bill.lacking()).map(|item| (item, 1)).collect();
    let all: Vec<Item> = all.items().collect();
    let row = |grades: &[Item]| {
        let (first, is_one) = (grades[0], grades.len() == 1);
        let name = if is_one { names.item(first) } else { names.base(first.base).to_owned() };
        let cells = bills.iter().map(|(from, bill)| missing_of(names, bill, first.base, (!is_one).then_some(*from)));
        [Cell::Items(vec![(first, name)])].into_iter().chain(cells).collect()
    };
    let mut headings = vec![lang.item().to_owned()];
    match bills {
        [_] => headings.push(lang.quantity().to_owned()),
        _ => headings.extend(bills.iter().map(|(from, _)| names.colour(*from).to_owned())),
    }
    let mut notes = Vec::from_iter((bills.len() > 1).then(|| lang.columns_are_starts().to_owned()));
    notes.extend(names.uncertainty(lowest, Default::default()));
    notes.extend(names.incompleteness(lowest.unknown()));
    notes.extend(names.origins(lowest));
    vec![
        Block::Title(lang.full_cost().to_owned()),
        Block::Table(Table { headings, rows: all.chunk_by(|a, b| a.base == b.base).map(row).collect() }),
        Block::Lines(notes),
    ]
}

/// With `column`, a count in any other grade than that says so.
fn missing_of(names: Names, bill: &Bill, base: BaseId, column: Option<GradeId>) -> Cell {
    let amount = |item: &Item| (bill.missing.count(*item), bill.has_unknown(*item));
    match &Vec::from_iter(bill.lacking().into_iter().filter(|item| item.base == base))[..] {
        [] => Cell::Count(0),
        [item] if column.is_none() || item.grade == column => Cell::amount(names.lang, amount(item).0, amount(item).1),
        items => {
            Cell::List(items.iter().map(|item| names.partly_counted(*item, amount(item).0, amount(item).1)).collect())
        }
    }
}

fn odds(names: Names, bill: &Bill, seed: u64) -> Vec<Block> {
    let keys = engine::lacking_keys(names.rules, bill);
    keys.into_iter().flat_map(|(key, count)| odds_report::of_key(names, key, count, seed)).collect()
}

fn uses(names: Names, item: Item) -> Vec<Block> {
    let (lang, mut blocks) = (names.lang, ways(names, names.lang.used_in(), entry_report::uses(names, item)));
    let recipes = engine::recipes_using(names.rules, item);
    if recipes.is_empty() {
        return blocks;
    }
    let mut by_amount: Vec<(u64, Vec<(Item, String)>)> = Vec::new();
    for (recipe, each) in recipes.iter().take(2 * LISTED) {
        let product = (recipe.makes(), names.item(recipe.makes()));
        match by_amount.iter_mut().find(|(known, _)| known == each) {
            Some((_, products)) => products.push(product),
            None => by_amount.push((*each, vec![product])),
        }
    }
    let row = |(each, products)| vec![Cell::Text(names.partly_counted(item, each, each == 0)), Cell::Items(products)];
    let headings = [lang.each_takes(), lang.recipes()].map(str::to_owned).into();
    let table = Block::Table(Table { headings, rows: by_amount.into_iter().map(row).collect() });
    let head =
        [Block::Title(lang.used_in().to_owned()), table].into_iter().chain(rest(names, recipes.len(), 2 * LISTED));
    blocks.splice(..blocks.len().min(1), head);
    blocks
}

/// Nothing if there are none.
pub fn ways(names: Names, title: &str, lines: Vec<EntryLine>) -> Vec<Block> {
    let (lang, count) = (names.lang, lines.len());
    if lines.is_empty() {
        return Vec::new();
    }
    let counted = |&(item, count): &(Item, u64)| (item, names.counted(item, count));
    let row = |EntryLine { title, takes, gives, outcome, facts, .. }| {
        let unknown = takes.unknown.iter().map(|item| (*item, names.partly_counted(*item, 0, true)));
        let takes = Cell::Items(takes.inputs.iter().map(counted).chain(unknown).collect());
        let result =
            if gives.is_empty() { Cell::Text(outcome) } else { Cell::Items(gives.iter().map(counted).collect()) };
        vec![Cell::Text(title), takes, result, Cell::Text(facts)]
    };
    let headings = [lang.route(), lang.ingredients(), lang.result(), lang.notes()].map(str::to_owned).into();
    let table = Table { headings, rows: lines.into_iter().take(LISTED).map(row).collect() }.without_empty_columns();
    [Block::Title(title.to_owned()), Block::Table(table)].into_iter().chain(rest(names, count, LISTED)).collect()
}

fn rest(names: Names, count: usize, listed: usize) -> Option<Block> {
    let lang = names.lang;
    (count > listed).then(|| Block::Lines(vec![lang.more_in_calculator(&lang.number((count - listed) as u64))]))
}

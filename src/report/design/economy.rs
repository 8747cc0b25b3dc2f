//! The economy sheet: what is created, removed and passed between players, and how fast people progress.

use super::{Column, group_name};
use crate::engine::design::{self, flows};
use crate::engine::farm::Routine;
use crate::i18n::Names;
use crate::model::{Bag, Character, Cost, Experience, Goal, Habits, Item, Kind, Method, Recipe, lowercase};
use crate::report::{Block, Cell, Table};

type Amounts = Vec<(Item, f64)>;

pub fn blocks(names: Names, character: &Character, players: u64) -> Vec<Block> {
    let Names { rules, lang } = names;
    let routine = Routine::new(rules, &character.habits, None);
    let mut goals = design::alike(rules);
    goals.retain(|group| rules.catalogue.kind(group[0].makes()) == Kind::Gear);
    let parts = [
        (lang.flows_title().to_owned(), activities(names, &routine), None),
        (lang.sinks_title().to_owned(), sinks(names, &goals), None),
        (lang.milestones_title().to_owned(), milestones(names, character, &goals), Some(lang.milestones_note())),
        (lang.keys_title(&lang.number(players)), keys(names, &routine, players), None),
    ];
    let blocks = |(title, table, note): (String, Table, Option<&str>)| {
        [Block::Title(title), Block::Table(table)]
            .into_iter()
            .chain(note.map(|note| Block::Lines(vec![note.to_owned()])))
    };
    parts.into_iter().filter(|(_, table, _)| !table.rows.is_empty()).flat_map(blocks).collect()
}

/// Each currency, and each other kind, that any of these items falls under.
fn columns(names: Names, items: &Bag) -> Vec<Column> {
    let currencies =
        items.items().filter(|item| names.rules.catalogue.kind(*item) == Kind::Currency).map(Column::Currency);
    let kinds = [Kind::Material, Kind::Key, Kind::Gear].map(Column::Kind).into_iter();
    currencies.chain(kinds.filter(|column| items.items().any(|item| column.holds(names, item)))).collect()
}

fn table(names: Names, first: &[&str], columns: &[Column], rows: Vec<Vec<Cell>>) -> Table {
    let headings =
        first.iter().map(|heading| (*heading).to_owned()).chain(columns.iter().map(|column| column.heading(names)));
    Table { headings: headings.collect(), rows }
}

fn activities(names: Names, routine: &Routine) -> Table {
    let Names { rules, lang } = names;
    let times = |amounts: &[(Item, u64)], tries: f64| -> Amounts {
        amounts.iter().map(|&(item, each)| (item, each as f64 * tries)).collect()
    };
    // An unknown amount is no number, and so makes its sum none.
    let paid = |cost: &Cost, tries: f64| {
        [times(&cost.inputs, tries), cost.unknown.iter().map(|item| (*item, f64::NAN)).collect()].concat()
    };
    let mut lines: Vec<(String, &str, &str, Amounts)> = Vec::new();
    for (position, source) in rules.sources.iter().enumerate() {
        let (per, tries) =
            flows::tries_an_hour(routine, position).map_or((lang.each_time(), 1.0), |tries| (lang.an_hour(), tries));
        let created =
            flows::yields(rules, routine, position).into_iter().map(|(item, mean)| (item, mean * tries)).collect();
        let both = [(lang.creates(), created), (lang.removes(), paid(&source.cost, tries))];
        lines.extend(both.map(|(flow, amounts)| (names.source(source), flow, per, amounts)));
    }
    for (_, exchange) in rules.recipes.exchanges() {
        let (given, taken) = (times(&exchange.gives().collect::<Vec<_>>(), 1.0), paid(&exchange.cost, 1.0));
        let both = match exchange.method {
            Method::Trade => [
                (lang.transfers(), [given, taken, times(&exchange.fee, -1.0)].concat()),
                (lang.removes(), times(&exchange.fee, 1.0)),
            ],
            _ => [(lang.creates(), given), (lang.removes(), taken)],
        };
        lines.extend(both.map(|(flow, amounts)| (names.recipe(exchange).to_owned(), flow, lang.each_time(), amounts)));
    }
    lines.retain(|(.., amounts)| !amounts.is_empty());

    let columns = columns(names, &lines.iter().flat_map(|(.., amounts)| amounts).map(|(item, _)| (*item, 1)).collect());
    let row = |(name, flow, per, amounts): &(String, &str, &str, Amounts)| {
        let sum = |column: &Column| {
            let sum = amounts
                .iter()
                .filter(|(item, _)| column.holds(names, *item))
                .fold(0.0, |sum, (_, amount)| sum + amount);
            if sum.is_nan() { Cell::amount(lang, 0, true) } else { Cell::Amount(sum) }
        };
        [name.as_str(), flow, per]
            .map(|text| Cell::Text(text.to_owned()))
            .into_iter()
            .chain(columns.iter().map(sum))
            .collect()
    };
    table(names, &[lang.activity(), lang.flow(), lang.per()], &columns, lines.iter().map(row).collect())
}

fn sinks(names: Names, goals: &[Vec<&Recipe>]) -> Table {
    let bag = design::starting_bag(names.rules);
    let bills: Vec<_> = goals
        .iter()
        .filter_map(|group| Some((group, design::full_cost(names.rules, &bag, group[0].makes())?)))
        .collect();
    let columns = columns(
        names,
        &bills.iter().flat_map(|(_, bill)| bill.missing.items().chain(bill.unknown())).map(|item| (item, 1)).collect(),
    );
    let rows = bills.iter().map(|(group, bill)| {
        let totals = columns
            .iter()
            .map(|column| column.total(names, bill))
            .map(|(known, is_unknown)| Cell::amount(names.lang, known, is_unknown));
        std::iter::once(Cell::Text(group_name(names, group))).chain(totals).collect()
    });
    table(names, &[names.lang.goal()], &columns, rows.collect())
}

fn milestones(names: Names, character: &Character, goals: &[Vec<&Recipe>]) -> Table {
    let Names { rules, lang } = names;
    let established = design::targets::routine_of(rules, &character.habits, Experience::Established);
    let start = design::starting_bag(rules);
    let row = |group: &Vec<&Recipe>| {
        let goal = Goal { item: group[0].makes(), count: 1 };
        let owned: Bag = character.bag.iter().filter(|(item, _)| *item != goal.item).chain(start.iter()).collect();
        let players = [(&Routine::new(rules, &Habits::default(), None), &start), (&established, &owned)];
        let times = players.map(|(routine, bag)| design::duration(rules, routine, bag, goal));
        let cells = times.into_iter().flat_map(|time| {
            time.map_or([(); 2].map(|()| Cell::Text("–".to_owned())), |(days, hours)| [hours, days].map(Cell::Amount))
        });
        std::iter::once(Cell::Text(group_name(names, group))).chain(cells).collect()
    };
    let units = [lang.hours_of_play(), lang.days_heading()].map(lowercase);
    let headings =
        units.iter().map(|unit| lang.new_player(unit)).chain(units.iter().map(|unit| lang.established_player(unit)));
    Table {
        headings: std::iter::once(lang.goal().to_owned()).chain(headings).collect(),
        rows: goals.iter().filter(|_| !rules.sources.is_empty()).map(row).collect(),
    }
}

fn keys(names: Names, routine: &Routine, players: u64) -> Table {
    let Names { rules, lang } = names;
    let is_key = |item: &Item| rules.catalogue.kind(*item) == Kind::Key;
    let mut grades: Vec<_> = rules.catalogue.items().filter(is_key).map(|key| key.grade).collect();
    grades.sort_unstable();
    grades.dedup();
    let row = |(position, source)| {
        let (mut yields, tries) =
            (flows::yields(rules, routine, position), flows::tries_a_day(rules, routine, position));
        yields.retain(|item, _| is_key(item));
        let daily = |grade| {
            Cell::Amount(
                yields
                    .iter()
                    .filter(|(key, _)| key.grade == grade)
                    .fold(0.0, |sum, (_, mean)| sum + mean * tries * players as f64),
            )
        };
        (!yields.is_empty()).then(|| {
            [Cell::Text(names.source(source)), Cell::Amount(tries)]
                .into_iter()
                .chain(grades.iter().copied().map(daily))
                .collect()
        })
    };
    let colours = grades.iter().map(|grade| grade.map_or(lang.keys_heading(), |grade| names.colour(grade)));
    Table {
        headings: [lang.activity(), lang.tries_a_day_each()].into_iter().chain(colours).map(str::to_owned).collect(),
        rows: rules.sources.iter().enumerate().filter_map(row).collect(),
    }
}

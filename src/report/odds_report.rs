use super::{Block, Cell, Table};
use crate::engine::odds::{self, Estimator, Need, Odds, Trial};
use crate::engine::{self, Bill, Step};
use crate::i18n::Names;
use crate::model::{Bag, Goal, Habits, Item, Kind, Luck, Plan, Via};

/// In a table of routes, the column that says which keys count.
const READING_COLUMN: usize = 1;

#[derive(Clone, Copy)]
pub struct Asked<'a> {
    /// For their bonuses and pity counters.
    pub habits: &'a Habits,
    pub via: Option<Via>,
    pub is_refining_only: bool,
    pub tries: Option<u64>,
    pub gamble: bool,
    /// Leaves out all but the tables of tries.
    pub is_brief: bool,
    pub seed: u64,
}

impl<'a> Asked<'a> {
    /// Every route, with no gambling upward.
    pub fn new(habits: &'a Habits, seed: u64) -> Self {
        Self { habits, via: None, is_refining_only: false, tries: None, gamble: false, is_brief: false, seed }
    }
}

pub struct Answer {
    pub blocks: Vec<Block>,
    /// Whether some key has an error in the place of every route.
    pub is_refused: bool,
}

pub fn answer(names: Names, plan: &Plan, bag: &Bag, bill: &Bill, asked: Asked) -> Answer {
    let Names { rules, lang } = names;
    let (mut estimator, mut is_refused) = (Estimator::for_a_table(asked.seed), false);
    let mut routes = |has_others: bool, title: String, readings: &[(&str, Vec<Need>)]| {
        let answer = routes(names, bag, asked, has_others, readings, &mut estimator);
        is_refused |= answer.is_refused;
        std::iter::once(Block::Title(title)).chain(answer.blocks)
    };
    let mut blocks = Vec::from_iter(names.incompleteness(bill.unknown()).map(|text| Block::Lines(vec![text])));
    let lacking = engine::lacking_keys(rules, bill);
    if !bill.is_certain() && !lacking.is_empty() && !asked.is_refining_only {
        blocks.push(Block::Lines(vec![lang.keys_assume_luck(lang.luck_meaning(plan.luck))]));
    }
    for grade in rules.catalogue.grade_ids().map(Some).chain([None]).filter(|_| !asked.is_refining_only) {
        let keys: Vec<(Item, u64)> = lacking.iter().copied().filter(|(key, _)| key.grade == grade).collect();
        for &(key, count) in &keys {
            blocks.extend(routes(lacking.len() > 1, names.counted(key, count), &readings(names, key, count)));
        }
        if keys.len() > 1 {
            let needs = keys.iter().map(|&(key, count)| Need { items: vec![key], count }).collect();
            blocks.extend(routes(true, names.amounts(keys), &[(lang.all_together(), needs)]));
        }
    }
    if lacking.is_empty() && bill.is_complete() {
        blocks.push(Block::Lines(vec![lang.no_key_lacking().to_owned()]));
    }
    blocks.extend(
        bill.steps
            .iter()
            .filter(|step| step.attempts.is_some())
            .flat_map(|step| refining(names, plan, step, asked))
            .flatten(),
    );

    blocks.push(Block::Lines(vec![lang.luck_legend().to_owned()]));

    let stakes = bag
        .iter()
        .filter_map(|(key, held)| odds::stake(rules, key, held, asked.habits))
        .filter(|stake| stake.gambles > 0 && !asked.is_brief);
    blocks.extend(stakes.map(|stake| {
        Block::Lines([vec![names.counted(stake.key, stake.spent + stake.kept)], names.stake(&stake)].concat())
    }));
    if let ([goal], false) = (plan.goals.as_slice(), asked.is_brief) {
        blocks.extend(ways(names, plan, bag, goal.item.plain()).into_iter().flatten());
    }
    let keys: Vec<Item> = lacking.iter().map(|(key, _)| *key).collect();
    let origins = if asked.is_brief { Vec::new() } else { names.origins_of_luck(&keys, bill) };
    blocks.push(Block::Lines([origins, vec![names.rules_version()]].concat()));
    Answer { blocks, is_refused }
}

/// The routes that give some of one key, for the default player. Nothing if there is none.
pub fn of_key(names: Names, key: Item, count: u64, seed: u64) -> Vec<Block> {
    let (habits, readings) = (Habits::default(), readings(names, key, count));
    let (asked, estimator) = (Asked::new(&habits, seed), &mut Estimator::for_a_table(seed));
    let answer = routes(names, &Bag::default(), asked, false, &readings[..1], estimator);
    let Some(Block::Table(table)) = answer.blocks.into_iter().next() else { return Vec::new() };
    let mut notes = vec![names.lang.luck_legend().to_owned()];
    notes.extend(names.origins_of_luck(&[key], &Bill::default()));
    let title = names.lang.odds_of(&names.goal(Goal { item: key, count }));
    vec![Block::Title(title), Block::Table(table.without_column(READING_COLUMN)), Block::Lines(notes)]
}

/// What counts as the key, under each label.
fn readings(names: Names, key: Item, count: u64) -> Vec<(&'static str, Vec<Need>)> {
    let need =
        |is_any: bool| Need { items: if is_any { odds::any_family(names.rules, key) } else { vec![key] }, count };
    names.readings(key).into_iter().map(|(label, is_any)| (label, vec![need(is_any)])).collect()
}

fn headings(names: Names, first: [&str; 2], asked: Asked) -> Vec<String> {
    let lucks = Luck::PERCENTILES.map(|(luck, _)| names.lang.luck(luck));
    let chance = asked.tries.map(|tries| names.lang.chance_within(&names.lang.number(tries)));
    first.into_iter().chain(lucks).map(str::to_owned).chain(chance).collect()
}

fn routes(
    names: Names,
    bag: &Bag,
    asked: Asked,
    has_others: bool,
    readings: &[(&str, Vec<Need>)],
    estimator: &mut Estimator,
) -> Answer {
    let (Names { rules, lang }, key) = (names, readings[0].1[0].items[0]);
    let mut vias: Vec<Via> = odds::routes(rules, key).into_iter().map(|route| route.via).collect();
    let lower: Vec<Via> =
        odds::cascade_sources(rules, key).into_iter().filter(|via| asked.gamble && !vias.contains(via)).collect();
    vias.extend(lower);

    let (mut rows, mut notes, mut has_estimate) = (Vec::new(), Vec::new(), false);
    let is_single = !asked.is_brief && !asked.gamble && matches!(&readings[0].1[..], [Need { count: 1, .. }]);
    // A chat message has room for one route to each of several keys.
    vias.truncate(if asked.is_brief && has_others { 1 } else { usize::MAX });
    for via in asked.via.map_or(vias, |only| vec![only]) {
        for (reading, needs) in readings {
            match Trial::new(rules, via, asked.habits).odds(needs, asked.gamble.then_some(bag), estimator) {
                Ok(odds) => {
                    has_estimate |= !odds.is_exact();
                    let chance = is_single.then(|| Cell::Text(lang.percent(odds.shown_chance(1))));
                    rows.push(route_row(names, via, reading, &odds, asked).into_iter().chain(chance).collect());
                }
                Err(error) => {
                    notes.push(names.odds_error(via, error));
                    break;
                }
            }
        }
    }
    let is_refused = rows.is_empty() && !notes.is_empty();
    notes.dedup();
    notes.extend(has_estimate.then(|| lang.estimate_note().to_owned()));
    let table = (!rows.is_empty()).then(|| {
        let mut headings = headings(names, [lang.route(), if asked.is_brief { "" } else { lang.what_counts() }], asked);
        headings.extend(is_single.then(|| lang.chance_a_try().to_owned()));
        Block::Table(Table { headings, rows })
    });
    Answer { blocks: table.into_iter().chain((!notes.is_empty()).then_some(Block::Lines(notes))).collect(), is_refused }
}

fn route_row(names: Names, via: Via, reading: &str, odds: &Odds, asked: Asked) -> Vec<Cell> {
    let mark = if odds.is_exact() { "" } else { "≈ " };
    let figure = |tries: u64| {
        let spent = names.spent_on(via, tries).map(|spent| format!(" ({spent})"));
        let shown = if odds.is_exact() { names.lang.number(tries) } else { names.lang.roughly(tries) };
        Cell::Worded(tries, shown + &spent.unwrap_or_default())
    };
    let chance = asked.tries.map(|tries| format!("{mark}{}", names.lang.percent(odds.shown_chance(tries))));
    let labels = [format!("{} ({})", names.via(via), names.try_name(via, 2)), reading.to_owned()];
    labels
        .into_iter()
        .map(Cell::Text)
        .chain(odds.spread().percentiles.map(figure))
        .chain(chance.map(Cell::Text))
        .collect()
}

fn refining(names: Names, plan: &Plan, step: &Step, asked: Asked) -> Option<Vec<Block>> {
    let (lang, climb) = (names.lang, step.climb(names.rules, plan.ward)?);
    let tallies: Vec<(u64, u64)> =
        Luck::PERCENTILES.iter().map(|(luck, _)| climb.tally(step.times, *luck).ok()).collect::<Option<_>>()?;
    let waiting = climb.pieces(step.times).ok()?;
    let row = |label: &str, figure: fn(&(u64, u64)) -> u64, chance: &dyn Fn(u64) -> String| {
        let labels = [lang.refinement(), label].map(|text| Cell::Text(text.to_owned()));
        labels
            .into_iter()
            .chain(tallies.iter().map(figure).map(Cell::Count))
            .chain(asked.tries.map(chance).map(Cell::Text))
            .collect()
    };
    let mut rows: Vec<Vec<Cell>> = vec![
        row(lang.fresh_pieces(), |tally| tally.0, &|tries| lang.percent(waiting.shown_chance(tries))),
        row(lang.attempts(), |tally| tally.1, &|_| String::new()),
    ];
    if let Some(ward) = climb.ward {
        let mut cells = vec![Cell::Text(lang.refinement().to_owned()), Cell::Text(names.item(ward))];
        for (luck, _) in Luck::PERCENTILES {
            cells.push(Cell::Count(climb.wards(step.times, luck).ok()?));
        }
        cells.extend(asked.tries.map(|_| Cell::Text(String::new())));
        rows.push(cells);
    }
    let lines =
        [vec![names.counted(step.make(), step.times)], names.risks(std::slice::from_ref(step), plan.ward)].concat();
    Some(vec![
        Block::Lines(lines),
        Block::Table(Table { headings: headings(names, [lang.route(), lang.what_counts()], asked), rows }),
    ])
}

fn ways(names: Names, plan: &Plan, bag: &Bag, piece: Item) -> Option<[Block; 2]> {
    let Names { rules, lang } = names;
    let ways = Some(engine::ways(rules, plan, bag, piece))
        .filter(|ways| ways.len() > 1 && rules.catalogue.kind(piece) == Kind::Gear)?;
    let currencies = engine::headline_currencies(rules);
    let row = |way: &engine::Way| {
        let mut cells = vec![Cell::Text(names.way(way))];
        match &way.bill {
            Ok(bill) => {
                cells.push(Cell::Text(names.keys_in(bill)));
                cells.extend(currencies.iter().map(|currency| Cell::Count(bill.missing.count(*currency))));
            }
            Err(error) => cells.push(Cell::Text(names.bill_error(*error))),
        }
        cells.resize(2 + currencies.len(), Cell::Text(String::new()));
        cells
    };
    let headings = [lang.route(), lang.still_missing()]
        .map(str::to_owned)
        .into_iter()
        .chain(currencies.iter().map(|item| names.item(*item)));
    let title = vec![lang.ways_to(&names.item(piece)), lang.refining_assumes(lang.luck_meaning(plan.luck))];
    Some([
        Block::Lines(title),
        Block::Table(Table { headings: headings.collect(), rows: ways.iter().map(row).collect() }),
    ])
}

//! The days to each grade of a piece: for both kinds of player, and under several sets of rules.

use serde::{Deserialize, Serialize};

use super::findings::{self, Finding};
use super::{Point, Sheet, bottleneck, time_figure};
use crate::engine::design::targets::{Reading, routine_of};
use crate::engine::{design, headline_currencies};
use crate::format::{assumptions, item_id};
use crate::i18n::Names;
use crate::model::{Assumptions, BaseId, Experience, Goal, Habit, Habits, Item, Ruleset};
use crate::report::{Block, Cell, Table};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Progression {
    /// A series for each kind of player.
    pub sheet: Sheet,
    /// For each point, each player's time and what holds it back.
    pub paces: Vec<[String; 2]>,
    pub targets: Vec<Finding>,
}

/// Those that a recipe makes.
pub fn grades(rules: &Ruleset, piece: BaseId) -> Vec<Item> {
    rules.catalogue.variants(piece).filter(|item| rules.recipe(*item).is_some()).collect()
}

fn point(names: Names, item: Item, values: Vec<Option<f64>>) -> Point {
    let values = values.into_iter().map(|value| value.filter(|value| *value > 0.0)).collect();
    let label = names.grade_of(item).unwrap_or(names.base(item.base)).to_owned();
    Point { id: item_id::write(&names.rules.catalogue, item), label, values }
}

/// Who the two players are.
pub fn players_note(Names { rules, lang }: Names, habits: &Habits) -> String {
    lang.players_note(&lang.hours(habits.value(rules, Habit::HoursPerDay).unwrap_or(0.0)))
}

pub fn progression(names: Names, habits: &Habits, piece: BaseId) -> Progression {
    let (Names { rules, lang }, bag) = (names, design::starting_bag(names.rules));
    let routines = Experience::ALL.map(|player| routine_of(rules, habits, player));
    let (mut points, mut paces) = (Vec::new(), Vec::new());
    for item in grades(rules, piece) {
        let planned = routines.each_ref().map(|routine| design::pace(rules, routine, &bag, item));
        points.push(point(names, item, planned.iter().map(|pace| Some(pace.as_ref().ok()?.days)).collect()));
        paces.push(planned.each_ref().map(|pace| match pace {
            Ok(known) => lang.held_back_by(&lang.days(known.days), &bottleneck(names, pace)),
            Err(_) => bottleneck(names, pace),
        }));
    }
    let series = Experience::ALL.map(|player| lang.experience(player).to_owned()).into();
    let sheet = Sheet { blocks: vec![Block::Lines(vec![players_note(names, habits)])], series, points };
    Progression { sheet, paces, targets: findings::of_targets(names, &rules.targets, habits) }
}

/// A row and a series for each of the `sides`, which have their names. `names` has the rules that the rest are held against.
pub fn side_by_side(
    names: Names,
    sides: &[(String, &Ruleset)],
    habits: &Habits,
    player: Experience,
    piece: BaseId,
) -> Sheet {
    let (Names { rules, lang }, items) = (names, grades(names.rules, piece));
    // Rules with no sources have no times, so they are compared by what they charge.
    let currency =
        headline_currencies(rules).first().copied().filter(|_| rules.sources.is_empty() && rules.income.is_empty());
    let figures_under = |side: &Ruleset| {
        let same = |item: Item| item_id::find(side, &item_id::write(&rules.catalogue, item));
        let (routine, bag) = (routine_of(side, &carried_over(rules, habits, side), player), design::starting_bag(side));
        let figure = |item: &Item| match currency {
            None => design::days(side, &routine, &bag, Goal { item: same(*item)?, count: 1 }),
            Some(currency) => {
                let (bill, currency) = (design::full_cost(side, &bag, same(*item)?)?, same(currency)?);
                (!bill.has_unknown(currency)).then(|| bill.missing.count(currency) as f64)
            }
        };
        Vec::from_iter(items.iter().map(figure))
    };
    let figures = Vec::from_iter(sides.iter().map(|(_, side)| figures_under(side)));
    let published = figures_under(rules);
    let row = |((name, side), figures): (&(String, &Ruleset), &Vec<Option<f64>>)| {
        let cell = |(figure, before): (&Option<f64>, &Option<f64>)| {
            let ratio = figure.zip(*before).map(|(now, before)| now / before);
            let change = ratio.filter(|ratio| ratio.is_normal() && (ratio - 1.0).abs() >= 0.0005);
            Cell::List(
                [time_figure(lang, *figure).1].into_iter().chain(change.map(|ratio| lang.change(ratio))).collect(),
            )
        };
        let met = side.targets.iter().filter(|target| Reading::of(side, habits, target).is_met()).count();
        let targets = (!side.targets.is_empty()).then(|| format!("{met}/{}", side.targets.len()));
        let cells = figures.iter().zip(&published).map(cell);
        [Cell::Text(name.clone())].into_iter().chain(cells).chain([Cell::Text(targets.unwrap_or_default())]).collect()
    };
    let column =
        |(position, item): (usize, &Item)| point(names, *item, figures.iter().map(|side| side[position]).collect());
    let points = Vec::from_iter(items.iter().enumerate().map(column));
    let mut headings = vec![currency.map_or(lang.days_heading().to_owned(), |currency| names.item(currency))];
    headings.extend(points.iter().map(|point| point.label.clone()).chain([lang.targets_met_heading().to_owned()]));
    let table = Table { headings, rows: sides.iter().zip(&figures).map(row).collect() }.without_empty_columns();
    let notes = Vec::from_iter(currency.is_none().then(|| players_note(names, habits)));
    let series = sides.iter().map(|(name, _)| name.clone()).collect();
    Sheet { blocks: vec![Block::Table(table), Block::Lines(notes)], series, points }
}

/// Those that mean something under another edition.
fn carried_over(rules: &Ruleset, habits: &Habits, other: &Ruleset) -> Habits {
    let written = assumptions::write(rules, &Assumptions { level: None, habits: habits.clone() });
    let known = Vec::from_iter(written.split(',').filter(|entry| assumptions::parse(other, entry).is_ok()));
    assumptions::parse(other, &known.join(",")).map(|assumed| assumed.habits).unwrap_or_default()
}

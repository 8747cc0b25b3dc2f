//! Before and after a patch: what every recipe takes, the biggest movers first.

use super::{Column, bottleneck, group_name, method_notes, time_figure};
use crate::engine::Bill;
use crate::engine::design::{self, Pace};
use crate::engine::farm::FarmError;
use crate::i18n::{Lang, Names};
use crate::model::{Item, Ruleset};
use crate::report::{Block, Cell, Table};

const ABOUT_THE_SAME: f64 = 0.02;

/// Plans an item under the rules before the patch, or under those after it.
pub type Timer<'a> = &'a dyn Fn(Item, bool) -> Result<Pace, FarmError>;

/// A figure on both sides, as text, and how far it moved, as a ratio's logarithm.
struct Move(String, f64);

impl Move {
    fn of_texts([before, after]: [String; 2], size: f64) -> Self {
        if before == after { Self(before, 0.0) } else { Self(format!("{before} → {after}"), size) }
    }

    /// A figure that is missing on one side has moved without limit.
    fn of(lang: Lang, sides: [(Option<f64>, String); 2]) -> Self {
        let [(before, old), (after, new)] = sides;
        match before.zip(after).map(|(before, after)| after / before).filter(|ratio| ratio.is_normal()) {
            Some(ratio) if (ratio - 1.0).abs() < 1e-6 => Self::of_texts([old, new], f64::MIN_POSITIVE),
            Some(ratio) => Self(format!("{old} → {new} ({})", lang.change(ratio)), ratio.ln().abs()),
            None => Self::of_texts([old, new], f64::MAX),
        }
    }
}

/// `names` has the rules after the patch. With no timer, the times are left for later.
pub fn blocks(names: Names, before: &Ruleset, timer: Option<Timer>) -> Vec<Block> {
    let (lang, sides, columns) = (names.lang, [before, names.rules], Column::of_costs(names));
    let (bag, has_times) = (design::starting_bag(names.rules), !names.rules.sources.is_empty());
    let (mut rows, mut unchanged) = (Vec::new(), 0);
    for group in design::alike(names.rules) {
        let item = group[0].makes();
        let bills = sides.map(|rules| design::full_cost(rules, &bag, item));
        let cost = |column: Column| {
            let side = |total: Option<(u64, bool)>| match total {
                Some((known, is_unknown)) => (Some(known as f64), lang.with_unknown(known, is_unknown, Lang::short)),
                None => (None, "–".to_owned()),
            };
            Move::of(lang, bills.each_ref().map(|bill| side(bill.as_ref().map(|bill| column.total(names, bill)))))
        };
        let mut moves: Vec<Move> = columns.iter().map(|column| cost(*column)).collect();
        let levels = bills.each_ref().map(|bill| bill.as_ref().map_or(1, |bill| bill.min_level()));
        moves.push(Move::of_texts(levels.map(|level| lang.number(level.into())), f64::MIN_POSITIVE));
        moves.push(Move::of(lang, bills.each_ref().map(|bill| time_figure(lang, bill.as_ref().map(Bill::wait_hours)))));
        if has_times {
            moves.extend(timer.map_or_else(
                || [(); 3].map(|()| Move("…".to_owned(), 0.0)),
                |timer| times(names, [false, true].map(|is_after| timer(item, is_after))),
            ));
        }
        match moves.iter().map(|moved| moved.1).fold(0.0, f64::max) {
            0.0 => unchanged += group.len() as u64,
            size => rows.push((size, group_name(names, &group), moves)),
        }
    }
    // Among those that move about as much, gear stays ahead of its materials.
    rows.sort_by(|a, b| (b.0 / ABOUT_THE_SAME).round().total_cmp(&(a.0 / ABOUT_THE_SAME).round()));

    let mut headings: Vec<String> = columns.iter().map(|column| column.heading(names)).collect();
    headings.extend(
        [lang.level(), lang.hours_of_waiting(), lang.hours_of_play(), lang.days_heading(), lang.bottleneck()]
            .map(str::to_owned),
    );
    // A column in which nothing moves only widens the table, but a bottleneck is worth seeing either way.
    let is_shown = |column: usize| {
        rows.iter()
            .any(|(.., moves)| moves.get(column).is_some_and(|moved| moved.1 > 0.0 || column > columns.len() + 1))
    };
    // The times come first, since they are what a designer aims at and a narrow screen shows little else.
    let first_time = columns.len() + 2;
    let order = (first_time..first_time + 2).chain(0..first_time).chain([first_time + 2]);
    let shown: Vec<usize> = order.filter(|column| is_shown(*column)).collect();
    let row = |(_, name, moves): &(f64, String, Vec<Move>)| {
        std::iter::once(name).chain(shown.iter().map(|column| &moves[*column].0)).cloned().map(Cell::Text).collect()
    };
    let headings =
        std::iter::once(lang.recipe().to_owned()).chain(shown.iter().map(|column| headings[*column].clone())).collect();
    match (rows.is_empty(), timer.is_some() || !has_times) {
        (true, is_final) => Vec::from_iter(
            is_final.then(|| Block::Lines([vec![lang.nothing_moves().to_owned()], method_notes(names)].concat())),
        ),
        (false, is_final) => {
            let unchanged = is_final.then(|| lang.unchanged_recipes(&lang.number(unchanged)));
            let notes = unchanged.into_iter().chain(method_notes(names)).collect();
            vec![Block::Table(Table { headings, rows: rows.iter().map(row).collect() }), Block::Lines(notes)]
        }
    }
}

fn times(names: Names, paces: [Result<Pace, FarmError>; 2]) -> [Move; 3] {
    let time = |measure: fn(&Pace) -> f64| {
        Move::of(names.lang, paces.each_ref().map(|pace| time_figure(names.lang, pace.as_ref().ok().map(measure))))
    };
    [
        time(|pace| pace.hours),
        time(|pace| pace.days),
        Move::of_texts(paces.each_ref().map(|pace| bottleneck(names, pace)), f64::MIN_POSITIVE),
    ]
}

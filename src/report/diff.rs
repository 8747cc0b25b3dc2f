//! What differs between two sets of rules, and what that does to a piece of each grade.

use std::collections::BTreeSet;

use serde_json::Value;

use super::figure_names::FigureNames;
use super::{Block, Cell, Table};
use crate::engine::farm::Routine;
use crate::engine::{design, headline_currencies};
use crate::format::item_id;
use crate::format::ruleset::figures::{self, Figure};
use crate::i18n::Names;
use crate::model::{BaseId, Habits, Item, Kind, Recipe};

const ABSENT: &str = "–";

/// Each side has its rules and their whole file, patched.
pub fn blocks(before: FigureNames, after: FigureNames) -> Vec<Block> {
    let lang = after.names.lang;
    let mut blocks = vec![Block::Title(lang.diff_title(&before.names.rules_version(), &after.names.rules_version()))];
    let rows = differences(before, after);
    if rows.is_empty() {
        blocks.push(Block::Lines(vec![lang.diff_none().to_owned()]));
    } else {
        let headings = [lang.diff_figure(), lang.diff_before(), lang.diff_after()].map(str::to_owned).into();
        blocks.push(Block::Table(Table {
            headings,
            rows: rows.into_iter().map(|row| row.map(Cell::Text).into()).collect(),
        }));
    }
    let effects = effects(before.names, after.names);
    if !effects.rows.is_empty() {
        blocks.extend([Block::Title(lang.diff_effect().to_owned()), Block::Table(effects)]);
    }
    blocks
}

/// A whole entry that only one side has gets one row, and not one for each of its figures.
fn differences(before: FigureNames, after: FigureNames) -> Vec<[String; 3]> {
    let (lang, mut rows, mut seen) = (after.names.lang, Vec::new(), BTreeSet::new());
    for (own, other, is_after) in [(after, before, true), (before, after, false)] {
        let [old, new] = if is_after { [ABSENT, lang.diff_added()] } else { [lang.diff_removed(), ABSENT] };
        rows.extend(items_only_in(own, other).map(|name| [name, old.to_owned(), new.to_owned()]));
        for Figure { keys, .. } in figures::all(own.file) {
            let lacking = (1..keys.len()).find(|length| figures::at(other.file, &keys[..*length]).is_null());
            // A new table or list is named by its entries, which have names of their own.
            let named = lacking.map(|first| {
                (first.max(2)..keys.len()).find(|length| own.word(&keys[..*length]).is_some()).unwrap_or(first)
            });
            let keys = &keys[..named.unwrap_or(keys.len())];
            if !seen.insert(keys.to_vec()) {
                continue;
            }
            let [old, new] = match named {
                Some(_) => [old, new].map(str::to_owned),
                None => [before, after].map(|side| shown(side, keys)),
            };
            if old != new {
                rows.push([own.label(keys), old, new]);
            }
        }
    }
    rows
}

/// An item has no figure of its own to show that it came or went.
fn items_only_in<'a>(own: FigureNames<'a>, other: FigureNames<'a>) -> impl Iterator<Item = String> + 'a {
    let entries = |side: FigureNames<'a>| side.file["items"].as_array().into_iter().flatten();
    let known: BTreeSet<&str> = entries(other).filter_map(|entry| entry["id"].as_str()).collect();
    let only_here =
        entries(own).enumerate().filter(move |(_, entry)| entry["id"].as_str().is_some_and(|id| !known.contains(id)));
    only_here.map(move |(position, _)| own.names.item(Item::new(BaseId(position as _), None)))
}

/// An amount that is null is unknown, and one that is left out is not there.
fn shown(side: FigureNames, keys: &[String]) -> String {
    let Some((field, parents)) = keys.split_last() else { return String::new() };
    let value = figures::child(figures::at(side.file, parents), field);
    let is_implied = parents.iter().rev().nth(1).is_some_and(|list| list == "drops")
        && ["percent", "count"].contains(&field.as_str());
    if value.is_none() && !is_implied { ABSENT.to_owned() } else { side.value(keys, value.unwrap_or(&Value::Null)) }
}

fn effects(before: Names, after: Names) -> Table {
    let (Names { rules, lang }, sides) = (after, [before, after]);
    let is_piece = |item: &Item| rules.catalogue.kind(*item) == Kind::Gear;
    let first = rules.first_goal.or_else(|| rules.recipes.defaults().map(Recipe::makes).find(is_piece));
    let pieces = first.into_iter().flat_map(|piece| rules.catalogue.variants(piece.base));
    let currencies = headline_currencies(rules);
    // The two sides may list their items differently, so each is found by its id.
    let under = |side: Names, item: Item| item_id::find(side.rules, &item_id::write(&rules.catalogue, item));
    let figures = |side: Names, piece: Item| -> Option<Vec<String>> {
        let (piece, bag) = (under(side, piece)?, design::starting_bag(side.rules));
        let bill = design::full_cost(side.rules, &bag, piece)?;
        let total = |item: Item| lang.partly_known(bill.missing.count(item), bill.has_unknown(item));
        let mut figures: Vec<String> =
            currencies.iter().map(|currency| under(side, *currency).map_or_else(|| ABSENT.to_owned(), total)).collect();
        let materials = bill.missing.iter().filter(|(item, _)| side.rules.catalogue.kind(*item).is_ingredient());
        figures.push(lang.number(materials.fold(0, |sum, (_, count)| count.saturating_add(sum))));
        let routine = Routine::new(side.rules, &Habits::default(), None);
        let time = design::days_and_level(side.rules, &routine, &bag, piece);
        let shown = |(days, level): (f64, u32)| [lang.decimal(days, 1), lang.number(level.into())];
        figures.extend(time.map_or_else(|| [ABSENT; 2].map(str::to_owned), shown));
        Some(figures)
    };
    let row = |piece: Item| {
        let [old, new] =
            sides.map(|side| figures(side, piece).unwrap_or_else(|| vec![ABSENT.to_owned(); currencies.len() + 3]));
        let moves = old.into_iter().zip(new).map(|(old, new)| if old == new { new } else { format!("{old} → {new}") });
        std::iter::once(after.item(piece)).chain(moves).map(Cell::Text).collect()
    };
    let mut headings = vec![lang.item().to_owned()];
    headings.extend(currencies.iter().map(|currency| after.item(*currency)));
    headings.extend([lang.materials(), lang.days_heading(), lang.level()].map(str::to_owned));
    Table { headings, rows: pieces.filter(|piece| rules.recipe(piece.plain()).is_some()).map(row).collect() }
}

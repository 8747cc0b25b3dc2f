//! The designer's reports.

pub mod comparison;
pub mod curve;
pub mod economy;
pub mod figure_book;
pub mod findings;
pub mod levers;
pub mod notes;
pub mod progression;
pub mod review;
pub mod seek;

use serde::{Deserialize, Serialize};

use super::Block;
use crate::engine::design::Pace;
use crate::engine::farm::FarmError;
use crate::engine::{Bill, headline_currencies};
use crate::i18n::{Lang, Names};
use crate::model::{Family, Goal, Item, Kind, Recipe};

/// A report, with what its chart shows and what its controls offer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub blocks: Vec<Block>,
    /// The names of the chart's series.
    pub series: Vec<String>,
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub id: String,
    pub label: String,
    /// One for each series.
    pub values: Vec<Option<f64>>,
}

/// A column of amounts: one currency, or all the items of another kind together.
#[derive(Clone, Copy, PartialEq)]
enum Column {
    Currency(Item),
    Kind(Kind),
}

impl Column {
    /// Those that recipes take.
    fn of_costs(names: Names) -> Vec<Self> {
        let has_materials = names.rules.catalogue.bases.iter().any(|base| base.kind.is_ingredient());
        let currencies = headline_currencies(names.rules).into_iter().map(Self::Currency);
        has_materials.then_some(Self::Kind(Kind::Material)).into_iter().chain(currencies).collect()
    }

    fn holds(self, names: Names, item: Item) -> bool {
        let kind = names.rules.catalogue.kind(item);
        self == Self::Currency(item) || self == Self::Kind(if kind.is_ingredient() { Kind::Material } else { kind })
    }

    fn heading(self, names: Names) -> String {
        match self {
            Self::Currency(item) => names.item(item),
            Self::Kind(Kind::Key) => names.lang.keys_heading().to_owned(),
            Self::Kind(Kind::Gear) => names.lang.pieces().to_owned(),
            Self::Kind(_) => names.lang.materials().to_owned(),
        }
    }

    /// What the bill misses, and whether it takes more in an unknown amount.
    fn total(self, names: Names, bill: &Bill) -> (u64, bool) {
        let counts = bill.missing.iter().filter(|(item, _)| self.holds(names, *item));
        (
            counts.fold(0, |sum, (_, count)| count.saturating_add(sum)),
            bill.unknown().any(|item| self.holds(names, item)),
        )
    }
}

/// Where an item has no source, the way to give it one is part of the method.
fn method_notes(names: Names) -> Vec<String> {
    let income = (!names.rules.income.is_empty()).then(|| names.lang.income_note().to_owned());
    [names.lang.method_note().to_owned()].into_iter().chain(income).collect()
}

/// Small times keep enough digits to tell apart.
fn time_figure(lang: Lang, time: Option<f64>) -> (Option<f64>, String) {
    (
        time,
        time.map_or_else(
            || "–".to_owned(),
            |time| if time < 1.0 { lang.decimal(time, 3) } else { lang.estimate(time) },
        ),
    )
}

/// A whole family goes by its own name.
fn group_name(names: Names, group: &[&Recipe]) -> String {
    let (Names { rules, lang }, first) = (names, group[0].makes());
    let is_whole = |family: &&Family| {
        group.len() > 1 && group.iter().map(|recipe| recipe.makes().base).eq(family.pieces.iter().copied())
    };
    match rules.family_of(first.base).filter(is_whole).zip(first.grade) {
        Some((family, grade)) => {
            let grade = lang.adjective(&rules.catalogue.grade(grade).name, family.name.form(lang));
            lang.qualified(lang.noun(&family.name), grade)
        }
        None => names.goals(&group.iter().map(|recipe| Goal { item: recipe.makes(), count: 1 }).collect::<Vec<_>>()),
    }
}

fn bottleneck(names: Names, pace: &Result<Pace, FarmError>) -> String {
    match pace {
        Ok(pace) => Some(names.items(pace.bottleneck.iter().copied()))
            .filter(|items| !items.is_empty())
            .unwrap_or_else(|| "–".to_owned()),
        Err(FarmError::Lacks(lacks)) => names.lang.lacks_source(&names.items(lacks.iter().map(|lack| lack.item))),
        Err(FarmError::Incomplete(items)) => names.lang.unknown_amount_of(&names.items(items.iter().copied())),
        Err(_) => names.lang.unreachable().to_owned(),
    }
}

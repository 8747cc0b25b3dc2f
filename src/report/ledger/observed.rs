//! A ledger's payments beside the rules' own, and the patch that would make them agree.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::engine::ledger::Books;
use crate::engine::ledger::observed::Observation;
use crate::format::item_name::folded;
use crate::format::ruleset::figures::{self, Figure};
use crate::format::ruleset::patch::Change;
use crate::format::ruleset::scaling;
use crate::i18n::{Lang, Names};
use crate::model::{Item, Kind, Ruleset};
use crate::report::figure_names::FigureNames;
use crate::report::{Block, Cell, Table};

/// Those that some source pays.
pub fn currencies(rules: &Ruleset) -> Vec<Item> {
    let is_paid = |item: &Item| rules.sources.iter().any(|source| source.gives(*item));
    rules.catalogue.items().filter(|item| rules.catalogue.kind(*item) == Kind::Currency).filter(is_paid).collect()
}

pub struct Comparison<'a> {
    pub observations: Vec<Observation<'a>>,
    /// From the figures in force.
    pub changes: Vec<Change>,
}

/// An origin is a source by its id, or by its name in any language.
pub fn compare<'a>(FigureNames { names, file }: FigureNames, books: &'a Books, currency: Item) -> Comparison<'a> {
    let rules = names.rules;
    let mut sources = BTreeMap::new();
    for (position, source) in rules.sources.iter().enumerate().rev() {
        sources.extend(Lang::ALL.map(|lang| (folded(&Names { rules, lang }.source(source)), position)));
    }
    sources.extend(rules.sources.iter().enumerate().map(|(position, source)| (source.id.clone(), position)));
    let observations = books.observations(rules, currency, &|origin| sources.get(&folded(origin)).copied());

    // The rows of a table may share a figure, which then follows all that was seen of them.
    let mut by_figure: BTreeMap<Vec<String>, Vec<&Observation>> = BTreeMap::new();
    for observation in &observations {
        let keys = amount_of(file, &rules.sources[observation.source].id, &rules.catalogue.base(currency.base).id);
        keys.into_iter().for_each(|keys| by_figure.entry(keys).or_default().push(observation));
    }
    let change = |(keys, seen): (Vec<String>, Vec<&Observation>)| {
        let paid = |each: fn(&Observation) -> f64| seen.iter().map(|own| own.tries as f64 * each(own)).sum::<f64>();
        let (figure, mut file) = (Figure { value: figures::at(file, &keys).clone(), keys }, file.clone());
        scaling::scale(&mut file, &figure, paid(|own| own.observed) / paid(|own| own.designed));
        let to = figures::at(&file, &figure.keys).clone();
        let is_offered = seen.iter().any(|own| own.differs()) && !figures::is_same(&to, &figure.meaning());
        (is_offered && scaling::rules_in(&file).is_some()).then(|| Change {
            path: figure.path(),
            from: figure.value,
            to,
        })
    };
    let changes = by_figure.into_iter().filter_map(change).collect();
    Comparison { observations, changes }
}

/// The keys of the amount that a source drops of an item, if a line of its own has just that.
fn amount_of(file: &Value, source: &str, item: &str) -> Option<Vec<String>> {
    let (table, row) = source.split_once('.').unwrap_or((source, ""));
    let places = [vec!["sources", table, "rows", row, "drops", item], vec!["sources", table, "drops", item]];
    let mut places = places.into_iter().map(|keys| Vec::from_iter(keys.into_iter().map(str::to_owned)));
    places.find(|keys| figures::at(file, keys).is_object()).map(|keys| [keys, vec!["count".to_owned()]].concat())
}

impl Comparison<'_> {
    /// Nothing if no origin is a source.
    pub fn blocks(&self, names: FigureNames, currency: Item) -> Vec<Block> {
        let lang = names.names.lang;
        if self.observations.is_empty() {
            return Vec::new();
        }
        let figure = |amount: f64| lang.decimal(amount, 2);
        let row = |own: &Observation| {
            let interval =
                own.interval.map_or("–".to_owned(), |(least, most)| format!("{} – {}", figure(least), figure(most)));
            let verdict = match (own.interval, own.differs()) {
                (None, _) => lang.too_few_tries(),
                (_, true) => lang.differs(),
                (_, false) => lang.within_interval(),
            };
            let texts = [figure(own.observed), interval, figure(own.designed), verdict.to_owned()].map(Cell::Text);
            [Cell::Text(own.origin.to_owned()), Cell::Count(own.tries)].into_iter().chain(texts).collect()
        };
        let headings = [
            lang.origin_heading(),
            lang.tries_heading(),
            lang.observed(),
            lang.interval(),
            lang.designed(),
            lang.result(),
        ];
        let mut blocks = vec![
            Block::Title(lang.observed_title(&names.names.item(currency))),
            Block::Table(Table {
                headings: headings.map(str::to_owned).into(),
                rows: self.observations.iter().map(row).collect(),
            }),
            Block::Lines(vec![lang.observed_note().to_owned(), names.names.rules_version()]),
        ];
        let changes = Vec::from_iter(self.changes.iter().map(|change| names.change(change)));
        blocks.extend((!changes.is_empty()).then(|| Block::Lines(vec![lang.would_agree(&changes.join("; "))])));
        blocks
    }
}

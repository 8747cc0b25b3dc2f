//! The hunt for a good piece: each source's chance, the best of them, and how its values fall.

use serde::{Deserialize, Serialize};

use super::{Block, Cell, Table};
use crate::engine::farm::{Routine, SECONDS_PER_HOUR};
use crate::engine::odds::{Need, Trial};
use crate::i18n::Names;
use crate::model::{Habits, Item, Kind, Loot, Quality, Standard, Via};

/// A range wider than this is shown in steps.
const MOST_BARS: u32 = 20;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Hunt {
    /// Nothing for any piece.
    pub piece: Option<Item>,
    /// Its position. Without one, the hunt is for whatever goes to the spoils.
    pub attribute: Option<usize>,
    /// By default, the attribute's cut-off.
    pub least: Option<u32>,
    pub party: u32,
    /// The source whose values to show, if not the best.
    pub source: Option<usize>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub values: String,
    pub chance: String,
    /// Of the tallest, in percent.
    pub height: u8,
    pub is_enough: bool,
    /// The cut-offs that start here.
    pub note: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LootOdds {
    pub headline: String,
    pub least: Option<u32>,
    pub source: Option<usize>,
    pub bars: Vec<Bar>,
    pub blocks: Vec<Block>,
}

/// What a hunt can ask for, and what can go into a name.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LootWords {
    pub spoils: String,
    pub attributes: Vec<String>,
    pub pieces: Vec<Item>,
    pub properties: Vec<String>,
    pub prefixes: Vec<String>,
}

pub fn words(names: Names, loot: &Loot) -> LootWords {
    let Names { rules, lang } = names;
    let is_dropped = |item: &Item| rules.sources.iter().any(|source| source.quality.is_some() && source.gives(*item));
    LootWords {
        spoils: lang.goes_to(lang.noun(&loot.spoils)),
        attributes: loot.attributes.iter().map(|attribute| lang.noun(&attribute.name).to_owned()).collect(),
        pieces: rules
            .catalogue
            .items()
            .filter(|item| rules.catalogue.kind(*item) == Kind::Gear)
            .filter(is_dropped)
            .collect(),
        properties: loot
            .properties
            .iter()
            .map(|property| lang.adjective(property, Default::default()).to_owned())
            .collect(),
        prefixes: loot.prefixes.iter().map(|prefix| lang.noun(prefix).to_owned()).collect(),
    }
}

pub fn odds(names: Names, loot: &Loot, habits: &Habits, hunt: &Hunt) -> LootOdds {
    let (Names { rules, lang }, routine) = (names, Routine::new(names.rules, habits, None));
    let least = hunt.attribute.map(|position| hunt.least.or(loot.attributes[position].cut_off).unwrap_or(1));
    let standard = Standard { having: hunt.attribute.zip(least).into_iter().collect(), is_spoils: least.is_none() };
    let need = Need { items: hunt.piece.map_or_else(|| words(names, loot).pieces, |piece| vec![piece]), count: 1 };
    let (mut rows, mut best) = (Vec::new(), None::<((f64, f64), usize, String)>);
    for source in (0..rules.sources.len()).filter(|source| rules.sources[*source].quality.is_some()) {
        let (via, seconds) = (Via::Source(source), routine.sources[source].seconds);
        let mut row = vec![Cell::Text(names.via(via))];
        if let Ok(waiting) = Trial::new(rules, via, habits).counting_only(&standard, hunt.party.into()).waiting(&need) {
            let (spread, cost) = (waiting.spread(), (waiting.mean() * seconds, waiting.mean()));
            let time = lang.play_time(spread.percentiles[0] as f64 * seconds / SECONDS_PER_HOUR);
            row.push(Cell::Text(lang.percent(waiting.shown_chance(1))));
            row.extend([Cell::Count(spread.percentiles[0]), Cell::Count(spread.percentiles[1]), Cell::Text(time)]);
            if best.as_ref().is_none_or(|(least, ..)| cost < *least) {
                best = Some((cost, source, lang.best_source(&names.via(via), &names.headline(via, &spread))));
            }
        } else {
            row.extend([lang.never_drops(), "–", "–", "–"].map(|text| Cell::Text(text.to_owned())));
        }
        rows.push(row);
    }
    let headings = [lang.where_heading(), lang.chance_a_try(), lang.typical(), lang.unlucky(), lang.time_heading()];
    let mut notes = vec![lang.rests_on(lang.loot_figures(), lang.origin(loot.origin))];
    notes.extend((hunt.party > 1).then(|| lang.party_takes_turns(&lang.number(hunt.party.into()))));
    let highest =
        || (0..rules.sources.len()).max_by_key(|source| rules.sources[*source].quality.map(|own| own.ceiling));
    let source = hunt.source.or(best.as_ref().map(|(_, source, _)| *source)).or_else(highest);
    let quality = source.and_then(|source| rules.sources[source].quality);
    LootOdds {
        headline: best.map_or(lang.nothing_rolls_that().to_owned(), |(.., headline)| headline),
        least,
        source,
        bars: quality.map(|quality| bars(names, loot, quality, hunt.attribute.zip(least))).unwrap_or_default(),
        blocks: vec![Block::Table(Table { headings: headings.map(str::to_owned).into(), rows }), Block::Lines(notes)],
    }
}

/// `asked` is an attribute's position with its least value.
fn bars(names: Names, loot: &Loot, quality: Quality, asked: Option<(usize, u32)>) -> Vec<Bar> {
    let (lang, step) = (names.lang, (quality.ceiling - quality.floor + 1).div_ceil(MOST_BARS));
    let shown =
        loot.attributes.iter().enumerate().filter(|(position, _)| asked.is_none_or(|(own, _)| own == *position));
    let cut_offs =
        Vec::from_iter(shown.filter_map(|(_, attribute)| Some((attribute.cut_off?, lang.noun(&attribute.name)))));
    let enough = asked.map(|(_, least)| least).or(cut_offs.iter().map(|(least, _)| *least).min());
    let chance = |first: u32| quality.chance_of_at_least(first) - quality.chance_of_at_least(first + step);
    let bar = |first: u32| {
        let last = (first + step - 1).min(quality.ceiling);
        let starts_here = |least: u32| (first..=last).contains(&least.max(quality.floor));
        let starting = cut_offs.iter().filter(|(least, _)| starts_here(*least));
        let starting = Vec::from_iter(starting.map(|(least, name)| format!("{name} {least}")));
        Bar {
            values: if first == last { first.to_string() } else { format!("{first}–{last}") },
            chance: lang.percent(chance(first)),
            height: (chance(first) / chance(quality.floor) * 100.0).round() as u8,
            is_enough: enough.is_some_and(|least| last >= least),
            note: if starting.is_empty() { String::new() } else { lang.cut_off_of(&lang.list(&starting)) },
        }
    };
    (quality.floor..=quality.ceiling).step_by(step as usize).map(bar).collect()
}

//! The ways to a key, to be compared.

use super::{Need, Via, Waiting, waiting};
use crate::model::{Item, Kind, Ruleset, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyRoute {
    pub via: Via,
    /// False for a route that gives keys, but never this one.
    pub is_possible: bool,
}

fn keys(rules: &Ruleset) -> impl Iterator<Item = Item> {
    rules.catalogue.items().filter(|item| rules.catalogue.kind(*item) == Kind::Key)
}

/// Every key of this one's grade.
pub fn any_family(rules: &Ruleset, key: Item) -> Vec<Item> {
    keys(rules).filter(|other| other.grade == key.grade).collect()
}

/// The sources of the key's grade or of no grade that give keys, any other that gives this one, and the gamble.
pub fn routes(rules: &Ruleset, key: Item) -> Vec<KeyRoute> {
    let is_peer = |source: &Source| {
        (source.grade.is_none() || source.grade == key.grade) && keys(rules).any(|any| source.gives(any))
    };
    let sources = rules.sources.iter().enumerate().filter(|(_, source)| source.gives(key) || is_peer(source));
    let sources =
        sources.map(|(position, source)| KeyRoute { via: Via::Source(position), is_possible: source.gives(key) });
    let gamble = rules.recipes.any_gamble().and_then(|_| {
        let staked = rules.catalogue.below(key);
        let is_possible = staked
            .and_then(|staked| rules.recipes.gamble_staking(staked))
            .is_some_and(|gamble| gamble.chance_of(key) > 0.0);
        Some(KeyRoute { via: Via::Gamble(staked.unwrap_or(key).grade?), is_possible })
    });
    sources.chain(gamble).collect()
}

/// The first route that gives the key, which in a ruleset is the usual one.
pub fn usual_route(rules: &Ruleset, key: Item) -> Option<Via> {
    let source = rules.sources.iter().position(|source| source.gives(key)).map(Via::Source);
    source
        .or_else(|| rules.catalogue.below(key).filter(|_| rules.recipes.any_gamble().is_some())?.grade.map(Via::Gamble))
}

pub fn usual_wait(rules: &Ruleset, key: Item, count: u64) -> Option<(Via, Waiting)> {
    let via = usual_route(rules, key)?;
    Some((via, waiting(rules, via, &Need { items: vec![key], count }).ok()?))
}

/// The try that is sure to succeed, where the route counts toward one.
pub fn pity_length(rules: &Ruleset, via: Via) -> Option<u64> {
    match via {
        Via::Source(source) => rules.sources[source].tables[0].pity.map(|pity| pity.tries),
        Via::Gamble(grade) => rules
            .recipes
            .gambles()
            .filter(|((staked, _), _)| staked.grade == Some(grade))
            .find_map(|(_, gamble)| gamble.sure_every),
    }
}

pub fn routes_with_pity(rules: &Ruleset) -> Vec<Via> {
    let routes = (0..rules.sources.len()).map(Via::Source).chain(rules.catalogue.grade_ids().map(Via::Gamble));
    routes.filter(|via| pity_length(rules, *via).is_some()).collect()
}

/// The sources of keys below this one, those that drop the highest first.
pub fn cascade_sources(rules: &Ruleset, key: Item) -> Vec<Via> {
    let mut sources = Vec::new();
    for grade in rules
        .catalogue
        .grade_ids()
        .rev()
        .filter(|grade| rules.recipes.any_gamble().is_some() && Some(*grade) < key.grade)
    {
        let lower = any_family(rules, Item { grade: Some(grade), ..key });
        let gives = |position: &usize| lower.iter().any(|key| rules.sources[*position].gives(*key));
        let new: Vec<Via> =
            (0..rules.sources.len()).filter(gives).map(Via::Source).filter(|via| !sources.contains(via)).collect();
        sources.extend(new);
    }
    sources
}

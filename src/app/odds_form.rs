//! What a player has typed and picked among the odds. It outlasts a change of route, key or tab.

use crate::api::typed::{count, odds, via_id};
use crate::model::{Bag, Item, Kind, Ruleset, Via, limits};

const ANY_FAMILY: &str = "any";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct OddsForm {
    via: Option<Via>,
    pub is_any_family: bool,
    /// Of the key on show.
    count: Option<u64>,
    tries: Option<u64>,
    /// It decides the tries on each route that spends the item.
    budget: Option<(Item, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OddsEdit {
    Route(Via),
    AnyFamily(bool),
    Count(Option<u64>),
    Tries(Option<u64>),
    Budget(Item, Option<u64>),
}

impl OddsForm {
    pub fn apply(&mut self, edit: OddsEdit) {
        match edit {
            OddsEdit::Route(via) => self.via = Some(via),
            OddsEdit::AnyFamily(is_any) => self.is_any_family = is_any,
            OddsEdit::Count(count) => self.count = count,
            OddsEdit::Tries(tries) => (self.tries, self.budget) = (Some(tries.unwrap_or(0)), None),
            OddsEdit::Budget(item, budget) => self.budget = Some((item, budget.unwrap_or(0))),
        }
    }

    /// What was typed, or else what the goals lack.
    pub fn count(self, key: Item, lacking: &[(Item, u64)]) -> u64 {
        let lacked = lacking.iter().find(|(lacked, _)| *lacked == key).map(|(_, count)| *count);
        self.count.or(lacked).unwrap_or(1)
    }

    /// The one picked, if it gives this key, or else the first that does.
    pub fn via(self, rules: &Ruleset, key: Item) -> Option<Via> {
        let routes = possible_routes(rules, key);
        self.via.filter(|via| routes.contains(via)).or(routes.first().copied())
    }

    /// What there is to spend on tries at this price: what was typed, or else what the bag holds.
    pub fn budget(self, (item, each): (Item, u64), bag: &Bag) -> Option<u64> {
        match self.budget {
            Some((typed, budget)) if typed == item => Some(budget),
            _ if self.tries.is_none() && bag.count(item) >= each => Some(bag.count(item)),
            _ => None,
        }
    }

    /// Nothing until the player, or their bag, has said.
    pub fn tries(self, price: Option<(Item, u64)>, bag: &Bag) -> Option<u64> {
        price.and_then(|price| Some(self.budget(price, bag)? / price.1)).or(self.tries)
    }

    /// `<route>,<keys>,<tries>[,any]`, with nothing left to depend on the reader's goals or bag.
    pub fn written(self, rules: &Ruleset, key: Item, lacking: &[(Item, u64)], bag: &Bag) -> Option<String> {
        let via = self.via(rules, key)?;
        let tries = self.tries(price(rules, key, via), bag).map(|tries| tries.to_string()).unwrap_or_default();
        let family = if self.is_any_family { ANY_FAMILY } else { "" };
        let written = format!("{},{},{tries},{family}", via_id::write(rules, via), self.count(key, lacking));
        Some(written.trim_end_matches(',').to_owned())
    }

    /// The page says which route and counts it shows, so a part that can't be read is only left out.
    pub fn read(rules: &Ruleset, text: &str) -> Self {
        let mut parts = text.split(',');
        let mut next = || parts.next().unwrap_or_default();
        Self {
            via: via_id::find(rules, next()),
            count: count::parse(next(), limits::COMPUTED).ok(),
            tries: count::parse(next(), limits::STOCK).ok(),
            is_any_family: next() == ANY_FAMILY,
            budget: None,
        }
    }
}

/// The key asked for, or else the first that the goals lack, or else one that is not the commonest.
pub fn key_on_show(rules: &Ruleset, asked: Option<Item>, lacking: &[(Item, u64)]) -> Option<Item> {
    let is_key = |item: &Item| rules.catalogue.kind(*item) == Kind::Key;
    let first_lacking = lacking.first().map(|(key, _)| *key);
    asked.filter(is_key).or(first_lacking).or_else(|| rules.catalogue.items().filter(is_key).take(2).last())
}

pub fn possible_routes(rules: &Ruleset, key: Item) -> Vec<Via> {
    odds::routes(rules, key).into_iter().filter(|route| route.is_possible).map(|route| route.via).collect()
}

/// What a try spends from the bag, and how many of it.
pub fn price(rules: &Ruleset, key: Item, via: Via) -> Option<(Item, u64)> {
    match via {
        Via::Source(source) => rules.sources[source].cost.inputs.first().copied(),
        Via::Gamble(grade) => {
            let ((_, takes), _) = rules.recipes.gambles().next()?;
            Some((Item { grade: Some(grade), ..key }, takes))
        }
    }
}

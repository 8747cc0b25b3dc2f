//! The places that an address can name.

use crate::api::typed::item_id;
use crate::api::typed::link::{self, Link, LinkError};
use crate::api::typed::odds::usual_route;
use crate::model::{Item, Kind, Ruleset};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Plan,
    Bag,
    Odds,
    Recipes,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Plan, Self::Bag, Self::Odds, Self::Recipes];

    pub fn id(self) -> &'static str {
        match self {
            Self::Plan => "plan",
            Self::Bag => "bag",
            Self::Odds => "odds",
            Self::Recipes => "recipes",
        }
    }

    /// Whether the rules give it anything to show.
    pub fn suits(self, rules: &Ruleset) -> bool {
        let has_route = |item: Item| rules.catalogue.kind(item) == Kind::Key && usual_route(rules, item).is_some();
        self != Self::Odds || has_loot(rules) || rules.catalogue.items().any(has_route)
    }
}

pub fn has_loot(rules: &Ruleset) -> bool {
    rules.sources.iter().any(|source| source.quality.is_some())
}

/// Whether the rules say enough of where things come from for a plan to have dates.
pub fn is_timed(rules: &Ruleset) -> bool {
    !rules.sources.is_empty() || !rules.income.is_empty()
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Plan,
    Bag,
    /// The bag, opened at what it can make.
    Make,
    /// Of this key, or else of the first that the goals lack.
    Odds(Option<Item>),
    Book,
    Entry(Item),
}

impl Place {
    pub fn of(tab: Tab) -> Self {
        match tab {
            Tab::Plan => Self::Plan,
            Tab::Bag => Self::Bag,
            Tab::Odds => Self::Odds(None),
            Tab::Recipes => Self::Book,
        }
    }

    pub fn tab(self) -> Tab {
        match self {
            Self::Plan => Tab::Plan,
            Self::Bag | Self::Make => Tab::Bag,
            Self::Odds(_) => Tab::Odds,
            Self::Book | Self::Entry(_) => Tab::Recipes,
        }
    }

    pub fn item(self) -> Option<Item> {
        match self {
            Self::Odds(key) => key,
            Self::Entry(item) => Some(item),
            _ => None,
        }
    }

    pub fn keys(self, rules: &Ruleset) -> String {
        let view = match self {
            Self::Plan => return String::new(),
            Self::Make => "make",
            other => other.tab().id(),
        };
        let item = self.item().map(|item| format!("item={}", item_id::write(&rules.catalogue, item)));
        link::join([format!("view={view}"), item.unwrap_or_default()])
    }

    /// The plan has the answers of `view=cost` and `view=time`.
    pub fn read(rules: &Ruleset, link: &Link) -> Result<Self, LinkError> {
        let item = link.value("item").map(|id| item_id::parse(rules, id)).transpose();
        let item = item.map_err(|unknown| LinkError::Value("item", unknown))?;
        Ok(match link.value("view") {
            Some("bag") => Self::Bag,
            Some("make") => Self::Make,
            Some("odds") if Tab::Odds.suits(rules) => Self::Odds(item),
            Some("recipes") => item.map_or(Self::Book, Self::Entry),
            _ => Self::Plan,
        })
    }
}

/// Which program an address opens. Changing it loads the page again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Page,
    /// It keeps its address as it is, and has no storage.
    Embed,
    Workbench,
}

impl Mode {
    pub fn of(link: &Link) -> Self {
        match link.value("view") {
            Some("embed") => Self::Embed,
            Some("workbench") => Self::Workbench,
            _ => Self::Page,
        }
    }
}

//! The places that an address can name.

use crate::api::typed::item_id;
use crate::api::typed::link::{Link, LinkError};
use crate::api::typed::odds::usual_route;
use crate::model::{Item, Kind, Ruleset};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum View {
    #[default]
    Cost,
    Bag,
    Make,
    Odds,
    Time,
    Recipes,
}

impl View {
    pub const ALL: [Self; 6] = [Self::Cost, Self::Bag, Self::Make, Self::Odds, Self::Time, Self::Recipes];

    pub fn key(self) -> &'static str {
        match self {
            Self::Cost => "cost",
            Self::Bag => "bag",
            Self::Make => "make",
            Self::Odds => "odds",
            Self::Time => "time",
            Self::Recipes => "recipes",
        }
    }

    /// Whether the rules give it anything to show.
    pub fn suits(self, rules: &Ruleset) -> bool {
        match self {
            Self::Cost | Self::Bag | Self::Recipes => true,
            Self::Make => rules.recipes.defaults().next().is_some(),
            Self::Odds => rules
                .catalogue
                .items()
                .any(|item| rules.catalogue.kind(item) == Kind::Key && usual_route(rules, item).is_some()),
            Self::Time => !rules.sources.is_empty() || !rules.income.is_empty(),
        }
    }

    pub(super) fn shows_goals(self) -> bool {
        matches!(self, Self::Cost | Self::Odds | Self::Time)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Route {
    pub view: View,
    /// The item that the view is about.
    pub item: Option<Item>,
}

impl Route {
    pub fn to(view: View) -> Self {
        Self { view, item: None }
    }

    pub fn odds(key: Item) -> Self {
        Self { view: View::Odds, item: Some(key) }
    }

    pub fn entry(item: Item) -> Self {
        Self { view: View::Recipes, item: Some(item) }
    }

    pub fn keys(self, rules: &Ruleset) -> String {
        let item = self.item.map(|item| format!("&item={}", item_id::write(&rules.catalogue, item)));
        format!("view={}{}", self.view.key(), item.unwrap_or_default())
    }

    pub(super) fn read(rules: &Ruleset, link: &Link) -> Result<Self, LinkError> {
        let item = link.value("item").map(|id| item_id::parse(rules, id)).transpose();
        let view = View::ALL.into_iter().find(|view| link.value("view") == Some(view.key()) && view.suits(rules));
        Ok(Self { view: view.unwrap_or_default(), item: item.map_err(|unknown| LinkError::Value("item", unknown))? })
    }
}

/// Which program an address opens. Changing it loads the page again.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Page,
    /// It keeps its address as it is, and has no storage.
    Embed,
    /// It writes its own address.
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

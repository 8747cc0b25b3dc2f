//! Keeps the page and its address in step.
//!
//! A history entry that the page made is marked with its character's id. One with no mark came
//! from a link. Opening either kind shows what it holds, and saves nothing.

use leptos::prelude::*;

use super::rules::Wanted;
use super::{App, Visit, own_plan};
use crate::api::typed::item_id;
use crate::api::typed::link::{self, Inputs, Link, LinkError};
use crate::api::typed::odds::usual_route;
use crate::api::typed::pack::Pack;
use crate::browser::{self, address};
use crate::i18n::Lang;
use crate::model::{Character, Item, Kind, Plan, Roster, Ruleset};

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
            Self::Make => !rules.recipes.is_empty(),
            Self::Odds => rules
                .catalogue
                .items()
                .any(|item| rules.catalogue.kind(item) == Kind::Key && usual_route(rules, item).is_some()),
            Self::Time => !rules.sources.is_empty() || !rules.income.is_empty(),
        }
    }

    fn shows_goals(self) -> bool {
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

    fn read(rules: &Ruleset, link: &Link) -> Result<Self, LinkError> {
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

impl App {
    pub fn go(self, route: Route) {
        self.route.set(route);
        self.write_address(true);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    pub fn switch_lang(self) {
        self.preferences.use_lang(if self.lang() == Lang::En { Lang::Pt } else { Lang::En });
        self.preferences.remember_lang();
        self.toast.set(None);
        if self.link_error.read_untracked().is_none() {
            self.write_address(false);
        }
    }

    /// A link for someone else.
    pub fn share_link(self, with_bag: bool) -> String {
        let character = with_bag.then(|| self.character.get());
        let pack = Pack { rules_version: self.rules.version.clone(), character };
        let route = Some(self.route.get()).filter(|route| {
            *route != Route::default() && (with_bag || route.view.shows_goals() || route.view == View::Recipes)
        });
        let keys = [
            Some(link::write_shared(self.rules, &self.plan.read(), &pack, self.squeeze.get())),
            route.map(|route| route.keys(self.rules)),
        ];
        address::with_fragment(&keys.into_iter().flatten().collect::<Vec<_>>().join("&"))
    }

    pub(super) fn open_address(self, is_first: bool) {
        let link = Link::read(&address::fragment());
        if !is_first
            && (Mode::of(&link) != self.mode || self.mode == Mode::Workbench || Wanted::by(&link) != self.setup.wanted)
        {
            return address::reload();
        }
        if let Some(theme @ ("light" | "dark")) = link.value("theme") {
            browser::set_root_attribute("data-theme", theme);
        }
        let owner = address::mark().filter(|id| self.store.roster.read_untracked().find(*id).is_some());
        // Going back through one's own entries doesn't take back a change of language.
        if let Some(lang) = link.value("lang").and_then(Lang::from_tag).filter(|_| is_first || owner.is_none()) {
            self.preferences.use_lang(lang);
        }
        self.dialog.set(None);
        let inputs = link.inputs(self.rules, &self.plan.read_untracked());
        let (Inputs { plan, pack }, route) =
            match inputs.and_then(|inputs| Ok((inputs, Route::read(self.rules, &link)?))) {
                Ok(read) => read,
                Err(error) => return self.link_error.set(Some(error)),
            };
        self.route.set(route);
        self.link_error.set(None);
        if let Some(id) = owner {
            self.activate(id);
        }

        let is_shared = pack.is_some();
        let (version, guest) = pack.map_or((None, None), |pack| (Some(pack.rules_version), pack.character));
        self.link_rules.set(version.filter(|version| *version != self.rules.version));
        self.history.update(|history| history.retain(|done| !done.is_guests));
        self.guest.set(guest.map(|guest| Roster::new(vec![Character { plan: plan.clone(), ..guest }])));
        match plan {
            _ if self.is_guest() => self.visiting.set(None),
            Some(plan) => self.open_plan(plan, if owner.is_some() { Visit::History } else { Visit::Link }),
            None if owner.is_some() => self.visiting.set(None),
            None => {}
        }
        // A refused patch stays in the address, so that reloading tries it again.
        if !is_shared && self.setup.problems.is_empty() {
            self.write_address(false);
        }
    }

    fn open_plan(self, plan: Plan, visit: Visit) {
        let differs = plan != own_plan(self.rules, &self.character.read_untracked());
        self.visiting.set(differs.then_some((plan, visit)));
    }

    pub(super) fn mark(self) -> Option<u32> {
        (!self.is_guest() && untrack(|| self.visit()) != Some(Visit::Link)).then(|| self.character.read_untracked().id)
    }

    /// The goals on show if only the address holds them, for a link that loads the page again.
    pub fn visiting_keys(self) -> String {
        self.visiting.read().as_ref().map(|(plan, _)| link::write_plan(self.rules, plan)).unwrap_or_default()
    }

    /// Empty unless the language was chosen.
    pub fn lang_key(self) -> String {
        if self.preferences.is_lang_chosen.get_untracked() {
            format!("lang={}", self.lang().code())
        } else {
            String::new()
        }
    }

    pub(super) fn write_address(self, as_new_entry: bool) {
        let (route, plan, character) =
            (self.route.get_untracked(), self.plan.get_untracked(), self.character.get_untracked());
        let mut keys = Vec::new();
        if self.is_guest() {
            let rules_version = self.link_rules.get_untracked().unwrap_or_else(|| self.rules.version.clone());
            let pack = Pack { rules_version, character: Some(character) };
            keys.push(link::write_shared(self.rules, &plan, &pack, self.squeeze.get_untracked()));
        } else {
            keys.extend(route.view.shows_goals().then(|| link::write_plan(self.rules, &plan)));
            keys.push(link::write_rules(self.rules));
        }
        if route != Route::default() {
            keys.push(route.keys(self.rules));
        }
        keys.push(self.lang_key());
        self.typing.set(None);
        if self.link_error.read_untracked().is_some() {
            self.link_error.set(None);
        }
        if self.mode == Mode::Page {
            address::write(&link::join(keys), self.mark(), as_new_entry);
        }
    }
}

//! Keeps the page and its address in step.
//!
//! A history entry that the page made is marked with its character's id. One with no mark came
//! from a link. Opening either kind shows what it holds, and saves nothing.

use gloo_events::EventListener;
use leptos::prelude::*;

use super::rules::Wanted;
use super::{App, Mode, Route, View, Visit, own_plan};
use crate::api::typed::link::{self, Inputs, Link};
use crate::api::typed::pack::Pack;
use crate::browser::{self, address};
use crate::i18n::Lang;
use crate::model::{Character, Plan, Roster};

/// What the address bar is to hold.
#[derive(Clone)]
pub(super) struct Entry {
    fragment: String,
    mark: Option<u32>,
    is_new: bool,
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

    pub(super) fn follow_address(self) {
        self.open_address(true);
        EventListener::new(&window(), "popstate", move |_| self.open_address(false)).forget();
    }

    fn open_address(self, is_first: bool) {
        self.unwritten.set(None);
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
        self.write_unwritten();
        self.write_address_at_pause(as_new_entry);
        self.write_unwritten();
    }

    pub(super) fn write_unwritten(self) {
        if let Some(Entry { fragment, mark, is_new }) = self.unwritten.get_untracked() {
            self.unwritten.set(None);
            // If the typing got no entry of its own, its next key mustn't replace the one from before it.
            if !address::write(&fragment, mark, is_new) && is_new {
                self.typed_goal.set(None);
            }
        }
    }

    /// Writing takes a browser as long as the totals do, and it refuses when asked too often.
    pub(super) fn write_address_at_pause(self, as_new_entry: bool) {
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
        self.typed_goal.set(None);
        self.link_error.set_if_different(None);
        if self.mode == Mode::Page {
            let is_new = as_new_entry || self.unwritten.get_untracked().is_some_and(|entry| entry.is_new);
            self.unwritten.set(Some(Entry { fragment: link::join(keys), mark: self.mark(), is_new }));
        }
    }
}

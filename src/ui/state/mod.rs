//! Everything the page knows. Views read its signals, and change it only through its methods.

mod address;
mod characters;
mod edits;
mod filters;
pub mod kept_rules;
mod pause;
mod preferences;
mod remote;
mod route;
pub mod rules;
mod store;
mod undo;

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use filters::Filters;
use gloo_events::EventListener;
use leptos::prelude::*;
pub use preferences::Preferences;
pub use remote::Remote;
pub use route::{Mode, Route, View};
use rules::Setup;
pub use store::{Saving, Store};
pub use undo::{Action, Done};

use crate::api::typed::export::Subject;
use crate::api::typed::goals::{self, GoalError};
use crate::api::typed::link::LinkError;
use crate::api::typed::pack::{self, Squeeze};
use crate::api::typed::{Bill, BillError, Step, bill, plan_currencies};
use crate::browser;
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Character, Goal, Item, Plan, Roster, Ruleset};
use crate::ui::later::Loaders;
use crate::ui::lean::{Derived, Fan, Reading, Var};

#[derive(Clone, PartialEq)]
pub enum Dialog {
    /// With the table that it opens at, and a goal that stands in for the player's.
    Share(Option<(Subject, Option<Goal>)>),
    Import,
    Rules,
    Unknowns,
    PartOfStep(Arc<Step>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visit {
    /// Edits to a link's goals stay in the address.
    Link,
    /// Going back saves nothing, but an edit made there does.
    History,
}

#[derive(Clone, PartialEq)]
pub struct Toast {
    pub text: String,
    pub offers_undo: bool,
}

#[derive(Clone, PartialEq)]
pub enum PlanError {
    Goal(GoalError),
    Bill(BillError),
}

/// The last plan that could be billed, with its bill, and why the current one can't be if so.
#[derive(Clone, PartialEq)]
pub struct Billed {
    pub plan: Plan,
    pub bill: Bill,
    pub error: Option<PlanError>,
}

/// Nearly every closure holds one, so it is a single pointer.
#[derive(Clone, Copy)]
pub struct App(&'static State);

impl Deref for App {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

pub struct State {
    pub rules: &'static Ruleset,
    pub setup: &'static Setup,
    pub mode: Mode,
    pub loaders: Loaders,
    /// Whether the first frame has been on the screen.
    pub is_painted: Var<bool>,
    /// Whether the first total has had its turn, and more may be loaded.
    pub has_settled: Var<bool>,
    /// Set to have whatever failed to load try again.
    pub retries: Var<()>,
    /// The compressor comes with the later views.
    pub squeeze: Var<Squeeze>,
    pub preferences: Preferences,
    pub filters: Filters,
    pub store: Store,
    /// The symbol of each base, once it has been looked up.
    pub icons: Vec<OnceLock<String>>,
    pub route: Var<Route>,
    pub dialog: Var<Option<Dialog>>,
    pub toast: Var<Option<Toast>>,
    pub link_error: Var<Option<LinkError>>,
    /// The version of the rules that the open link was made under, if it is not ours.
    pub link_rules: Var<Option<String>>,
    /// The character that came in someone's link. It stands in for the store, and is never saved.
    guest: Var<Option<Roster>>,
    /// Goals from the address that cover the character's own without replacing them.
    visiting: Var<Option<(Plan, Visit)>>,
    active: Var<u32>,
    history: Var<Vec<Done>>,
    /// The goal whose count is being typed, so that its keystrokes share one history entry.
    typed_goal: Var<Option<usize>>,
    /// From a key that changes a count until the next pause, which comes only if the plan or the bag changed.
    pub is_typing: Var<bool>,
    unwritten: Var<Option<address::Entry>>,
    pauses: Var<()>,
    pub character: Derived<Character>,
    pub character_fan: Fan<Reading<Character>>,
    pub character_id: Derived<u32>,
    pub plan: Derived<Plan>,
    /// The plan with one of each goal, for what no count can change.
    pub outline: Derived<Plan>,
    pub bag: Derived<Bag>,
    pub level: Derived<Option<u32>>,
    pub billed: Derived<Billed>,
    /// Those that get a total of their own.
    pub currencies: Derived<Vec<Item>>,
}

impl App {
    pub fn start(setup: &'static Setup, mode: Mode, loaders: Loaders) -> Self {
        let rules = setup.rules;
        let store = Store::open(rules);
        let (guest, visiting) = (Var::new(None::<Roster>), Var::new(None::<(Plan, Visit)>));
        let active = Var::new(characters::last_used(rules));
        let character = Derived::eager(move || match &*guest.read() {
            Some(guest) => guest.characters()[0].clone(),
            None => store.roster.read().get(active.get()).clone(),
        });
        let plan =
            Derived::eager(move || visiting.get().map_or_else(|| own_plan(rules, &character.read()), |(plan, _)| plan));
        let outline = Derived::eager(move || {
            let mut outline = plan.get();
            outline.goals.iter_mut().for_each(|goal| goal.count = goal.count.min(1));
            outline
        });
        let character_fan = Fan::eager(move || character.read());
        let bag = character_fan.part(|character| character.bag.clone());
        let state = State {
            rules,
            setup,
            mode,
            loaders,
            is_painted: Var::new(false),
            has_settled: Var::new(false),
            retries: Var::default(),
            squeeze: Var::new(pack::loose),
            preferences: Preferences::load(),
            filters: Filters::default(),
            store,
            icons: vec![OnceLock::new(); rules.catalogue.bases.len()],
            route: Var::default(),
            dialog: Var::new(None),
            toast: Var::new(None),
            link_error: Var::new(None),
            link_rules: Var::new(None),
            guest,
            visiting,
            active,
            history: Var::new(Vec::new()),
            typed_goal: Var::new(None),
            is_typing: Var::new(false),
            unwritten: Var::new(None),
            pauses: Var::default(),
            character,
            character_fan,
            character_id: character_fan.part(|character| character.id),
            plan,
            outline,
            bag,
            level: character_fan.part(|character| character.level),
            currencies: Derived::new(move |_| plan_currencies(rules, &outline.read())),
            billed: Derived::new(move |last| billed(rules, plan.get(), &bag.read(), last)),
        };
        let app = Self(Box::leak(Box::new(state)));
        app.follow_address();
        app.watch_for_pauses();
        browser::after_paint(move || app.is_painted.set(true));
        // A page that the browser had frozen gets no storage events for that time.
        for event in ["storage", "pageshow", "focus"] {
            EventListener::new(&window(), event, move |_| app.follow_other_tabs()).forget();
        }
        app
    }

    /// Not tracked: a change of language draws the whole page again.
    pub fn lang(self) -> Lang {
        self.preferences.lang.get_untracked()
    }

    pub fn is_embed(self) -> bool {
        self.mode == Mode::Embed
    }

    pub fn names(self) -> Names<'static> {
        Names { rules: self.rules, lang: self.lang() }
    }

    pub fn say(self, text: String) {
        self.toast.set(Some(Toast { text, offers_undo: false }));
    }

    fn follow_other_tabs(self) {
        let plan = self.plan.get_untracked();
        self.store.refresh();
        if *self.plan.read_untracked() != plan {
            self.write_address(false);
        }
    }
}

fn own_plan(rules: &Ruleset, character: &Character) -> Plan {
    let first_goal = || Plan::reusing(rules.first_goal.iter().map(|&item| Goal { item, count: 1 }).collect());
    character.plan.clone().unwrap_or_else(first_goal)
}

fn billed(rules: &Ruleset, plan: Plan, bag: &Bag, last: Option<&Billed>) -> Billed {
    let checked = goals::check_totals(&plan.goals).map_err(PlanError::Goal);
    match checked.and_then(|()| bill(rules, &plan, bag).map_err(PlanError::Bill)) {
        Ok(bill) => Billed { plan, bill, error: None },
        Err(error) => {
            let nothing = || Billed { plan: Plan::new(Vec::new()), bill: Bill::default(), error: None };
            Billed { error: Some(error), ..last.cloned().unwrap_or_else(nothing) }
        }
    }
}

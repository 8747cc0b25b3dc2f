//! Everything the page knows. Views read its signals, and change it only through its methods.

mod address;
mod characters;
mod edits;
mod preferences;
mod remote;
pub mod rules;
mod store;
mod undo;

pub use address::{Mode, Route, View};
use gloo_events::EventListener;
use leptos::prelude::*;
pub use preferences::Preferences;
pub use remote::Remote;
use rules::Setup;
pub use store::{Saving, Store};
pub use undo::{Action, Done};

use crate::api::typed::export::Subject;
use crate::api::typed::goals::{self, GoalError};
use crate::api::typed::link::LinkError;
use crate::api::typed::{Bill, BillError, Step, bill, plan_currencies};
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Character, Goal, Item, Plan, Roster, Ruleset};

#[derive(Clone, PartialEq)]
pub enum Dialog {
    /// With the table that it opens at, and a goal that stands in for the player's.
    Share(Option<(Subject, Option<Goal>)>),
    Import,
    Rules,
    Unknowns,
    PartOfStep(Box<Step>),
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

#[derive(Clone, Copy)]
pub struct App {
    pub rules: &'static Ruleset,
    pub setup: &'static Setup,
    pub mode: Mode,
    pub preferences: Preferences,
    pub store: Store,
    pub route: RwSignal<Route>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub toast: RwSignal<Option<Toast>>,
    pub link_error: RwSignal<Option<LinkError>>,
    /// The version of the rules that the open link was made under, if it is not ours.
    pub link_rules: RwSignal<Option<String>>,
    /// The character that came in someone's link. It stands in for the store, and is never saved.
    guest: RwSignal<Option<Roster>>,
    /// Goals from the address that cover the character's own without replacing them.
    visiting: RwSignal<Option<(Plan, Visit)>>,
    active: RwSignal<u32>,
    history: RwSignal<Vec<Done>>,
    /// The goal whose count is being typed, so that its keystrokes share one history entry.
    typing: StoredValue<Option<usize>>,
    pub character: Memo<Character>,
    pub plan: Memo<Plan>,
    pub bag: Memo<Bag>,
    pub level: Memo<Option<u32>>,
    pub billed: Memo<Billed>,
    /// Those that get a total of their own.
    pub currencies: Memo<Vec<Item>>,
}

impl App {
    pub fn start(setup: &'static Setup, mode: Mode) -> Self {
        let rules = setup.rules;
        let store = Store::open(rules);
        let (guest, visiting) = (RwSignal::new(None::<Roster>), RwSignal::new(None::<(Plan, Visit)>));
        let active = RwSignal::new(characters::last_used(rules));
        let character = Memo::new(move |_| match &*guest.read() {
            Some(guest) => guest.characters()[0].clone(),
            None => store.roster.read().get(active.get()).clone(),
        });
        let plan =
            Memo::new(move |_| visiting.get().map_or_else(|| own_plan(rules, &character.read()), |(plan, _)| plan));
        let bag = Memo::new(move |_| character.read().bag.clone());
        let app = Self {
            rules,
            setup,
            mode,
            preferences: Preferences::load(),
            store,
            route: RwSignal::default(),
            dialog: RwSignal::new(None),
            toast: RwSignal::new(None),
            link_error: RwSignal::new(None),
            link_rules: RwSignal::new(None),
            guest,
            visiting,
            active,
            history: RwSignal::new(Vec::new()),
            typing: StoredValue::new(None),
            character,
            plan,
            bag,
            level: Memo::new(move |_| character.read().level),
            currencies: Memo::new(move |_| plan_currencies(rules, &plan.read())),
            billed: Memo::new(move |last| billed(rules, plan.get(), &bag.read(), last)),
        };
        app.open_address(true);
        EventListener::new(&window(), "popstate", move |_| app.open_address(false)).forget();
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
    let first_goal = || Plan::new(rules.first_goal.iter().map(|&item| Goal { item, count: 1 }).collect());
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

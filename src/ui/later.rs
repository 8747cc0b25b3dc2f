//! The parts of the page whose code loads after the first total. Whatever only [`Code`] leads to is
//! left out of the first download.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::lean::{Var, effect};
use super::state::{App, Dialog, Route, View};
use super::widgets::{live, not_loaded, progress};
use super::{bag, cost, embed, make, odds, recipes, rules, share, time, workbench};
use crate::api::typed::pack::{self, Squeeze};
use crate::api::typed::upload::Upload;
use crate::browser::worker;

/// Long enough for the first total to be drawn.
const DELAY_MILLISECONDS: u32 = 300;

#[derive(Clone)]
pub enum Part {
    View(Route),
    Dialog(Dialog),
    TimeTeaser,
    GoalsElsewhere,
    /// For an embed that may not open a tab.
    LinkToCopy,
    Workbench,
}

/// A file of code.
#[derive(Clone, Copy)]
pub enum Bundle {
    Views,
    Workbench,
}

/// What a bundle holds.
#[derive(Clone, Copy)]
pub struct Code {
    draw: fn(App, Part) -> AnyView,
    squeeze: Squeeze,
}

type Receiver<T> = Box<dyn FnOnce(Option<T>)>;

/// Each fetches its code unless that is here already, and hands over nothing if that fails.
#[derive(Clone, Copy)]
pub struct Loaders {
    pub bundle: fn(Bundle, Receiver<Code>),
    /// Unpacks the bytes of a workbook.
    pub workbook: fn(Vec<u8>, Receiver<Upload>),
}

impl Code {
    pub fn views() -> Self {
        let draw = |app, part| match part {
            Part::View(Route { view: View::Bag, .. }) => bag::view(app),
            Part::View(Route { view: View::Make, .. }) => make::view(app),
            Part::View(Route { view: View::Odds, item }) => odds::view(app, item),
            Part::View(Route { view: View::Time, .. }) => time::view(app),
            Part::View(Route { view: View::Recipes, item }) => recipes::view(app, item),
            Part::Dialog(Dialog::Share(table)) => share::form(app, table),
            Part::Dialog(Dialog::Rules) => rules::picker(app),
            Part::Dialog(Dialog::Unknowns) => rules::unknowns_form(app),
            Part::Dialog(Dialog::Import) => bag::import_form(app),
            Part::Dialog(Dialog::PartOfStep(step)) => cost::part_of_step_form(app, step),
            Part::GoalsElsewhere => bag::goals_elsewhere(app),
            Part::TimeTeaser => time::teaser(app),
            Part::LinkToCopy => embed::link_to_copy(app),
            Part::View(Route { view: View::Cost, .. }) | Part::Workbench => ().into_any(),
        };
        Self { draw, squeeze: pack::tight }
    }

    pub fn workbench() -> Self {
        Self { draw: |app, _| workbench::workbench(app), squeeze: pack::tight }
    }
}

fn load(app: App, bundle: Bundle, receive: Receiver<Code>) {
    let receive = move |code: Option<Code>| {
        code.iter().for_each(|code| app.squeeze.set(code.squeeze));
        receive(code);
    };
    (app.loaders.bundle)(bundle, Box::new(receive));
}

/// The other views and the worker load unasked, so that a page left open keeps those of its own release.
pub fn load_the_rest(app: App) {
    let start = move || {
        app.has_settled.set(true);
        load(app, Bundle::Views, Box::new(|_| worker::start()));
    };
    Timeout::new(DELAY_MILLISECONDS, start).forget();
}

/// Draws the part once its code is here, or says that it is not.
pub fn later(app: App, part: Part) -> AnyView {
    let outcome = Var::new(None::<Option<Code>>);
    let bundle = if matches!(part, Part::Workbench) { Bundle::Workbench } else { Bundle::Views };
    effect(move || {
        app.retries.track();
        if outcome.read_untracked().flatten().is_none() {
            outcome.set(None);
            load(app, bundle, Box::new(move |code| outcome.set(Some(code))));
        }
    });
    live(move || match outcome.get() {
        None => progress(app.lang().loading()),
        Some(None) => not_loaded(app),
        Some(Some(code)) => untrack(|| (code.draw)(app, part.clone())),
    })
}

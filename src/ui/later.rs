//! The parts of the page whose code loads after the first total. Whatever only [`Code`] leads to is
//! left out of the first download.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::lean::Var;
use super::state::{App, Dialog, Route, View};
use super::widgets::{Tone, button, live, notice, progress};
use super::{bag, cost, embed, make, odds, recipes, rules, share, time, workbench};
use crate::browser::worker;

/// Long enough for the first total to be drawn.
const DELAY_MILLISECONDS: u32 = 300;

#[derive(Clone)]
pub enum Part {
    View(Route),
    Dialog(Dialog),
    TimeTeaser,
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
pub struct Code(fn(App, Part) -> AnyView);

/// Fetches a bundle unless it is here already, and hands over nothing if that fails.
pub type Loader = fn(Bundle, Box<dyn FnOnce(Option<Code>)>);

impl Code {
    pub fn views() -> Self {
        Self(|app, part| match part {
            Part::View(Route { view: View::Bag, .. }) => bag::view(app),
            Part::View(Route { view: View::Make, .. }) => make::view(app),
            Part::View(Route { view: View::Odds, item }) => odds::view(app, item),
            Part::View(Route { view: View::Time, .. }) => time::view(app),
            Part::View(Route { view: View::Recipes, item }) => recipes::view(app, item),
            Part::Dialog(Dialog::Share(table)) => share::form(app, table),
            Part::Dialog(Dialog::Rules) => rules::picker(app),
            Part::Dialog(Dialog::Unknowns) => rules::unknowns_form(app),
            Part::Dialog(Dialog::Import) => bag::import_form(app),
            Part::Dialog(Dialog::PartOfStep(step)) => cost::part_of_step_form(app, *step),
            Part::TimeTeaser => time::teaser(app),
            Part::LinkToCopy => embed::link_to_copy(app),
            Part::View(Route { view: View::Cost, .. }) | Part::Workbench => ().into_any(),
        })
    }

    pub fn workbench() -> Self {
        Self(|app, _| workbench::workbench(app))
    }
}

/// The other views and the worker load unasked, so that a page left open keeps those of its own release.
pub fn load_the_rest(app: App) {
    let load = move || {
        app.has_settled.set(true);
        (app.loader)(Bundle::Views, Box::new(|_| worker::start()));
    };
    Timeout::new(DELAY_MILLISECONDS, load).forget();
}

/// Draws the part once its code is here, or says that it is not.
pub fn later(app: App, part: Part) -> AnyView {
    let (lang, outcome) = (app.lang(), Var::new(None));
    let bundle = if matches!(part, Part::Workbench) { Bundle::Workbench } else { Bundle::Views };
    let load = move || (app.loader)(bundle, Box::new(move |code| outcome.set(Some(code))));
    load();
    let retry = move || {
        outcome.set(None);
        load();
    };
    live(move || match outcome.get() {
        None => progress(lang.loading()),
        Some(None) => {
            notice(Tone::Warning, lang.worker_failed().to_owned(), vec![button("", "", lang.try_again(), retry)])
        }
        Some(Some(Code(draw))) => untrack(|| draw(app, part.clone())),
    })
}

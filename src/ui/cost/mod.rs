//! The Cost view: what the goals take, with the bag typed in place.

mod comparisons;
mod goals;
mod ladder;
mod picker;
mod refining;
mod remarks;
mod sight;
mod steps;
mod summary;

use leptos::prelude::*;
pub use refining::luck_chips;
pub use remarks::plan_warning;
pub use steps::part_of_step_form;
pub use summary::goals_portrait;

use super::later::{Part, later};
use super::state::{App, Billed, View};
use super::widgets::{live, progress};
use crate::browser;
use crate::model::{Goal, Item};
use crate::ui::lean::{Derived, Fan, Reading, Var, tag};

/// Each view makes its own, so that no bill is worked out while none is on show.
type Answer = Fan<Reading<Billed>>;

/// The line of the goal list that the picker edits.
#[derive(Clone, Copy)]
struct Selection {
    app: App,
    wanted: Var<usize>,
    line: Derived<usize>,
    item: Derived<Option<Item>>,
}

impl Selection {
    fn new(app: App) -> Self {
        let wanted = Var::new(0);
        let line = Derived::new(move |_| wanted.get().min(app.outline.read().goals.len().saturating_sub(1)));
        let item = Derived::new(move |_| Some(app.outline.read().goals.get(line.get())?.item));
        Self { app, wanted, line, item }
    }

    /// Puts an item on the selected line, or on a first one if the list is empty.
    fn choose(self, item: Item) {
        let line = self.line.get_untracked();
        self.app.edit_plan(|plan| match plan.goals.get_mut(line) {
            Some(goal) => goal.item = item,
            None => plan.goals.push(Goal { item, count: 1 }),
        });
    }
}

/// The view as an embed shows it.
pub fn compact(app: App) -> AnyView {
    let (selection, answer) = (Selection::new(app), Fan::new(move || app.billed.read()));
    vec![
        summary::summary(app, answer),
        tag("div")
            .class("compact-choices")
            .child(picker::grade_and_count(app, selection))
            .child(goals::starting_grade(app))
            .into_any(),
        tag("details").child(tag("summary").child(app.lang().what_you_have())).child(ladder::ladder(app)).into_any(),
    ]
    .into_any()
}

/// The totals are painted before the rest is drawn, unless that would blank what the stand-in shows.
pub fn view(app: App) -> AnyView {
    let (selection, answer) = (Selection::new(app), Fan::new(move || app.billed.read()));
    let has_time = answer.part(move |billed| !billed.plan.goals.is_empty() && View::Time.suits(app.rules));
    let is_due = |class: &str| if browser::stand_in_shows(class) { Var::new(true) } else { app.is_painted };
    let choices = move || vec![picker::picker(app, selection), goals::goals(app, selection)];
    let stock = move || vec![live(move || has_time.get().then(|| teaser(app))), ladder::ladder(app)];
    let rest = move || {
        let pair = vec![live(move || comparisons::by_start(app, answer)), comparisons::by_grade(app, selection)];
        vec![steps::steps(app), tag("div").class("pair").children(pair).into_any()]
    };
    tag("div")
        .class("cost-view")
        .child(summary::summary(app, answer))
        .child(tag("div").class("side").child(once(is_due("side"), Box::new(choices))))
        .child(
            tag("div")
                .class("details")
                .child(once(is_due("details"), Box::new(stock)))
                .child(once(app.is_painted, Box::new(rest))),
        )
        .into_any()
}

fn once(is_due: Var<bool>, draw: Box<dyn Fn() -> Vec<AnyView> + Send + Sync>) -> AnyView {
    live(move || if is_due.get() { untrack(&draw) } else { Vec::new() })
}

fn teaser(app: App) -> AnyView {
    let content =
        move || if app.has_settled.get() { later(app, Part::TimeTeaser) } else { progress(app.lang().loading()) };
    tag("section").class("card teaser").attr("aria-label", app.lang().time()).child(live(content)).into_any()
}

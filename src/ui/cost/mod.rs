//! The Cost view: what the goals take, with the bag typed in place.

mod comparisons;
mod goals;
mod ladder;
mod picker;
mod refining;
mod sight;
mod steps;
mod summary;

use leptos::prelude::*;
pub use refining::luck_chips;
pub use steps::part_of_step_form;
pub use summary::{goals_portrait, plan_warning};

use super::later::{Part, later};
use super::state::{App, View};
use super::widgets::{live, progress};
use crate::model::{Goal, Item};
use crate::ui::lean::{Derived, Var, tag};

/// The line of the goal list that the picker edits.
#[derive(Clone, Copy)]
struct Selection {
    app: App,
    wanted: Var<usize>,
    line: Derived<usize>,
    goal: Derived<Option<Goal>>,
}

impl Selection {
    fn new(app: App) -> Self {
        let wanted = Var::new(0);
        let line = Derived::new(move |_| wanted.get().min(app.plan.read().goals.len().saturating_sub(1)));
        let goal = Derived::new(move |_| {
            let line = line.get();
            app.plan.read().goals.get(line).copied()
        });
        Self { app, wanted, line, goal }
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
    let selection = Selection::new(app);
    vec![
        summary::summary(app),
        tag("div")
            .class("compact-choices")
            .child(picker::grade_and_count(app, selection))
            .child(goals::starting_grade(app))
            .into_any(),
        tag("details").child(tag("summary").child(app.lang().what_you_have())).child(ladder::ladder(app)).into_any(),
    ]
    .into_any()
}

pub fn view(app: App) -> AnyView {
    let selection = Selection::new(app);
    let has_time = Derived::new(move |_| View::Time.suits(app.rules) && !app.billed.read().plan.goals.is_empty());
    tag("div")
        .class("cost-view")
        .child(summary::summary(app))
        .child(tag("div").class("side").child(picker::picker(app, selection)).child(goals::goals(app, selection)))
        .child(
            tag("div")
                .class("details")
                .child(live(move || has_time.get().then(|| teaser(app))))
                .child(ladder::ladder(app))
                .child(steps::steps(app))
                .child(
                    tag("div")
                        .class("pair")
                        .child(live(move || comparisons::by_start(app)))
                        .child(comparisons::by_grade(app, selection)),
                ),
        )
        .into_any()
}

fn teaser(app: App) -> AnyView {
    let content =
        move || if app.has_settled.get() { later(app, Part::TimeTeaser) } else { progress(app.lang().loading()) };
    tag("section").class("card teaser").attr("aria-label", app.lang().time()).child(live(content)).into_any()
}

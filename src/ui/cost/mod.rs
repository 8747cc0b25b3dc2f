//! The Cost view: what the goals take, with the bag typed in place.

mod comparisons;
mod goals;
mod ladder;
mod picker;
mod refining;
mod steps;
mod summary;

use leptos::prelude::*;
pub use refining::luck_chips;
pub use steps::part_of_step_form;
pub use summary::{goals_portrait, plan_warning};

use super::state::{App, View};
use super::time;
use super::widgets::live;
use crate::model::{Goal, Item};

/// The line of the goal list that the picker edits.
#[derive(Clone, Copy)]
struct Selection {
    app: App,
    wanted: RwSignal<usize>,
    line: Memo<usize>,
    goal: Memo<Option<Goal>>,
}

impl Selection {
    fn new(app: App) -> Self {
        let wanted = RwSignal::new(0);
        let line = Memo::new(move |_| wanted.get().min(app.plan.read().goals.len().saturating_sub(1)));
        let goal = Memo::new(move |_| {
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
    view! {
        {summary::summary(app)}
        <div class="compact-choices">{picker::grade_and_count(app, selection)}{goals::starting_grade(app)}</div>
        <details>
            <summary>{app.lang().what_you_have()}</summary>
            {ladder::ladder(app)}
        </details>
    }
    .into_any()
}

pub fn view(app: App) -> AnyView {
    let selection = Selection::new(app);
    let has_time = Memo::new(move |_| View::Time.suits(app.rules) && !app.billed.read().plan.goals.is_empty());
    view! {
        <div class="cost-view">
            {summary::summary(app)}
            <div class="side">{picker::picker(app, selection)}{goals::goals(app, selection)}</div>
            <div class="details">
                {live(move || has_time.get().then(|| untrack(|| time::teaser(app))))} {ladder::ladder(app)}
                <div class="pair">{live(move || comparisons::by_start(app))}{comparisons::by_grade(app, selection)}</div>
                {steps::steps(app)}
            </div>
        </div>
    }
    .into_any()
}

//! What a character has, or wants, that only another edition of the game knows.

use leptos::prelude::*;

use crate::browser::jobs::Job;
use crate::browser::worker;
use crate::model::Elsewhere;
use crate::ui::lean::{Derived, Var};
use crate::ui::state::App;
use crate::ui::widgets::{Tone, live, notice};

type Counts = Vec<(String, u64)>;

pub fn items_elsewhere(app: App) -> AnyView {
    listed(app, app.lang().items_elsewhere(), |elsewhere| elsewhere.bag.clone())
}

pub fn goals_elsewhere(app: App) -> AnyView {
    let goals = |elsewhere: &Elsewhere| elsewhere.goals.iter().map(|(_, id, count)| (id.clone(), *count)).collect();
    listed(app, app.lang().goals_elsewhere(), goals)
}

fn listed(app: App, intro: &'static str, pick: fn(&Elsewhere) -> Counts) -> AnyView {
    let counts = Derived::new(move |_| pick(&app.character.read().elsewhere));
    live(move || {
        let counts = Some(counts.get()).filter(|counts| !counts.is_empty())?;
        // The ids stand in until the worker has named them.
        let names = Var::new(counts.iter().map(|(id, count)| format!("{count}\u{a0}× {id}")).collect::<Vec<_>>());
        worker::run(&Job::NameElsewhere(counts), app.lang(), move |named: Option<Vec<String>>| {
            named.into_iter().for_each(|named| names.set(named));
        });
        Some(live(move || notice(Tone::Info, format!("{intro} {}.", names.read().join("; ")), Vec::new())))
    })
}

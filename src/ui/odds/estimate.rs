//! Odds that are simulated, and so are asked of the worker.

use leptos::prelude::*;

use super::luck_row;
use super::routes::{cells, sentence};
use crate::browser::jobs::{Job, OddsOrder};
use crate::i18n::Lang;
use crate::ui::lean::Derived;
use crate::ui::state::{App, Remote};
use crate::ui::widgets::{not_loaded, progress};

pub fn estimated_row(app: App, label: &'static str, order: Derived<OddsOrder>) -> AnyView {
    let remote = app.remote(move || Job::Odds(order.get()));
    luck_row(label, move || match remote.get() {
        Remote::Working => sentence(progress(app.lang().simulating())),
        Remote::Failed => sentence(not_loaded(app)),
        Remote::Answered(outcome) => cells(app, order.read().via, outcome, Lang::roughly),
    })
}

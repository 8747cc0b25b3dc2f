//! The Share dialog: a link, a table to paste, or an embedded calculator.

mod embedding;
mod output;
mod table;

use leptos::prelude::*;
pub use output::copyable;

use super::state::{App, Dialog, View};
use super::widgets::{button, checkbox, chip_row, live, paragraph};
use crate::api::typed::export::Subject;
use crate::model::Goal;
use crate::ui::lean::{Derived, Var};

pub fn form(app: App, table: Option<(Subject, Option<Goal>)>) -> AnyView {
    let lang = app.lang();
    let on_show = match app.route.get().view {
        View::Odds => Subject::Odds,
        View::Recipes => Subject::Recipes,
        _ => Subject::Bill,
    };
    let (tab, (subject, goal)) = (Var::new(usize::from(table.is_some())), table.unwrap_or((on_show, None)));
    let with_bag = Var::new(false);
    let content = move |tab: usize| match tab {
        0 => link(app, with_bag),
        1 => table::form(app, subject, goal, with_bag),
        _ => embedding::form(app),
    };
    let tabs = chip_row("tabs", lang.share(), vec![lang.link(), lang.copy_as(), lang.embed()], tab);
    (tabs, live(move || Some(tab.get()).map(|tab| untrack(|| content(tab))))).into_any()
}

/// Opens the dialog at its tables. `goal` stands in for the player's own.
pub fn table_button(app: App, subject: Subject, goal: impl Fn() -> Option<Goal> + Send + Sync + 'static) -> AnyView {
    button("quiet", "copy", app.lang().copy_as_table(), move || {
        app.dialog.set(Some(Dialog::Share(Some((subject, untrack(&goal))))))
    })
}

fn link(app: App, with_bag: Var<bool>) -> AnyView {
    let lang = app.lang();
    let link = Derived::new(move |_| Some(app.share_link(with_bag.get())));
    (
        checkbox(lang.include_bag(), *with_bag, move |include| with_bag.set(include)),
        live(move || paragraph("hint", if with_bag.get() { lang.share_with_bag() } else { lang.share_goals_only() })),
        copyable(app, lang.link(), lang.copy_link(), link, None),
    )
        .into_any()
}

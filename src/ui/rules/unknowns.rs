//! Filling in the figures that nobody has published.

use leptos::prelude::*;

use super::{listing, problem_list};
use crate::browser::jobs::Job;
use crate::model::limits;
use crate::ui::lean::{Derived, Var};
use crate::ui::state::{App, rules};
use crate::ui::widgets::{CountField, checked_form, live, paragraph};

pub fn unknowns_form(app: App) -> AnyView {
    let (lang, unknowns) = (app.lang(), listing(app, Job::ListUnknowns));
    let (typed, problems) = (Var::new(Vec::<(String, Option<u64>)>::new()), Var::new(Vec::new()));
    let field = move |[path, label, filled]: [String; 3]| {
        let (read_path, written_path) = (path.clone(), path.clone());
        let value = Derived::new(move |_| {
            typed.read().iter().rfind(|(path, _)| *path == read_path).map_or(filled.parse().ok(), |(_, count)| *count)
        });
        let field = CountField::new(&path, &label, limits::STOCK, value, move |count| {
            typed.update(|typed| typed.push((written_path.clone(), count)))
        });
        CountField { placeholder: "?".to_owned(), ..field }.view(app)
    };
    let save = move || {
        rules::ask(&Job::FillUnknowns(typed.get_untracked()), lang, move |reply| {
            if reply.problems.is_empty() {
                app.use_patch(&reply.patch, app.route.get_untracked());
            }
            problems.set(reply.problems);
        });
    };
    let content = view! {
        {paragraph("hint", lang.fill_in_hint())}
        <div class="cells wide">{live(move || unknowns.get().entries.into_iter().map(field).collect_view())}</div>
        {live(move || problem_list([unknowns.get().problems, problems.get()].concat()))}
    };
    checked_form(content.into_any(), lang.use_these_figures(), save)
}

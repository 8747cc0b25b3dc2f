//! Filling in the figures that nobody has published.

use leptos::prelude::*;

use super::{listing, problem_list};
use crate::browser::jobs::{Job, Reply, Unknown};
use crate::model::limits;
use crate::ui::lean::{Derived, Var};
use crate::ui::state::{App, rules};
use crate::ui::widgets::{CountField, checked_form, live, paragraph};

pub fn unknowns_form(app: App) -> AnyView {
    let (lang, unknowns) = (app.lang(), listing::<Vec<Unknown>>(app, Job::ListUnknowns));
    let (typed, problems) = (Var::new(Vec::<(String, Option<u64>)>::new()), Var::new(Vec::new()));
    let field = move |Unknown { path, label, filled }| {
        let (read_path, written_path) = (path.clone(), path.clone());
        let value = Derived::new(move |_| {
            typed.read().iter().rfind(|(path, _)| *path == read_path).map_or(filled, |(_, count)| *count)
        });
        let field = CountField::new(&path, &label, limits::STOCK, value, move |count| {
            typed.update(|typed| typed.push((written_path.clone(), count)))
        });
        CountField { placeholder: "?".to_owned(), ..field }.view(app)
    };
    let save = move || {
        rules::ask(&Job::FillUnknowns(typed.get_untracked()), lang, move |reply: Reply<String>| {
            reply.iter().for_each(|patch| app.use_patch(patch, app.route.get_untracked()));
            problems.set(reply.err().unwrap_or_default());
        });
    };
    let fields = move || unknowns.get().into_iter().flatten().map(field).collect_view();
    let content = view! {
        {paragraph("hint", lang.fill_in_hint())}
        <div class="cells wide">{live(fields)}</div>
        {live(move || problem_list(unknowns.get().err().unwrap_or_else(|| problems.get())))}
    };
    checked_form(content.into_any(), lang.use_these_figures(), save)
}

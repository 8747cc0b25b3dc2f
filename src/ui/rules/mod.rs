//! Other games, ruleset files and patches.

mod picker;
mod unknowns;

use leptos::prelude::*;
pub use picker::picker;
use serde::de::DeserializeOwned;
pub use unknowns::unknowns_form;

use super::state::{App, Dialog, rules};
use super::widgets::{Tone, button, notice};
use crate::browser::jobs::{Job, Reply};
use crate::ui::lean::Var;

/// Faults past these would bury the page.
const PROBLEMS_SHOWN: usize = 3;

/// Says so wherever the rules are not the game's own.
pub fn banners(app: App) -> Vec<AnyView> {
    let (lang, setup) = (app.lang(), app.setup);
    let actions = |buttons: Vec<AnyView>| if app.is_embed() { Vec::new() } else { buttons };
    let details = || button("", "", lang.see_rules(), move || app.dialog.set(Some(Dialog::Rules)));
    let use_patch = |label: &str, patch: &'static str| {
        button("", "", label, move || app.use_patch(patch, app.route.get_untracked()))
    };
    let mut banners = Vec::from_iter(load_problems(app));
    banners.extend((!setup.warnings.is_empty()).then(|| notice(Tone::Warning, setup.warnings.join(" · "), Vec::new())));
    if let Some(patch) = &app.rules.patch {
        let buttons = if app.is_patch_saved() {
            vec![details(), use_patch(lang.remove_patch(), "")]
        } else {
            vec![
                details(),
                use_patch(lang.keep_patch(), &patch.key),
                button("", "", lang.back_to_my_rules(), move || app.open_ruleset(&app.rules.id, None)),
            ]
        };
        banners.push(notice(Tone::Info, lang.patched_rules(&lang.number(patch.changes as u64)), actions(buttons)));
    } else if setup.file.is_some() {
        banners.push(notice(Tone::Info, lang.rules_from_file(lang.noun(&app.rules.name)), actions(vec![details()])));
    }
    banners
}

pub fn load_problems(app: App) -> Option<AnyView> {
    let (lang, setup) = (app.lang(), app.setup);
    let causes = Some(setup.problems[..setup.problems.len().min(PROBLEMS_SHOWN)].join("; "))
        .filter(|causes| !causes.is_empty())?;
    let is_own_patch = app.rules.id == setup.wanted.ruleset && app.is_patch_saved() && !setup.wanted.patch.is_empty();
    let remove =
        is_own_patch.then(|| button("", "", lang.remove_patch(), move || app.use_patch("", app.route.get_untracked())));
    Some(notice(
        Tone::Warning,
        lang.rules_not_loaded(&causes, &app.names().rules_version()),
        remove.into_iter().collect(),
    ))
}

/// Empty until the worker answers.
fn listing<T: Default + DeserializeOwned + Send + Sync + 'static>(app: App, job: Job) -> Var<Reply<T>> {
    let reply = Var::new(Ok(T::default()));
    rules::ask(&job, app.lang(), move |answer| reply.set(answer));
    reply
}

pub fn problem_list(problems: Vec<String>) -> Option<AnyView> {
    let is_shown = !problems.is_empty();
    let lines = problems.into_iter().map(|problem| view! { <li>{problem}</li> }).collect_view();
    is_shown.then(|| view! { <div role="alert"><ul class="faults">{lines}</ul></div> }.into_any())
}

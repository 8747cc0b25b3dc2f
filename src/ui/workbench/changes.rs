//! The patch as a list, and the ways that it comes and goes.

use leptos::prelude::*;

use super::draft::Draft;
use crate::api::typed::file_kind::FileKind;
use crate::api::typed::link;
use crate::api::typed::ruleset::patch::Patch;
use crate::api::typed::ruleset::{self, Refusal};
use crate::api::typed::upload::Upload;
use crate::browser::jobs::{Job, Opened, Reply, RulesFile};
use crate::browser::{address, files};
use crate::ui::lean::{Derived, Var};
use crate::ui::rules::problem_list;
use crate::ui::share::copyable;
use crate::ui::state::rules;
use crate::ui::widgets::{Tone, button, card, file_button, icon_button, live, notice, paragraph};

pub fn changes(draft: Draft) -> AnyView {
    let (app, lang) = (draft.app, draft.app.lang());
    let (problems, replaced) = (Var::new(Vec::new()), Var::new(None::<Patch>));
    // Replacing the whole patch can itself be undone.
    let replace = move |patch: Result<Patch, Refusal>| {
        let old = Some(draft.patch.get_untracked()).filter(|old| !old.changes.is_empty());
        let outcome = patch.and_then(|patch| draft.replace(patch)).map(|()| replaced.set(old));
        problems.set(outcome.err().map(|refusal| lang.rules_refusal(&refusal)).unwrap_or_default());
    };
    let adopt = move |reply: Reply<Opened>| match reply {
        Ok(Opened { file: RulesFile::Patch { packed, .. }, warnings }) => {
            replace(if packed.is_empty() {
                Ok(Patch::empty(&app.rules.id))
            } else {
                draft.choice.with_patch(&packed).read_patch()
            });
            problems.update(|problems| problems.extend(warnings));
        }
        Ok(_) => problems.set(vec![lang.misplaced_file(FileKind::Ruleset, FileKind::Patch)]),
        Err(refused) => problems.set(refused),
    };
    let import = move |name: String, file: Result<Upload, String>| match file {
        Ok(file) => rules::ask(&Job::ReadRules(name, file), lang, adopt),
        Err(problem) => problems.set(vec![problem]),
    };
    let example = move |(id, patch): (&str, Patch)| {
        let name = patch.name.as_ref().map_or(id, |name| lang.noun(name)).to_owned();
        button("", "", &name, move || replace(Ok(patch.clone())))
    };
    let examples = move || {
        ruleset::built_in_patches().filter(|(_, patch)| patch.ruleset == app.rules.id).map(example).collect_view()
    };
    let is_empty = Derived::new(move |_| draft.patch.read().changes.is_empty());
    let export =
        move || files::download("bigorna-patch.json", "application/json", &draft.patch.read_untracked().written());
    let actions = move || {
        let own = (!is_empty.get()).then(|| {
            (
                button("", "download", lang.export_patch(), export),
                button("danger", "undo", lang.clear_patch(), move || replace(Ok(Patch::empty(&app.rules.id)))),
            )
        });
        let back =
            replaced.get().map(|old| button("quiet", "undo", lang.replaced_patch(), move || replace(Ok(old.clone()))));
        (is_empty.get().then(examples), file_button(app, lang.import_patch(), import), own, back)
    };
    let content = view! {
        {live(move || list(draft))}
        {live(move || state(draft, is_empty.get()))}
        <div class="actions">{live(actions)}</div>
        {live(move || problem_list(problems.get()))}
        {live(move || (!is_empty.get()).then(|| untrack(|| share(draft))))}
    };
    card("patch", lang.your_patch(), vec![content.into_any()])
}

fn list(draft: Draft) -> AnyView {
    let rows = draft.patch.get().changes.into_iter().map(|change| {
        let text = draft.names().change(&change);
        let undo = icon_button("", "undo", &draft.app.lang().undo_change(&text), move || draft.undo(&change.path));
        view! {
            <li>
                <span>{text}</span>
                {undo}
            </li>
        }
    });
    view! { <ul class="edits">{rows.collect_view()}</ul> }.into_any()
}

fn state(draft: Draft, is_empty: bool) -> AnyView {
    let lang = draft.app.lang();
    match (is_empty, draft.is_saved.get()) {
        (true, _) => paragraph("hint", lang.no_edits()),
        (false, true) => paragraph("hint", lang.patch_applies()),
        (false, false) => notice(
            Tone::Info,
            lang.patch_not_saved().to_owned(),
            vec![button("", "", lang.keep_patch(), move || draft.save())],
        ),
    }
}

fn share(draft: Draft) -> AnyView {
    let lang = draft.app.lang();
    let link = Derived::new(move |_| {
        Some(address::with_fragment(&link::join([draft.link_keys(), "view=workbench".to_owned()])))
    });
    view! {
        <details>
            <summary>{lang.share()}</summary>
            {copyable(draft.app, lang.link(), lang.copy_link(), link, None)}
        </details>
    }
    .into_any()
}

//! The patch as a list, and the ways that it comes and goes.

use leptos::prelude::*;

use super::bench::Bench;
use crate::api::typed::file_kind::FileKind;
use crate::api::typed::link;
use crate::api::typed::ruleset::patch::Patch;
use crate::api::typed::ruleset::{self, Refusal};
use crate::app::draft::PatchDraft;
use crate::app::jobs::rules::{Opened, ReadRules, RulesFile};
use crate::app::questions::Reply;
use crate::browser::files;
use crate::ui::file_button::{ChosenFile, FileButton};
use crate::ui::session::{ask, lang, rules, select};
use crate::ui::widgets::{Button, Card, Copyable, Fold, IconButton, NoticeBox, ProblemList};

#[component]
pub fn Changes(bench: Bench) -> impl IntoView {
    let (lang, problems) = (lang(), RwSignal::new(Vec::new()));
    let report = move |outcome: Result<(), Refusal>| {
        problems.set(outcome.err().map(|refusal| lang.rules_refusal(&refusal)).unwrap_or_default())
    };
    let replace = move |patch: Patch| report(bench.change(|draft| draft.replace(patch)));
    let is_empty = Memo::new(move |_| bench.patch.read().changes.is_empty());

    let importing = RwSignal::new(None::<ReadRules>);
    let imported = ask(move || importing.get());
    Effect::new(move || {
        match imported.get() {
            Reply::Working => return,
            Reply::Failed => problems.set(vec![lang.part_failed().to_owned()]),
            Reply::Refused(refused) => problems.set(refused),
            Reply::Answered(Opened { file: RulesFile::Patch { packed, .. }, warnings }) => {
                report(bench.change(|draft| draft.replace(draft.choice.with_patch(&packed).read_patch()?)));
                problems.write().extend(warnings);
            }
            Reply::Answered(_) => problems.set(vec![lang.misplaced_file(FileKind::Ruleset, FileKind::Patch)]),
        }
        importing.set(None);
    });
    let receive = Callback::new(move |ChosenFile { name, content }| match content {
        Ok(upload) => importing.set(Some(ReadRules { name, upload })),
        Err(problem) => problems.set(vec![problem]),
    });

    let example = move |(id, patch): (&str, Patch)| {
        let label = patch.name.as_ref().map_or(id, |name| lang.noun(name)).to_owned();
        view! { <Button label press=move || replace(patch.clone()) /> }
    };
    let examples = move || {
        ruleset::built_in_patches().filter(|(_, patch)| patch.ruleset == rules().id).map(example).collect_view()
    };
    let export = move || files::download("bigorna-patch.json", files::JSON, &bench.patch.read_untracked().written());
    let own_actions = move || {
        view! {
            <Button icon="download" label=lang.export_patch() press=export />
            <Button
                class="danger"
                icon="trash"
                label=lang.clear_patch()
                press=move || replace(Patch::empty(&rules().id))
            />
        }
    };
    let can_go_back = Memo::new(move |_| bench.draft.read().can_go_back());
    let go_back = move || {
        view! {
            <Button
                class="quiet"
                icon="undo"
                label=lang.replaced_patch()
                press=move || report(bench.change(PatchDraft::go_back))
            />
        }
    };
    let link = select(move |session| {
        Some(session.link_to(&link::join([
            link::write_choice(&rules().id, &bench.draft.read().key),
            session.file_key(),
            "view=workbench".to_owned(),
        ])))
    });
    view! {
        <Card class="patch" title=lang.your_patch()>
            <EditList bench />
            <SavedState bench is_empty />
            {move || can_go_back.get().then(go_back)}
            <div class="actions">
                {move || is_empty.get().then(examples)}
                <FileButton label=lang.import_patch() receive />
                {move || (!is_empty.get()).then(own_actions)}
            </div>
            {move || view! { <ProblemList problems=problems.get() /> }}
            {move || (!is_empty.get()).then(|| view! {
                <Fold class="inner" title=lang.share()>
                    <Copyable label=lang.link() action=lang.copy_link() text=link />
                </Fold>
            })}
        </Card>
    }
}

#[component]
fn EditList(bench: Bench) -> impl IntoView {
    let rows = move || {
        let rows = bench.patch.get().changes.into_iter().map(|change| {
            let text = bench.names().change(&change);
            let label = lang().undo_change(&text);
            view! {
                <li>
                    <span>{text}</span>
                    <IconButton icon="undo" label press=move || bench.change(|draft| draft.undo(&change.path)) />
                </li>
            }
        });
        rows.collect_view()
    };
    view! { <ul class="edits">{rows}</ul> }
}

#[component]
fn SavedState(bench: Bench, is_empty: Memo<bool>) -> impl IntoView {
    let lang = lang();
    move || match (is_empty.get(), bench.draft.read().is_saved) {
        (true, _) => view! { <p class="hint">{lang.no_edits()}</p> }.into_any(),
        (false, true) => view! { <p class="hint">{lang.patch_applies()}</p> }.into_any(),
        (false, false) => view! {
            <NoticeBox text=lang.patch_not_saved()>
                <Button label=lang.keep_patch() press=move || bench.change(PatchDraft::save) />
            </NoticeBox>
        }
        .into_any(),
    }
}

//! The patch as a list, and the ways that it comes and goes.

use leptos::prelude::*;

use super::bench::Bench;
use crate::api::typed::design::figure_book;
use crate::api::typed::file_kind::FileKind;
use crate::api::typed::ruleset::patch::Patch;
use crate::api::typed::ruleset::{self, Fault, Problem, Refusal};
use crate::app::draft::PatchDraft;
use crate::app::jobs::rules::{Opened, ReadRules, RulesFile};
use crate::app::questions::Reply;
use crate::browser::files;
use crate::ui::file_button::{ChosenFile, FileButton};
use crate::ui::later::file_loaders;
use crate::ui::session::{ask, lang, rules};
use crate::ui::widgets::{Button, Card, IconButton, ProblemList};

#[component]
pub fn Changes(bench: Bench) -> impl IntoView {
    let (lang, problems) = (lang(), RwSignal::new(Vec::new()));
    let report = move |outcome: Result<(), Refusal>| {
        problems.set(outcome.err().map(|refusal| lang.rules_refusal(&refusal)).unwrap_or_default())
    };
    let take_in = move |patch: Patch| report(bench.change(|draft| draft.take_in(patch)));
    let is_empty = Memo::new(move |_| bench.patch.read().changes.is_empty());

    let importing = RwSignal::new(None::<ReadRules>);
    let imported = ask(move || importing.get());
    let said = RwSignal::new(None::<(Patch, String)>);
    Effect::new(move || {
        match imported.get() {
            Reply::Working => return,
            Reply::Failed => problems.set(vec![lang.part_failed().to_owned()]),
            Reply::Refused(refused) => problems.set(refused),
            Reply::Answered(Opened { file: RulesFile::Patch { ruleset, .. }, .. }) if ruleset != rules().id => {
                report(Err(Refusal::Patch(Fault::only("ruleset", Problem::ForOtherRules(ruleset)))));
            }
            Reply::Answered(Opened { file: RulesFile::Patch { packed, .. }, warnings }) => {
                report(bench.change(|draft| draft.take_in(draft.choice.with_patch(&packed).read_patch()?)));
                let patch = bench.draft.read_untracked().patch.clone();
                let text = lang.imported_changes(&lang.number(patch.changes.len() as u64));
                said.set(problems.read_untracked().is_empty().then_some((patch, text)));
                problems.write().extend(warnings);
            }
            Reply::Answered(_) => problems.set(vec![lang.misplaced_file(FileKind::Ruleset, FileKind::Patch)]),
        }
        importing.set(None);
    });
    let receive = Callback::new(move |ChosenFile { name, content }| {
        said.set(None);
        match content {
            Ok(upload) => importing.set(Some(ReadRules { name, upload })),
            Err(problem) => problems.set(vec![problem]),
        }
    });
    let status = move || said.get().filter(|(patch, _)| *patch == *bench.patch.read()).map(|(_, text)| text);

    let example = move |(id, patch): (&str, Patch)| {
        let label = patch.name.as_ref().map_or(id, |name| lang.noun(name)).to_owned();
        view! { <Button class="quiet" icon="plus" label press=move || take_in(patch.clone()) /> }
    };
    let examples = move || {
        ruleset::built_in_patches().filter(|(_, patch)| patch.ruleset == rules().id).map(example).collect_view()
    };
    let export = move || files::download("bigorna-patch.json", files::JSON, &bench.patch.read_untracked().written());
    let export_workbook = move || {
        let patched = bench.draft.with_untracked(|draft| draft.choice.with_patch(&draft.key).patched_file());
        let Ok(patched) = patched else { return };
        problems.set(Vec::new());
        let save = move |workbook: Option<Vec<u8>>| match workbook {
            Some(bytes) => files::download_bytes(&format!("bigorna-{}.xlsx", rules().id), files::XLSX, &bytes),
            None => _ = problems.try_set(vec![lang.part_failed().to_owned()]),
        };
        (file_loaders().spreadsheet)(figure_book::pages(bench.names(), &patched), Box::new(save));
    };
    let undo_all = move || {
        view! { <Button class="danger" icon="trash" label=lang.clear_patch() press=move || take_in(Patch::empty(&rules().id)) /> }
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
    let is_saved = Memo::new(move |_| bench.draft.read().is_saved);
    let hint = move || match (is_empty.get(), is_saved.get()) {
        (true, _) => lang.no_edits(),
        (false, true) => lang.patch_applies(),
        (false, false) => "",
    };
    view! {
        <Card class="patch" title=lang.your_patch()>
            <EditList bench />
            <p class="hint">{hint}</p>
            <div class="actions">
                {move || if is_empty.get() { examples().into_any() } else { undo_all().into_any() }}
                {move || can_go_back.get().then(go_back)}
            </div>
            <div class="actions">
                <Button icon="download" label=lang.export_workbook() press=export_workbook />
                <Button icon="download" label=lang.export_patch() press=export />
                <FileButton label=lang.import_patch() receive />
            </div>
            <p class="hint" role="status">{status}</p>
            {move || view! { <ProblemList problems=problems.get() /> }}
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

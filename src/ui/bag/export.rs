//! Getting a bag, or every character, out of the page.

use leptos::prelude::*;

use crate::api::typed::{item_id, json};
use crate::app::jobs::bag::WriteCsv;
use crate::app::{Command, Edit, Session};
use crate::browser::{files, folded};
use crate::ui::session::{ask, lang, peek, rules, select, sends};
use crate::ui::widgets::{Awaited, Button, Card, Copyable, Fold, NoticeBox};

#[component]
pub fn Export() -> impl IntoView {
    let lang = lang();
    let bag = || peek(|session| session.character().bag.clone());
    let download_json = move || {
        files::download(&file_name("json"), files::JSON, &json::write(&item_id::write_bag(&rules().catalogue, &bag())));
    };
    let csv_job = RwSignal::new(None::<WriteCsv>);
    let csv = ask(move || csv_job.get());
    Effect::new(move || {
        if let Some(text) = csv.get().answer() {
            files::download(&file_name("csv"), "text/csv", &text);
            csv_job.set(None);
        }
    });
    let set_aside = select(Session::set_aside_saves);
    let set_aside_button = move |(text, number): (String, u64)| {
        let press = move || files::download(&format!("bigorna-save-{number}.json"), files::JSON, &text);
        view! { <Button icon="download" label=lang.set_aside_save(&lang.number(number)) press /> }
    };
    view! {
        <Card class="transfer" title=lang.export_title()>
            <EvictionWarning is_brief=false />
            <p class="hint">{lang.backup_hint()}</p>
            <div class="actions">
                <Button icon="download" label=lang.download_backup() press=sends(Command::DownloadBackup) />
                {move || set_aside.get().into_iter().zip(1..).map(set_aside_button).collect_view()}
            </div>
            <Fold class="inner" title=lang.backup_as_text()>
                <p class="hint">{lang.backup_as_text_hint()}</p>
                <Copyable
                    label=lang.backup_as_text()
                    action=lang.copy()
                    text=select(|session| Some(session.backup()))
                />
            </Fold>
            <div class="actions">
                <Button icon="download" label=lang.export_csv() press=move || csv_job.set(Some(WriteCsv(bag()))) />
                <Button icon="download" label=lang.export_json() press=download_json />
            </div>
            {move || csv_job.read().is_some().then(|| view! { <Awaited reply=csv children=|_| () /> })}
            <div class="actions">
                <Button class="danger" icon="trash" label=lang.clear_bag() press=sends(Edit::ClearBag) />
            </div>
        </Card>
    }
}

/// Shown where the browser has refused to promise that it keeps the save.
#[component]
pub fn EvictionWarning(is_brief: bool) -> impl IntoView {
    let (lang, is_shown) = (lang(), select(Session::may_be_evicted));
    let content = move || {
        if !is_brief {
            return view! { <NoticeBox text=lang.may_be_evicted() /> }.into_any();
        }
        let press = sends(Command::DownloadBackup);
        view! { <Button class="quiet" icon="download" label=lang.may_be_evicted_briefly() press /> }.into_any()
    };
    move || is_shown.get().then(content)
}

fn file_name(extension: &str) -> String {
    let name = folded(&peek(|session| session.name_of(session.character())));
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.{extension}", ["bigorna"].into_iter().chain(words).collect::<Vec<_>>().join("-"))
}

//! Getting a bag, or every character, out of the page.

use leptos::prelude::*;

use crate::api::typed::{item_id, json, save};
use crate::browser::jobs::Job;
use crate::browser::{files, folded, worker};
use crate::model::Bag;
use crate::ui::state::{Action, App};
use crate::ui::widgets::{button, card, live, paragraph};

const JSON: &str = "application/json";

pub fn transfer(app: App) -> AnyView {
    let lang = app.lang();
    let set_aside = move || {
        let download = |(text, number): (String, u64)| {
            let name = format!("bigorna-save-{number}.json");
            button("", "download", &lang.set_aside_save(&lang.number(number)), move || {
                files::download(&name, JSON, &text)
            })
        };
        app.store.set_aside_saves().into_iter().zip(1..).map(download).collect_view()
    };
    let download_json = move || files::download(&file_name(app, "json"), JSON, &bag_json(app));
    let clear = move || _ = app.change_bag(Action::Clear, |_| Ok(Bag::default()));
    let content = view! {
        <div class="actions">
            {button("", "download", lang.export_csv(), move || download_csv(app))}
            {button("", "download", lang.export_json(), download_json)}
        </div>
        {paragraph("hint", lang.backup_hint())}
        <div class="actions">
            {button("", "download", lang.download_backup(), move || download_backup(app))} {live(set_aside)}
        </div>
        <div class="actions">{button("danger", "trash", lang.clear_bag(), clear)}</div>
    };
    card("transfer", lang.export_title(), vec![content.into_any()])
}

pub fn download_backup(app: App) {
    app.store.refresh();
    files::download("bigorna-backup.json", JSON, &save::write(app.rules, &app.store.roster.read_untracked()));
}

fn bag_json(app: App) -> String {
    json::write(&item_id::write_bag(&app.rules.catalogue, &app.bag.read_untracked()))
}

fn download_csv(app: App) {
    let name = file_name(app, "csv");
    worker::run(&Job::WriteCsv(app.bag.get_untracked()), app.lang(), move |csv: Option<String>| match csv {
        Some(csv) => files::download(&name, "text/csv", &csv),
        None => app.say(app.lang().part_failed().to_owned()),
    });
}

fn file_name(app: App, extension: &str) -> String {
    let name = folded(&app.character_name(&app.character.read_untracked()));
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.{extension}", ["bigorna"].into_iter().chain(words).collect::<Vec<_>>().join("-"))
}

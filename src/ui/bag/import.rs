//! Reading pasted text or a file. Nothing changes until the player agrees to the preview.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::preview::{Content, preview};
use crate::api::typed::item_id;
use crate::api::typed::save::{self, SaveError};
use crate::browser::jobs::{FileContent, Job};
use crate::browser::{files, worker};
use crate::model::{Item, Kind, limits};
use crate::ui::state::App;
use crate::ui::widgets::{live, paragraph, symbol};

#[derive(Clone, Copy)]
struct Reader {
    app: App,
    content: RwSignal<Option<Content>>,
    /// Counts the inputs, so that the answer to an earlier one is dropped.
    latest: StoredValue<u32>,
}

pub fn import_form(app: App) -> AnyView {
    let lang = app.lang();
    let reader = Reader { app, content: RwSignal::new(None), latest: StoredValue::new(0) };
    let (pasted, file_name) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let on_paste = move |event| {
        let text = event_target_value(&event);
        file_name.set(String::new());
        let ticket = reader.begin();
        if !text.trim().is_empty() {
            reader.read(ticket, text.as_bytes());
        }
        pasted.set(text);
    };
    let on_file = move |event| {
        let Some(file) = files::take_chosen(&event_target::<HtmlInputElement>(&event)) else {
            return;
        };
        pasted.set(String::new());
        file_name.set(file.name());
        reader.read_file(file);
    };
    let has_input = move || !pasted.read().trim().is_empty() || !file_name.read().is_empty();
    let is_reading = move || has_input() && reader.content.read().is_none();
    view! {
        {paragraph("hint", lang.import_hint())}
        <textarea
            rows="5"
            aria-label=lang.paste_here()
            placeholder=example(app)
            spellcheck="false"
            prop:value=pasted
            on:input=on_paste
        ></textarea>
        <div class="actions">
            <label class="button file">
                {symbol("upload")}{lang.choose_file()}<input type="file" on:change=on_file />
            </label>
            <span class="file-name">{file_name}</span>
        </div>
        {preview(app, reader.content)}
        {live(move || is_reading().then(|| paragraph("hint", lang.reading())))}
    }
    .into_any()
}

/// One line for each kind of item, from the ruleset in use.
fn example(app: App) -> String {
    let catalogue = &app.rules.catalogue;
    let sample = |(kind, count): (Kind, u64)| {
        let item: Item = catalogue.items().filter(|item| catalogue.kind(*item) == kind).take(2).last()?;
        Some(format!("{}: {}", app.names().item(item), app.lang().number(count)))
    };
    [(Kind::Material, 180), (Kind::Key, 2), (Kind::Currency, 45_000)]
        .into_iter()
        .filter_map(sample)
        .collect::<Vec<_>>()
        .join("\n")
}

impl Reader {
    fn begin(self) -> u32 {
        self.content.set(None);
        self.latest.update_value(|latest| *latest += 1);
        self.latest.get_value()
    }

    /// The dialog may have closed by now.
    fn show(self, ticket: u32, content: Content) {
        if self.latest.try_get_value() == Some(ticket) {
            self.content.set(Some(content));
        }
    }

    fn read_file(self, file: gloo_file::File) {
        let (ticket, lang) = (self.begin(), self.app.lang());
        if file.size() > limits::FILE_BYTES as u64 {
            return self.show(ticket, Content::refused(lang.over_file_limit()));
        }
        spawn_local(async move {
            match gloo_file::futures::read_as_bytes(&file).await {
                Ok(bytes) => self.read(ticket, &bytes),
                Err(_) => self.show(ticket, Content::refused(lang.file_unreadable().to_owned())),
            }
        });
    }

    fn read(self, ticket: u32, bytes: &[u8]) {
        let lang = self.app.lang();
        if bytes.len() > limits::FILE_BYTES {
            return self.show(ticket, Content::refused(lang.over_file_limit()));
        }
        worker::run(Job::ReadFile, lang, bytes, move |output| {
            let file = output.and_then(|json| serde_json::from_str(&json).ok());
            self.show(
                ticket,
                file.map_or_else(|| Content::refused(lang.worker_failed().to_owned()), |file| self.content_of(file)),
            );
        });
    }

    fn content_of(self, file: FileContent) -> Content {
        let (rules, lang) = (self.app.rules, self.app.lang());
        match file.backup.map(|backup| save::read(rules, &backup)) {
            Some(Ok(roster)) => Content::Backup(roster),
            Some(Err(SaveError::Newer)) => Content::refused(lang.backup_newer().to_owned()),
            Some(Err(SaveError::OtherRuleset)) => Content::refused(lang.backup_of_other_game().to_owned()),
            Some(Err(SaveError::Unreadable)) => Content::refused(lang.backup_unreadable().to_owned()),
            None => {
                let counts = file.counts.iter().filter_map(|(id, count)| Some((item_id::find(rules, id)?, *count)));
                Content::Bag { counts: counts.collect(), problems: file.problems }
            }
        }
    }
}

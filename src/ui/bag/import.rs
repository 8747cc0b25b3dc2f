//! Reading pasted text or a file. Nothing changes until the player agrees to the preview.

use leptos::prelude::*;

use super::preview::{Content, preview};
use crate::api::typed::item_id;
use crate::api::typed::save::{self, SaveError};
use crate::api::typed::upload::Upload;
use crate::browser::jobs::{FileContent, Job};
use crate::browser::worker;
use crate::model::{Item, Kind, limits};
use crate::ui::lean::Var;
use crate::ui::state::App;
use crate::ui::widgets::{file_button, live, paragraph};

#[derive(Clone, Copy)]
struct Reader {
    app: App,
    content: Var<Option<Content>>,
    /// Counts the inputs, so that the answer to an earlier one is dropped.
    latest: Var<u32>,
}

pub fn import_form(app: App) -> AnyView {
    let lang = app.lang();
    let reader = Reader { app, content: Var::new(None), latest: Var::new(0) };
    let (pasted, file_name) = (Var::new(String::new()), Var::new(String::new()));
    let on_paste = move |event| {
        let text = event_target_value(&event);
        file_name.set(String::new());
        let ticket = reader.begin();
        if text.len() > limits::FILE_BYTES {
            reader.show(ticket, Content::refused(lang.over_file_limit()));
        } else if !text.trim().is_empty() {
            reader.read(ticket, Upload::Text(text.clone().into()));
        }
        pasted.set(text);
    };
    let on_file = move |name: String, file: Result<Upload, String>| {
        // The dialog may have closed while the file was read.
        if file_name.try_read_untracked().is_some() {
            file_name.set(name);
            pasted.set(String::new());
            let ticket = reader.begin();
            file.map_or_else(
                |problem| reader.show(ticket, Content::refused(problem)),
                |file| reader.read(ticket, file),
            );
        }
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
            prop:value=move || pasted.get()
            on:input=on_paste
        ></textarea>
        <div class="actions">
            {file_button(app, lang.choose_file(), on_file)}
            <span class="file-name">{move || file_name.get()}</span>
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
    [(Kind::Material, 180), (Kind::Other, 12), (Kind::Key, 2), (Kind::Currency, 45_000)]
        .into_iter()
        .filter_map(sample)
        .collect::<Vec<_>>()
        .join("\n")
}

impl Reader {
    fn begin(self) -> u32 {
        self.content.set(None);
        self.latest.update(|latest| *latest += 1);
        self.latest.get_untracked()
    }

    /// The dialog may have closed by now.
    fn show(self, ticket: u32, content: Content) {
        if self.latest.try_read_untracked().is_some_and(|latest| *latest == ticket) {
            self.content.set(Some(content));
        }
    }

    fn read(self, ticket: u32, file: Upload) {
        let lang = self.app.lang();
        worker::run(&Job::ReadFile(file), lang, move |file: Option<FileContent>| {
            self.show(
                ticket,
                file.map_or_else(|| Content::refused(lang.part_failed().to_owned()), |file| self.content_of(file)),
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

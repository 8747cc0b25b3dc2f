//! The Share dialog: a link, a table to paste, an embedded calculator, or templates for a wiki.

mod embedding;
mod link;
mod own_site;
mod table;
mod wiki;

use embedding::EmbedForm;
use leptos::prelude::*;
use link::LinkForm;
pub use own_site::OwnSite;
use table::TableForm;
pub use table::{FormatChips, LanguageChips, TableText};
use wiki::WikiForm;

use super::session::{Dialog, lang, opens, peek};
use super::widgets::{Button, ChipRow, Keyed, NoticeBox};
use crate::api::typed::export::Subject;
use crate::api::typed::link::Counting;
use crate::app::route::Place;
use crate::app::{Session, Tone};
use crate::model::Goal;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Link,
    Table,
    Embed,
    Wiki,
}

#[component]
pub fn ShareForm(table: Option<(Subject, Option<Goal>)>) -> impl IntoView {
    let lang = lang();
    let chosen = RwSignal::new(if table.is_some() { Form::Table } else { Form::Link });
    let file = peek(|session| session.setup().own_file());
    let is_too_large = file.as_ref().is_some_and(|file| file.packed.is_none());
    let is_sent_at_once = StoredValue::new(table.is_none() && !is_too_large);
    let (subject, goal) = table.unwrap_or_else(|| (peek(subject_on_show), None));
    let options = vec![
        (lang.link(), Form::Link),
        (lang.copy_as(), Form::Table),
        (lang.embed(), Form::Embed),
        (lang.wiki(), Form::Wiki),
    ];
    let about_file = match is_too_large {
        true => view! { <NoticeBox tone=Tone::Warning text=lang.file_is_not_shared() /> },
        false => view! { <NoticeBox tone=Tone::Info text=lang.file_is_shared() /> },
    };
    view! {
        <ChipRow class="tabs" label=lang.share() options chosen />
        {file.map(|_| about_file)}
        <Keyed by=Memo::new(move |_| chosen.get())>
            {match chosen.get() {
                Form::Link => {
                    let is_sent_at_once = std::mem::take(&mut *is_sent_at_once.write_value());
                    view! { <LinkForm is_sent_at_once /> }.into_any()
                }
                Form::Table => view! { <TableForm subject=subject.clone() goal /> }.into_any(),
                Form::Embed => view! { <EmbedForm /> }.into_any(),
                Form::Wiki => view! { <WikiForm /> }.into_any(),
            }}
        </Keyed>
        <OwnSite is_open=is_too_large />
    }
}

fn subject_on_show(session: &Session) -> Subject {
    match (session.place(), session.counting()) {
        (Place::Odds(_), _) => Subject::Odds,
        (Place::Book, _) => Subject::Recipes(String::new()),
        (Place::Entry(item), _) => Subject::Entry(item),
        (_, Counting::Drops) => Subject::Plan,
        (_, Counting::From(_)) => Subject::Bill,
    }
}

/// Opens the dialog at its tables. `goal` stands in for the player's own.
#[component]
pub fn TableButton(subject: Subject, #[prop(optional)] goal: Option<Goal>) -> impl IntoView {
    view! {
        <Button
            class="quiet"
            icon="copy"
            label=lang().copy_as_table()
            press=opens(Dialog::Share(Some((subject, goal))))
        />
    }
}

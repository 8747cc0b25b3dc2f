//! The Share dialog: a link, a table to paste, or an embedded calculator.

mod embedding;
mod table;

use embedding::EmbedForm;
use leptos::prelude::*;
use table::TableForm;
pub use table::{FormatChips, TableText};

use super::session::{Dialog, lang, opens, peek, select};
use super::widgets::{Button, Checkbox, ChipRow, Copyable, Keyed, NoticeBox};
use crate::api::typed::export::Subject;
use crate::api::typed::link::Counting;
use crate::app::Tone;
use crate::app::route::Tab;
use crate::model::Goal;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Link,
    Table,
    Embed,
}

#[component]
pub fn ShareForm(table: Option<(Subject, Option<Goal>)>) -> impl IntoView {
    let lang = lang();
    let on_show = peek(|session| match (session.place().tab(), session.counting()) {
        (Tab::Odds, _) => Subject::Odds,
        (Tab::Recipes, _) => Subject::Recipes,
        (_, Counting::Drops) => Subject::Plan,
        (_, Counting::From(_)) => Subject::Bill,
    });
    let (subject, goal) = table.unwrap_or((on_show, None));
    let chosen = RwSignal::new(if table.is_some() { Form::Table } else { Form::Link });
    let options = vec![(lang.link(), Form::Link), (lang.copy_as(), Form::Table), (lang.embed(), Form::Embed)];
    let is_own_file = peek(|session| session.setup().file.is_some());
    view! {
        <ChipRow class="tabs" label=lang.share() options chosen />
        {is_own_file.then(|| view! { <NoticeBox tone=Tone::Warning text=lang.file_is_not_shared() /> })}
        <Keyed by=Memo::new(move |_| chosen.get())>
            {match chosen.get() {
                Form::Link => view! { <LinkForm /> }.into_any(),
                Form::Table => view! { <TableForm subject goal /> }.into_any(),
                Form::Embed => view! { <EmbedForm /> }.into_any(),
            }}
        </Keyed>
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

#[component]
fn LinkForm() -> impl IntoView {
    let lang = lang();
    let is_recipe = peek(|session| session.place().tab() == Tab::Recipes);
    // Only with the bag does the reader see the sender's very figures.
    let with_bag = RwSignal::new(true);
    let is_own_file = peek(|session| session.setup().file.is_some());
    let hint = move || match (is_recipe, with_bag.get()) {
        _ if is_own_file => "",
        (true, _) => lang.share_recipe(),
        (false, true) => lang.share_with_bag(),
        (false, false) => lang.share_goals_only(),
    };
    view! {
        {(!is_recipe).then(|| view! {
            <Checkbox
                label=lang.include_bag()
                is_checked=with_bag
                set=Callback::new(move |is_on| with_bag.set(is_on))
            />
        })}
        <p class="hint">{hint}</p>
        <Copyable
            label=lang.link()
            action=lang.copy_link()
            text=select(move |session| Some(session.share_link(with_bag.get())))
        />
    }
}

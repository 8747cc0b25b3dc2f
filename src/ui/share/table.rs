//! "Copy as": the worker writes the tables.

use leptos::prelude::*;

use crate::api::typed::export::{Format, Subject};
use crate::app::jobs::reports::WriteTable;
use crate::app::questions::Reply;
use crate::app::route::is_timed;
use crate::browser::files;
use crate::i18n::Lang;
use crate::model::{Bag, Character, Goal, Plan};
use crate::ui::session::{ask, lang, peek, rules, select};
use crate::ui::widgets::{Awaited, Button, Checkbox, ChipRow, Copyable};

const CHAT_MESSAGE: usize = 2000;

#[component]
pub fn TableForm(subject: Subject, goal: Option<Goal>) -> impl IntoView {
    let lang = lang();
    let (subject, format) = (RwSignal::new(subject), RwSignal::new(Format::Wikitext));
    let (text_lang, with_bag) = (RwSignal::new(lang), RwSignal::new(false));
    let stand_in = move || goal.filter(|_| subject.get() == Subject::Odds);
    let shown = select(|session| (session.plan().clone(), session.character().clone()));
    let reply = ask(move || {
        let (plan, character) = shown.get();
        let bag = if with_bag.get() && stand_in().is_none() { character.bag } else { Bag::default() };
        let plan = stand_in().map_or(plan, |goal| Plan::reusing(vec![goal]));
        Some(table_job(subject.get(), format.get(), text_lang.get(), plan, Character { bag, ..character }))
    });
    let text = Memo::new(move |_| reply.get().answer());
    let has_bag_option = Memo::new(move |_| subject.get() != Subject::Recipes && stand_in().is_none());
    let bag_option = move || {
        view! {
            <Checkbox
                label=lang.include_bag()
                is_checked=with_bag
                set=Callback::new(move |is_on| with_bag.set(is_on))
            />
            <p class="hint">
                {move || if with_bag.get() { lang.export_with_bag() } else { lang.export_from_scratch() }}
            </p>
        }
    };
    let mut subjects = Vec::from_iter(is_timed(rules()).then(|| (lang.plan(), Subject::Plan)));
    subjects.extend([(lang.cost(), Subject::Bill), (lang.odds(), Subject::Odds), (lang.recipes(), Subject::Recipes)]);
    view! {
        <ChipRow label=lang.what_to_copy() options=subjects chosen=subject />
        <FormatChips format />
        <LanguageChips chosen=text_lang />
        {move || has_bag_option.get().then(bag_option)}
        <Failure reply />
        <TableText format text />
    }
}

#[component]
pub fn FormatChips(format: RwSignal<Format>) -> impl IntoView {
    let lang = lang();
    let formats = vec![
        ("Wikitext", Format::Wikitext),
        ("Markdown", Format::Markdown),
        ("HTML", Format::Html),
        ("CSV", Format::Csv),
        (lang.chat_text(), Format::Text),
    ];
    view! { <ChipRow class="chips wrap" label=lang.text_format() options=formats chosen=format /> }
}

/// To copy or to download.
#[component]
pub fn TableText(format: RwSignal<Format>, text: Memo<Option<String>>) -> impl IntoView {
    let lang = lang();
    let download = move || {
        let (name, media_type) = file_of(format.get_untracked());
        text.get_untracked().iter().for_each(|text| files::download(name, media_type, text));
    };
    let is_too_long = move || {
        format.get() == Format::Text && text.read().as_ref().is_some_and(|text| text.chars().count() > CHAT_MESSAGE)
    };
    view! {
        <p class="hint">{move || is_too_long().then(|| lang.too_long_for_chat())}</p>
        <Copyable label=lang.text_to_paste() action=lang.copy() text>
            <Button icon="download" label=lang.download() press=download />
        </Copyable>
    }
}

/// A bill and the book take no time, so their links leave the player's assumptions out.
pub fn table_job(subject: Subject, format: Format, lang: Lang, plan: Plan, character: Character) -> WriteTable {
    let is_timeless = matches!(subject, Subject::Bill | Subject::Recipes);
    let character = if is_timeless { Character { bag: character.bag, ..Character::default() } } else { character };
    let (site, setup) = peek(|session| (session.outside().address.site(), session.setup()));
    WriteTable {
        subject,
        format,
        lang,
        site,
        own_version: setup.file.as_ref().map(|_| setup.version()),
        plan,
        character,
    }
}

#[component]
pub fn LanguageChips(chosen: RwSignal<Lang>) -> impl IntoView {
    view! { <ChipRow label=lang().language() options=vec![("Português", Lang::Pt), ("English", Lang::En)] chosen /> }
}

/// Why there is no text, if there will be none.
#[component]
pub fn Failure(reply: Memo<Reply<String>>) -> impl IntoView {
    move || {
        matches!(*reply.read(), Reply::Failed | Reply::Refused(_)).then(|| view! { <Awaited reply children=|_| () /> })
    }
}

/// Its name and its media type.
fn file_of(format: Format) -> (&'static str, &'static str) {
    match format {
        Format::Wikitext => ("bigorna.wiki", "text/plain"),
        Format::Markdown => ("bigorna.md", "text/markdown"),
        Format::Html => ("bigorna.html", "text/html"),
        Format::Csv => ("bigorna.csv", "text/csv"),
        Format::Text => ("bigorna.txt", "text/plain"),
    }
}

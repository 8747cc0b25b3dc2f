//! "Copy as": the worker writes the tables.

use leptos::prelude::*;

use crate::api::typed::export::{Format, Subject};
use crate::api::typed::{chat, csv_file, site};
use crate::app::jobs::reports::WriteTable;
use crate::app::questions::Reply;
use crate::app::route::is_timed;
use crate::browser::files;
use crate::i18n::Lang;
use crate::model::{Bag, Character, Goal, Plan};
use crate::ui::session::{ask, lang, peek, rules, select, with_language};
use crate::ui::widgets::{Awaited, Button, Checkbox, Chip, ChipRow, Chips, Copyable, IconButton};

#[component]
pub fn TableForm(subject: Subject, goal: Option<Goal>) -> impl IntoView {
    let lang = lang();
    let subjects = StoredValue::new(subjects(lang, &subject));
    let position = RwSignal::new(subjects.read_value().iter().position(|(_, known)| *known == subject).unwrap_or(0));
    let (subject, format) =
        (Memo::new(move |_| subjects.read_value()[position.get()].1.clone()), RwSignal::new(Format::Wikitext));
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
    let has_bag_option = Memo::new(move |_| subject.read().is_calculation() && stand_in().is_none());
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
    let options = subjects.read_value().iter().enumerate().map(|(position, (label, _))| (*label, position)).collect();
    view! {
        <ChipRow class="chips wrap" label=lang.what_to_copy() options chosen=position />
        <FormatChips format />
        <LanguageChips chosen=text_lang />
        {move || has_bag_option.get().then(bag_option)}
        <Failure reply />
        <TableText format text />
    }
}

/// What the rules have to offer, with the entry or the search that the dialog was opened for.
fn subjects(lang: Lang, opened: &Subject) -> Vec<(&'static str, Subject)> {
    let mut subjects = Vec::from_iter(is_timed(rules()).then(|| (lang.plan(), Subject::Plan)));
    subjects.extend([(lang.cost(), Subject::Bill), (lang.odds(), Subject::Odds)]);
    subjects.push((lang.recipes(), Subject::Recipes(String::new())));
    subjects.extend(rules().refining.is_some().then(|| (lang.refinement(), Subject::Refining)));
    subjects.extend(match opened {
        Subject::Entry(_) => Some((lang.this_item(), opened.clone())),
        Subject::Recipes(search) if !search.is_empty() => Some((lang.recipes_found(), opened.clone())),
        _ => None,
    });
    subjects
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
    // A spreadsheet needs the mark in a file, but would paste it as a character.
    let parts = Memo::new(move |_| {
        let text = text.get()?;
        Some(match format.get() {
            Format::Text => text.split(chat::BETWEEN_MESSAGES).map(str::to_owned).collect(),
            _ => vec![text.trim_start_matches(csv_file::BYTE_ORDER_MARK).to_owned()],
        })
    });
    let count = Memo::new(move |_| parts.read().as_ref().map_or(1, Vec::len));
    let number = RwSignal::new(0);
    Effect::new(move || text.with(|_| number.set(0)));
    let part = Memo::new(move |_| parts.read().as_ref()?.get(number.get()).cloned());
    let is_too_long = move || {
        let is_over = |part: &String| chat::length(part) > chat::LONGEST_MESSAGE;
        format.get() == Format::Text && parts.read().iter().flatten().any(is_over)
    };
    let pager = move || {
        let turn = move |by: usize| move || number.update(|number| *number = (*number + by) % count.get_untracked());
        let position = move || lang.message_number(&(number.get() + 1).to_string(), &count.get().to_string());
        view! {
            <div class="actions pager">
                <IconButton icon="back" label=lang.earlier_message() press=turn(count.get() - 1) />
                <span role="status">{position}</span>
                <IconButton icon="next" label=lang.next_message() press=turn(1) />
            </div>
        }
    };
    view! {
        <p class="hint">{move || is_too_long().then(|| lang.too_long_for_chat())}</p>
        {move || (count.get() > 1).then(pager)}
        <Copyable label=lang.text_to_paste() action=lang.copy() text=part>
            <Button icon="download" label=lang.download() press=download />
        </Copyable>
    }
}

/// Only the plan and the odds depend on the player, so other links leave the assumptions out.
pub fn table_job(subject: Subject, format: Format, lang: Lang, plan: Plan, character: Character) -> WriteTable {
    let is_timeless = !matches!(subject, Subject::Plan | Subject::Odds);
    let character = if is_timeless { Character { bag: character.bag, ..Character::default() } } else { character };
    let (site, setup) = peek(|session| (session.outside().address.site(), session.setup()));
    WriteTable { subject, format, lang, site, own_file: setup.own_file(), plan, character }
}

#[component]
pub fn LanguageChips(chosen: RwSignal<Lang>) -> impl IntoView {
    let chip = move |option: Lang| {
        let press = move || with_language(option, move |is_loaded| _ = is_loaded.then(|| chosen.try_set(option)));
        view! { <Chip is_chosen=chosen.get() == option press>{option.traits().own_name}</Chip> }
    };
    view! { <Chips label=lang().language()>{move || site::languages().into_iter().map(chip).collect_view()}</Chips> }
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

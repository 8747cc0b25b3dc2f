//! "Copy as": the worker writes the tables.

use leptos::prelude::*;

use super::copyable;
use crate::api::typed::export::{Format, Subject};
use crate::browser::jobs::{ExportOrder, Job};
use crate::browser::{address, files};
use crate::i18n::Lang;
use crate::model::{Bag, Goal, Plan};
use crate::ui::lean::{Derived, Var};
use crate::ui::state::{App, Remote};
use crate::ui::widgets::{button, checkbox, chip_row, live, not_loaded, paragraph};

const CHAT_MESSAGE: usize = 2000;
/// The media type and the extension of each format.
const FILES: [(&str, &str); 5] = [
    ("text/plain", "wiki"),
    ("text/markdown", "md"),
    ("text/html", "html"),
    ("text/csv", "csv"),
    ("text/plain", "txt"),
];

pub fn form(app: App, subject: Subject, goal: Option<Goal>, with_bag: Var<bool>) -> AnyView {
    let lang = app.lang();
    let (subject, format) = (Var::new(subject as usize), Var::new(0));
    let (text_lang, languages) = language(app);
    let (text, failure) = exported(app, move || {
        let subject = Subject::ALL[subject.get()];
        let goal = goal.filter(|_| subject == Subject::Odds);
        let bag = if with_bag.get() && goal.is_none() { app.bag.get() } else { Bag::default() };
        let plan = goal.map_or_else(|| app.plan.get(), |goal| Plan::reusing(vec![goal]));
        (subject, Format::ALL[format.get()], text_lang.get(), plan, bag)
    });
    let download = move || {
        let (media_type, extension) = FILES[format.get_untracked()];
        text.get_untracked().iter().for_each(|text| files::download(&format!("bigorna.{extension}"), media_type, text));
    };
    let is_too_long = move || {
        Format::ALL[format.get()] == Format::Text
            && text.read().as_ref().is_some_and(|text| text.chars().count() > CHAT_MESSAGE)
    };
    let bag_option = move || {
        let subject = Subject::ALL[subject.get()];
        (subject == Subject::Bill || subject == Subject::Odds && goal.is_none()).then(|| {
            let hint = move || {
                paragraph("hint", if with_bag.get() { lang.export_with_bag() } else { lang.export_from_scratch() })
            };
            (checkbox(lang.include_bag(), *with_bag, move |include| with_bag.set(include)), live(hint))
        })
    };
    (
        chip_row("chips", lang.what_to_copy(), vec![lang.cost(), lang.odds(), lang.recipes()], subject),
        chip_row(
            "chips wrap",
            lang.text_format(),
            vec!["Wikitext", "Markdown", "HTML", "CSV", lang.chat_text()],
            format,
        ),
        languages,
        live(bag_option),
        live(move || is_too_long().then(|| paragraph("hint", lang.too_long_for_chat()))),
        failure,
        copyable(app, lang.text_to_paste(), lang.copy(), text, Some(button("", "download", lang.download(), download))),
    )
        .into_any()
}

/// The language of the text, and the chips that choose it.
pub fn language(app: App) -> (Derived<Lang>, AnyView) {
    let chosen = Var::new(usize::from(app.lang() == Lang::En));
    let chips = chip_row("chips", app.lang().language(), vec!["Português", "English"], chosen);
    (Derived::new(move |_| [Lang::Pt, Lang::En][chosen.get()]), chips)
}

/// The text once it is ready, and a notice if it can't be made.
pub fn exported(
    app: App,
    order: impl Fn() -> (Subject, Format, Lang, Plan, Bag) + Send + Sync + 'static,
) -> (Derived<Option<String>>, AnyView) {
    let remote = app.remote(move || {
        let (subject, format, lang, plan, bag) = order();
        Job::Export(ExportOrder { subject, format, lang, site: address::site(), plan, bag })
    });
    let text = Derived::new(move |_| if let Remote::Answered(text) = remote.get() { Some(text) } else { None });
    (text, live(move || (remote.get() == Remote::Failed).then(|| not_loaded(app))))
}

//! Templates for a wiki, and the one page that keeps them current.

use leptos::prelude::*;

use super::table::{Failure, LanguageChips};
use crate::api::typed::wiki_data::Package;
use crate::app::jobs::reports::WriteWikiData;
use crate::browser::files;
use crate::i18n::Names;
use crate::ui::session::{ask, lang, peek, rules};
use crate::ui::widgets::{Button, Copyable};

#[component]
pub fn WikiForm() -> impl IntoView {
    let (lang, text_lang) = (lang(), RwSignal::new(lang()));
    // A wiki's links can't carry a file, so they would lead to other rules.
    let site = peek(|session| session.setup().file.is_none().then(|| session.outside().address.site()));
    let written = |package| {
        let site = site.clone();
        ask(move || Some(WriteWikiData { package, lang: text_lang.get(), site: site.clone() }))
    };
    let (reply, import) = (written(Package::Lua), written(Package::Xml));
    let download = move || {
        if let Some(xml) = import.get_untracked().answer() {
            files::download("bigorna-wiki.xml", "application/xml", &xml);
        }
    };
    let goal = peek(|session| session.plan().goals.first().map(|goal| goal.item.plain()));
    let example = move || {
        let names = Names { rules: rules(), lang: text_lang.get() };
        goal.map(|goal| ["{{", names.lang.cost_template(), "|", &names.item(goal), "}}"].concat())
    };
    let is_ready = Memo::new(move |_| import.get().answer().is_some());
    view! {
        <LanguageChips chosen=text_lang />
        <h3>{lang.wiki_first_time()}</h3>
        <p class="hint">{lang.wiki_import_hint("{{Infobox Bigorna}}")}" "<code>{example}</code></p>
        <div class="actions">
            {move || is_ready.get().then(|| view! { <Button icon="download" label=lang.download_import() press=download /> })}
        </div>
        <h3>{lang.wiki_after_update()}</h3>
        <p class="hint">{lang.wiki_data_hint()}</p>
        <Failure reply />
        <Copyable label=lang.text_to_paste() action=lang.copy() text=Memo::new(move |_| reply.get().answer()) />
    }
}

//! All of a player's characters, and those in pasted links, in one table.

use leptos::prelude::*;

use super::session::{ask, lang, select};
use super::share::{FormatChips, TableText};
use super::widgets::{Awaited, Blocks, Checkbox, Fold, ProblemList};
use crate::api::typed::export::Format;
use crate::app::jobs::character::CompareParty;
use crate::model::Character;

#[component]
pub fn PartyTable() -> impl IntoView {
    let (lang, links, has_own) = (lang(), RwSignal::new(String::new()), RwSignal::new(true));
    let characters = select(move |session| {
        let named = |character: &Character| Character { name: session.name_of(character), ..character.shared() };
        Vec::from_iter(session.roster().characters().iter().filter(|_| has_own.get()).map(named))
    });
    let reply = ask(move || Some(CompareParty { characters: characters.get(), links: links.get() }));
    let format = RwSignal::new(Format::Text);
    let text = Memo::new(move |_| reply.get().answer().map(|party| format.get().write(lang, &party.blocks)));
    view! {
        <div class="party">
            <Awaited reply let:party><Blocks blocks=party.blocks /><ProblemList problems=party.problems /></Awaited>
        </div>
        <label class="field">
            <span class="caption">{lang.party_links()}</span>
            <textarea
                class="link"
                rows="3"
                spellcheck="false"
                on:input=move |event| links.set(event_target_value(&event))
            >

            </textarea>
        </label>
        <p class="hint">{lang.party_hint()}</p>
        <Checkbox label=lang.include_mine() is_checked=has_own set=Callback::new(move |is_on| has_own.set(is_on)) />
        <Fold class="inner" title=lang.copy_as()><FormatChips format /><TableText format text /></Fold>
    }
}

//! The calculator: its header, the tab on show, and what lies over it.

use leptos::prelude::*;

use super::later::{Later, Part};
use super::session::{Dialog, lang, names, opens, rules, select};
use super::shell::{DialogHost, Notices, Switches, ToastHost, follow_title};
use super::summary::{Summary, follow_totals};
use super::widgets::{Button, IconButton, Keyed, PlaceLink, Progress, Symbol};
use crate::app::route::{Place, Tab};
use crate::browser::{self, worker};
use crate::i18n::Lang;

/// Long enough for the first screen's own downloads.
const WORKER_DELAY_MILLISECONDS: u32 = 1000;

#[component]
pub fn Page() -> impl IntoView {
    let lang = lang();
    // Half-typed entries belong to one character, so a change of character draws the tab again.
    let scene = select(|session| (session.place(), session.is_guest(), session.character().id));
    let place = move || scene.read().0;
    follow_title(move || {
        place().item().map_or_else(|| tab_name(lang, place().tab()).to_owned(), |item| names().item(item))
    });
    // The worker loads unasked, so that a page left open keeps the one of its own release.
    browser::after(WORKER_DELAY_MILLISECONDS, worker::start);
    let tabs = move || {
        let tab = |tab: Tab| {
            view! {
                <PlaceLink class="tab" place=Place::of(tab) is_current=place().tab() == tab>
                    <Symbol name=tab.id() />
                    {tab_name(lang, tab)}
                </PlaceLink>
            }
        };
        Tab::ALL.into_iter().filter(|tab| tab.suits(rules())).map(tab).collect_view()
    };
    let has_goals_elsewhere = select(|session| !session.character().elsewhere.goals.is_empty());
    // Writing the address reads storage, which is too slow for each keystroke.
    let workbench = select(|session| (!session.is_typing()).then(|| format!("#{}", session.workbench_fragment())));
    let workbench = Memo::new(move |last: Option<&String>| workbench.get().or(last.cloned()).unwrap_or_default());
    view! {
        <header>
            <h1><Symbol name="anvil" />"Bigorna"</h1>
            <nav aria-label=lang.views()>{tabs}</nav>
            <Switches />
            <IconButton icon="share" label=lang.share() press=opens(Dialog::Share(None)) />
            <Context />
        </header>
        <main>
            <Notices />
            {move || has_goals_elsewhere.get().then(|| view! { <Later part=Part::GoalsElsewhere /> })}
            <Keyed by=scene>
                {match place() {
                    Place::Plan => view! { <PlanTab /> }.into_any(),
                    other => view! { <Later part=Part::Place(other) /> }.into_any(),
                }}
            </Keyed>
        </main>
        <footer>
            <a class="button quiet" href=move || workbench.get()>{lang.workbench()}</a>
            <p>{format!("{} · {}", names().rules_version(), lang.privacy())}</p>
            {lang.translation_note().map(|note| view! { <p>{note}</p> })}
        </footer>
        <DialogHost />
        <ToastHost />
    }
}

/// Who is playing, and under which rules.
#[component]
fn Context() -> impl IntoView {
    let who = select(|session| {
        let (lang, character) = (session.names().lang, session.character());
        let name = session.name_of(character);
        character.level.map_or_else(|| name.clone(), |level| lang.at_level(&name, &lang.number(level.into())))
    });
    let unbroken_version = format!("· {}", lang().version(&rules().version)).replace(' ', "\u{a0}");
    let rules = format!("{} {unbroken_version}", lang().noun(&rules().name));
    view! {
        <div class="context">
            {move || view! { <Button class="menu who" icon="down" label=who.get() press=opens(Dialog::Characters) /> }}
            <Button class="menu rules" icon="down" label=rules press=opens(Dialog::Rules) />
        </div>
    }
}

#[component]
fn PlanTab() -> impl IntoView {
    let totals = follow_totals();
    // Until the first totals are here, the worker needs all of the connection.
    let has_had_totals = Memo::new(move |last: Option<&bool>| last == Some(&true) || totals.read().is_some());
    view! {
        <div class="plan-tab">
            <Summary totals />
            {move || match has_had_totals.get() {
                true => view! { <Later part=Part::PlanDetails(totals) /> }.into_any(),
                false => view! { <Progress label=lang().loading() /> }.into_any(),
            }}
        </div>
    }
}

fn tab_name(lang: Lang, tab: Tab) -> &'static str {
    match tab {
        Tab::Plan => lang.plan(),
        Tab::Bag => lang.bag(),
        Tab::Odds => lang.odds(),
        Tab::Recipes => lang.recipes(),
    }
}

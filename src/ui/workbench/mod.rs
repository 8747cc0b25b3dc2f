//! The designer's workbench. Its code is a file of its own, which players never load.

mod blocks;
mod changes;
mod charts;
mod draft;
mod editor;
mod levers;
mod picks;
mod studies;

use draft::Draft;
use leptos::prelude::*;
use web_sys::Element;

use super::state::{App, View};
use super::widgets::{Tone, button, card, chip_row, live, notice, paragraph, symbol};
use super::{rules, shell, time};
use crate::api::typed::{is_too_large_to_study, link};
use crate::browser::address;
use crate::i18n::sentence;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Comparison,
    Checks,
    Curve,
    Levers,
    Economy,
    Player,
}

pub fn workbench(app: App) -> AnyView {
    let draft = Draft::open(app).expect("the page has started under these very rules");
    shell::follow_language(app, move || app.lang().workbench().to_owned());
    live(move || {
        app.preferences.lang.track();
        untrack(|| {
            view! {
                {header(draft)}
                <main class="workbench">
                    {rules::load_problems(app)}
                    <div class="bench-side">
                        {editor::editor(draft)} {changes::changes(draft)}
                        {button("primary to-results", "", app.lang().see_effect(), show_results)}
                    </div> {results(draft)}
                </main>
                {shell::toast(app)}
            }
        })
    })
}

fn show_results() {
    document().query_selector(".bench-results").ok().flatten().iter().for_each(Element::scroll_into_view);
}

fn header(draft: Draft) -> AnyView {
    let (app, lang) = (draft.app, draft.app.lang());
    let calculator = move || {
        address::with_fragment(&link::join([
            app.visiting_keys(),
            draft.link_keys(),
            "view=cost".to_owned(),
            app.lang_key(),
        ]))
    };
    view! {
        <header>
            <h1>{symbol("anvil")}{lang.workbench()}<small>{lang.noun(&app.rules.name)}</small></h1>
            <a class="button quiet to-calculator" href=calculator>
                {symbol("back")}
                <span>{lang.to_calculator()}</span>
            </a>
            {shell::switches(app, move || draft.write_address())}
        </header>
    }
    .into_any()
}

fn results(draft: Draft) -> AnyView {
    let (app, lang, chosen) = (draft.app, draft.app.lang(), draft.picks.study);
    if is_too_large_to_study(app.rules) {
        return notice(Tone::Warning, sentence(&lang.over_study_limit()), Vec::new());
    }
    let mut tabs = vec![
        (Tab::Comparison, lang.before_and_after()),
        (Tab::Checks, lang.checks()),
        (Tab::Curve, lang.curve()),
        (Tab::Levers, lang.levers()),
        (Tab::Economy, lang.economy()),
        (Tab::Player, lang.player()),
    ];
    tabs.retain(|(tab, _)| View::Time.suits(app.rules) || ![Tab::Levers, Tab::Player].contains(tab));
    let chips = chip_row("chips wrap", lang.views(), tabs.iter().map(|(_, name)| *name).collect(), chosen);
    let content = move |(tab, name): (Tab, &str)| {
        let content = match tab {
            Tab::Comparison => studies::before_and_after(draft),
            Tab::Checks => studies::checks(draft),
            Tab::Curve => studies::curve(draft).into_any(),
            Tab::Levers => levers::levers(draft).into_any(),
            Tab::Economy => studies::economy(draft),
            Tab::Player => (paragraph("hint", lang.player_hint()), time::assumptions(app)).into_any(),
        };
        card("study", name, vec![content])
    };
    let study = live(move || Some(tabs[chosen.get()]).map(|tab| untrack(|| content(tab))));
    view! { <div class="bench-results">{chips}{study}</div> }.into_any()
}

//! The designer's workbench. Its code is a file of its own, which players never load.

mod bench;
mod changes;
mod charts;
mod editor;
mod findings;
mod ledger;
mod ledger_report;
mod levers;
mod scenarios;
mod solver;
mod studies;
mod targets;

use bench::{Bench, Study};
use changes::Changes;
use editor::Editor;
use ledger::{LedgerDesk, LedgerStudy};
use leptos::prelude::*;
use levers::Levers;
use scenarios::{ScenarioBar, SideBySide};
use solver::Solver;
use studies::{BeforeAndAfter, Checks, Curve, EconomySheet, Notes};
use targets::Targets;
use web_sys::Element;

use super::plan::{Assumptions, DayFields};
use super::session::{lang, lang_memo, rules, select};
use super::shell::{Notices, Switches, ToastHost, follow_title};
use super::widgets::{Button, Card, ChipRow, Keyed, NoticeBox, Symbol};
use crate::api::typed::is_too_large_to_study;
use crate::app::Tone;
use crate::app::route::{Place, is_timed};
use crate::browser;
use crate::i18n::sentence;

#[component]
pub fn Workbench() -> impl IntoView {
    let (bench, desk) = (Bench::open(), LedgerDesk::new());
    view! { <Keyed by=lang_memo()><Layout bench desk /></Keyed> }
}

#[component]
fn Layout(bench: Bench, desk: LedgerDesk) -> impl IntoView {
    let lang = lang();
    follow_title(move || lang.workbench().to_owned());
    let calculator = select(|session| session.link_to(&session.fragment(Place::Plan)));
    let show_results = || {
        browser::logged(document().query_selector(".bench-results"))
            .flatten()
            .iter()
            .for_each(Element::scroll_into_view)
    };
    let has_solver = Memo::new(move |_| bench.study.get() == Study::Targets && !is_too_large_to_study(rules()));
    let results = match is_too_large_to_study(rules()) {
        true => view! { <NoticeBox tone=Tone::Warning text=sentence(&lang.over_study_limit()) /> }.into_any(),
        false => view! { <Results bench desk /> }.into_any(),
    };
    view! {
        <header>
            <h1><Symbol name="anvil" />{lang.workbench()}<small>{lang.noun(&rules().name)}</small></h1>
            <a class="button quiet to-calculator" href=move || calculator.get()>
                <Symbol name="back" />
                <span>{lang.to_calculator()}</span>
            </a>
            <Switches />
        </header>
        <main class="workbench">
            <Notices />
            <ScenarioBar bench />
            {results}
            <div class="bench-side">
                {move || has_solver.get().then(|| view! { <Solver bench /> })}
                <Editor bench />
                <div class="to-results">
                    <Button class="quiet" icon="up" label=lang.see_effect() press=show_results />
                </div>
                <Changes bench />
            </div>
        </main>
        <ToastHost />
    }
}

#[component]
fn Results(bench: Bench, desk: LedgerDesk) -> impl IntoView {
    let (lang, chosen) = (lang(), bench.study);
    let name = move |study: Study| match study {
        Study::Targets => lang.targets(),
        Study::Scenarios => lang.side_by_side(),
        Study::Comparison => lang.before_and_after(),
        Study::Notes => lang.notes_for_players(),
        Study::Checks => lang.checks(),
        Study::Curve => lang.curve(),
        Study::Levers => lang.levers(),
        Study::Economy => lang.economy(),
        Study::Ledger => lang.server_ledger(),
        Study::Player => lang.player(),
    };
    let studies = [
        Study::Targets,
        Study::Scenarios,
        Study::Comparison,
        Study::Checks,
        Study::Curve,
        Study::Levers,
        Study::Economy,
        Study::Ledger,
        Study::Notes,
        Study::Player,
    ];
    let suits = |study: &Study| is_timed(rules()) || ![Study::Targets, Study::Levers, Study::Player].contains(study);
    let options = studies.into_iter().filter(suits).map(|study| (name(study), study)).collect();
    view! {
        <div class="bench-results">
            <ChipRow class="chips wrap" label=lang.views() options chosen />
            <Keyed by=Memo::new(move |_| chosen.get())>
                <Card class="study" title=name(chosen.get())>
                    {match chosen.get_untracked() {
                        Study::Targets => view! { <Targets bench /> }.into_any(),
                        Study::Scenarios => view! { <SideBySide bench /> }.into_any(),
                        Study::Notes => view! { <Notes bench /> }.into_any(),
                        Study::Comparison => view! { <BeforeAndAfter bench /> }.into_any(),
                        Study::Checks => view! { <Checks bench /> }.into_any(),
                        Study::Curve => view! { <Curve bench /> }.into_any(),
                        Study::Levers => view! { <Levers bench /> }.into_any(),
                        Study::Economy => view! { <EconomySheet bench /> }.into_any(),
                        Study::Ledger => view! { <LedgerStudy bench desk /> }.into_any(),
                        Study::Player => view! {
                            <p class="hint">{lang.player_hint()}</p><DayFields /><Assumptions />
                        }.into_any(),
                    }}
                </Card>
            </Keyed>
        </div>
    }
}

//! What the patched rules come to: the comparison, the checks, the curve, the notes and the economy sheet.

use leptos::prelude::*;

use super::bench::Bench;
use super::charts::CurveChart;
use super::findings::Findings;
use super::targets::PieceChoice;
use crate::api::typed::csv_file;
use crate::api::typed::design::comparison;
use crate::api::typed::design::review::Review;
use crate::api::typed::export::Format;
use crate::app::jobs::design::{Check, Compare, DrawCurve, Economy, WriteNotes};
use crate::app::typed_number::Accepts;
use crate::browser::files;
use crate::i18n::Names;
use crate::model::limits;
use crate::ui::session::{ask, lang};
use crate::ui::share::{FormatChips, LanguageChips, TableText};
use crate::ui::widgets::{Awaited, Blocks, Button, CountField};

/// Costs are worked out here at once, and the worker's answer adds the times.
#[component]
pub fn BeforeAndAfter(bench: Bench) -> impl IntoView {
    let (lang, reply) = (lang(), ask(move || Some(Compare(bench.scenario.get()))));
    move || {
        let (patch, after) = (bench.patch.get(), bench.draft.read_untracked().after.clone());
        let names = Names { rules: &after, lang };
        if patch.changes.is_empty() {
            return view! { <p class="hint">{lang.no_edits()}</p> }.into_any();
        }
        let Some(table) = reply.get().answer() else {
            return view! {
                <Blocks blocks=comparison::blocks(names, bench.before, None) /><Awaited reply children=|_| () />
            }
            .into_any();
        };
        view! { <Blocks blocks=table /> }.into_any()
    }
}

#[component]
pub fn Checks(bench: Bench) -> impl IntoView {
    let (lang, reply) = (lang(), ask(move || Some(Check(bench.scenario.get()))));
    let lists = move |Review { tally, caused, cleared, others }| {
        let others_title = if caused.is_empty() && cleared.is_empty() { "" } else { lang.other_findings() };
        view! {
            <p>{tally}</p>
            <Findings title=lang.caused_by_edits() findings=caused are_cleared=false />
            <Findings title=lang.cleared_by_edits() findings=cleared are_cleared=true />
            <Findings title=others_title findings=others are_cleared=false />
        }
    };
    view! { <Awaited reply children=lists /> }
}

#[component]
pub fn Curve(bench: Bench) -> impl IntoView {
    let reply = ask(move || Some(DrawCurve(bench.scenario.get(), bench.piece.get()?)));
    bench.piece.get_untracked().map(|_| {
        view! {
            <PieceChoice bench />
            <Awaited reply let:sheet><CurveChart sheet=sheet.clone() /><Blocks blocks=sheet.blocks /></Awaited>
        }
    })
}

#[component]
pub fn Notes(bench: Bench) -> impl IntoView {
    let (text_lang, format) = (RwSignal::new(lang()), RwSignal::new(Format::Markdown));
    let reply = ask(move || Some(WriteNotes(bench.scenario.get(), text_lang.get())));
    let text = Memo::new(move |_| reply.get().answer().map(|blocks| format.get().write(text_lang.get(), &blocks)));
    view! {
        <LanguageChips chosen=text_lang />
        <div class="notes" lang=move || text_lang.get().html_tag()><Awaited reply let:blocks><Blocks blocks /></Awaited></div>
        <FormatChips format />
        <TableText format text />
    }
}

#[component]
pub fn EconomySheet(bench: Bench) -> impl IntoView {
    let players = bench.players;
    let reply = ask(move || Some(Economy { scenario: bench.scenario.get(), players: players.get().unwrap_or(0) }));
    view! {
        <div class="fields">
            <CountField
                name="players"
                label=lang().players()
                accepts=Accepts::up_to(limits::STOCK)
                value=players
                set=Callback::new(move |count| players.set(count))
            />
            {move || reply.get().answer().map(|blocks| view! {
                <Button
                    icon="download"
                    label="CSV"
                    press=move || files::download("economy.csv", "text/csv", &csv_file::write(lang(), &blocks))
                />
            })}
        </div>
        <Awaited reply let:blocks><Blocks blocks /></Awaited>
    }
}

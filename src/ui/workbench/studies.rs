//! What the patched rules come to: the comparison, the checks, the curve and the economy sheet.

use leptos::prelude::*;

use super::bench::Bench;
use super::charts::CurveChart;
use crate::api::typed::design::comparison;
use crate::api::typed::design::findings::{Finding, Status};
use crate::api::typed::design::review::Review;
use crate::api::typed::{Block, csv_file, markdown, wikitext};
use crate::app::jobs::design::{Check, Compare, DrawCurve, Economy};
use crate::app::typed_number::Accepts;
use crate::browser::files;
use crate::i18n::{Lang, Names};
use crate::model::limits;
use crate::ui::session::{ask, lang, names};
use crate::ui::widgets::{Awaited, Blocks, Button, CountField, Dropdown};

#[component]
fn Download(
    label: &'static str,
    name: &'static str,
    write: fn(Lang, &[Block]) -> String,
    blocks: Vec<Block>,
) -> impl IntoView {
    view! {
        <Button icon="download" label press=move || files::download(name, "text/plain", &write(lang(), &blocks)) />
    }
}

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
        let changes = Block::Lines(patch.changes.iter().map(|change| bench.names().change(change)).collect());
        let head = vec![Block::Title(lang.patch_notes().to_owned()), changes];
        let notes = [head, table.clone(), vec![Block::Lines(vec![names.rules_version()])]].concat();
        view! {
            <Blocks blocks=table />
            <div class="actions">
                <span class="caption">{lang.patch_notes()}</span>
                <Download label="Markdown" name="patch-notes.md" write=markdown::write blocks=notes.clone() />
                <Download label="Wikitext" name="patch-notes.wiki" write=wikitext::write blocks=notes.clone() />
                <Download label="CSV" name="patch-notes.csv" write=csv_file::write blocks=notes />
            </div>
        }
        .into_any()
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
fn Findings(title: &'static str, findings: Vec<Finding>, are_cleared: bool) -> impl IntoView {
    let row = move |finding: Finding| {
        let (class, status) = if are_cleared && finding.status != Status::Holds {
            ("gone".to_owned(), lang().finding_gone())
        } else {
            (format!("{:?}", finding.status).to_lowercase(), finding.status.name(lang()))
        };
        view! { <li class=class><b>{status}</b><p>{finding.message}" "<small>{finding.id}</small></p></li> }
    };
    (!findings.is_empty()).then(|| {
        view! {
            {(!title.is_empty()).then(|| view! { <h3>{title}</h3> })}
            <ul class="findings">{findings.into_iter().map(row).collect_view()}</ul>
        }
    })
}

#[component]
pub fn Curve(bench: Bench) -> impl IntoView {
    let pieces = bench.pieces();
    let wanted = bench.goal.get_untracked().map(|goal| goal.base).filter(|base| pieces.contains(base));
    wanted.or(pieces.first().copied()).map(|first| {
        let piece = RwSignal::new(first);
        let reply = ask(move || Some(DrawCurve(bench.scenario.get(), piece.get())));
        let options = pieces.into_iter().map(|piece| (names().base(piece).to_owned(), piece)).collect();
        view! {
            <Dropdown label=lang().piece() options chosen=first pick=move |picked| piece.set(picked) />
            <Awaited reply let:sheet><CurveChart sheet=sheet.clone() /><Blocks blocks=sheet.blocks /></Awaited>
        }
    })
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
                <Download label="CSV" name="economy.csv" write=csv_file::write blocks />
            })}
        </div>
        <Awaited reply let:blocks><Blocks blocks /></Awaited>
    }
}

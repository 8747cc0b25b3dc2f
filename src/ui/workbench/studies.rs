//! What the patched rules come to: the comparison, the checks, the curve and the economy sheet.

use leptos::prelude::*;

use super::blocks::{blocks, when_ready};
use super::charts;
use super::draft::Draft;
use crate::api::typed::design::findings::{Finding, Status};
use crate::api::typed::design::review::Review;
use crate::api::typed::design::{Sheet, comparison};
use crate::api::typed::{Block, csv_file, markdown, shelves, wikitext};
use crate::browser::files;
use crate::browser::jobs::Study;
use crate::i18n::{Lang, Names};
use crate::model::{BaseId, limits};
use crate::ui::lean::Var;
use crate::ui::widgets::{CountField, button, dropdown, live, paragraph};

type Writer = fn(Lang, &[Block]) -> String;

fn download(lang: Lang, (label, name, write): (&str, &'static str, Writer), blocks: Vec<Block>) -> AnyView {
    button("", "download", label, move || files::download(name, "text/plain", &write(lang, &blocks)))
}

/// Costs are worked out here at once, and the worker's answer adds the times.
pub fn before_and_after(draft: Draft) -> AnyView {
    let (lang, timed) = (draft.app.lang(), draft.study::<Vec<Block>>(|| Study::Comparison));
    live(move || {
        let (after, patch) = (draft.after.get(), draft.patch.get());
        let names = Names { rules: &after, lang };
        match &*timed.read() {
            _ if patch.changes.is_empty() => paragraph("hint", lang.no_edits()),
            Some(Ok(table)) => {
                let changes = Block::Lines(patch.changes.iter().map(|change| draft.names().change(change)).collect());
                let notes = [
                    vec![Block::Title(lang.patch_notes().to_owned()), changes],
                    table.clone(),
                    vec![Block::Lines(vec![names.rules_version()])],
                ]
                .concat();
                let formats: [(&str, &str, Writer); 3] = [
                    ("Markdown", "patch-notes.md", markdown::write),
                    ("Wikitext", "patch-notes.wiki", wikitext::write),
                    ("CSV", "patch-notes.csv", csv_file::write),
                ];
                let buttons = formats.map(|format| download(lang, format, notes.clone()));
                view! {
                    {blocks(lang, table)}
                    <div class="actions">
                        <span class="caption">{lang.patch_notes()}</span>
                        {buttons}
                    </div>
                }
                .into_any()
            }
            waiting => (
                blocks(lang, &comparison::blocks(names, draft.before, None)),
                when_ready(lang, waiting.as_ref(), |_| ().into_any()),
            )
                .into_any(),
        }
    })
}

pub fn checks(draft: Draft) -> AnyView {
    let (lang, review) = (draft.app.lang(), draft.study::<Review>(|| Study::Checks));
    let lists = move |review: &Review| {
        let has_effect = !(review.caused.is_empty() && review.cleared.is_empty());
        let lists = [
            findings(lang, Some(lang.caused_by_edits()), &review.caused, false),
            findings(lang, Some(lang.cleared_by_edits()), &review.cleared, true),
            findings(lang, has_effect.then(|| lang.other_findings()), &review.others, false),
        ];
        (paragraph("", review.tally.clone()), lists).into_any()
    };
    live(move || when_ready(lang, review.read().as_ref(), lists))
}

fn findings(lang: Lang, title: Option<&'static str>, findings: &[Finding], are_cleared: bool) -> Option<AnyView> {
    let row = |finding: &Finding| {
        let (class, status) = if are_cleared && finding.status != Status::Holds {
            ("gone".to_owned(), lang.finding_gone())
        } else {
            (format!("{:?}", finding.status).to_lowercase(), finding.status.name(lang))
        };
        view! {
            <li class=class>
                <b>{status}</b>
                <p>{finding.message.clone()}" "<small>{finding.id.clone()}</small></p>
            </li>
        }
    };
    let list = view! {
        {title.map(|title| view! { <h3>{title}</h3> })}
        <ul class="findings">{findings.iter().map(row).collect_view()}</ul>
    };
    (!findings.is_empty()).then(|| list.into_any())
}

/// Every piece that the rules can make.
pub fn pieces(draft: Draft) -> Vec<BaseId> {
    shelves(draft.before).into_iter().flat_map(|(_, pieces)| pieces).collect()
}

pub fn curve(draft: Draft) -> Option<AnyView> {
    let (lang, pieces, goal) = (draft.app.lang(), pieces(draft), draft.picks.goal.get_untracked());
    let first = pieces.iter().position(|piece| goal.is_some_and(|goal| goal.base == *piece)).unwrap_or(0);
    let piece = Var::new(*pieces.get(first)?);
    let sheet =
        draft.study::<Sheet>(move || Study::Curve { piece: draft.before.catalogue.base(piece.get()).id.clone() });
    let names = pieces.iter().map(|piece| draft.app.names().base(*piece).to_owned()).collect();
    let chart = move || {
        when_ready(lang, sheet.read().as_ref(), |sheet| {
            (charts::curve(lang, sheet), blocks(lang, &sheet.blocks)).into_any()
        })
    };
    Some((dropdown(lang.piece(), names, first, move |position| piece.set(pieces[position])), live(chart)).into_any())
}

pub fn economy(draft: Draft) -> AnyView {
    let (lang, players) = (draft.app.lang(), draft.picks.players);
    let sheet = draft.study::<Vec<Block>>(move || Study::Economy { players: players.get().unwrap_or(0) });
    let field = CountField::new("players", lang.players(), limits::STOCK, *players, move |count| players.set(count));
    let to_csv = move || {
        sheet.get().and_then(Result::ok).map(|sheet| download(lang, ("CSV", "economy.csv", csv_file::write), sheet))
    };
    view! {
        <div class="fields">{field.view(draft.app)}{live(to_csv)}</div>
        {live(move || when_ready(lang, sheet.read().as_ref(), |sheet| blocks(lang, sheet)))}
    }
    .into_any()
}

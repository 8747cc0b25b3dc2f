//! The routes to the key, side by side.

use leptos::prelude::*;

use super::estimate::estimated_row;
use super::{Subject, luck_row};
use crate::api::typed::export;
use crate::api::typed::odds::{self, KeyRoute, Need, OddsError, Waiting};
use crate::browser::jobs::OddsOrder;
use crate::i18n::Lang;
use crate::model::{Form, Goal, Item, Luck, Source, Via, lowercase};
use crate::ui::lean::{Derived, Var};
use crate::ui::share::table_button;
use crate::ui::state::App;
use crate::ui::widgets::{card, figure_table, live, paragraph};

pub fn routes(app: App, subject: Subject) -> AnyView {
    let lang = app.lang();
    // The goals' keys of this colour, if there are several: one route can give them all.
    let set = Derived::new(move |_| {
        let keys: Vec<(Item, u64)> =
            subject.lacking.read().iter().copied().filter(|(key, _)| key.grade == subject.key.grade).collect();
        Some(keys).filter(|keys| keys.len() > 1)
    });
    let blocks =
        odds::routes(app.rules, subject.key).into_iter().map(|route| block(app, subject, route, set)).collect_view();
    let set_note = move || {
        set.get().map(|keys| {
            paragraph(
                "hint",
                format!("{} {}", lang.all_together_note(&app.names().amounts(keys)), lang.estimate_note()),
            )
        })
    };
    card(
        "routes",
        lang.routes_title(),
        vec![
            view! { <div class="route-grid">{blocks}</div> }.into_any(),
            paragraph("hint", lang.luck_legend()),
            live(set_note),
            table_button(app, export::Subject::Odds, move || {
                Some(Goal { item: subject.key, count: subject.count.get() })
            }),
        ],
    )
}

fn block(app: App, subject: Subject, route: KeyRoute, set: Derived<Option<Vec<(Item, u64)>>>) -> AnyView {
    let (lang, names, via) = (app.lang(), app.names(), route.via);
    let body = if route.is_possible {
        let computed = move |is_any_family: bool| {
            move || {
                cells(
                    app,
                    via,
                    odds::waiting(app.rules, via, &subject.need(app, is_any_family))
                        .as_ref()
                        .map(percentiles)
                        .map_err(|error| *error),
                    Lang::number,
                )
            }
        };
        let together = move || {
            let needs: Vec<Need> =
                set.get()?.into_iter().map(|(key, count)| Need { items: vec![key], count }).collect();
            Some(untrack(|| {
                estimated_row(app, lang.all_together(), *Var::new(OddsOrder { via, needs, gambling: None }))
            }))
        };
        table(
            app,
            via,
            names
                .readings(subject.key)
                .into_iter()
                .map(|(label, is_any)| luck_row(label, computed(is_any)))
                .chain([live(together)])
                .collect(),
        )
    } else {
        paragraph("hint", names.odds_error(via, OddsError::Unreachable(subject.key)))
    };
    view! {
        <div class="route">
            <h3>{names.via(via)}" "<small>{facts(app, via, route.is_possible)}</small></h3>
            {body}
        </div>
    }
    .into_any()
}

fn percentiles(waiting: &Waiting) -> [u64; 3] {
    waiting.spread().percentiles
}

fn facts(app: App, via: Via, is_possible: bool) -> Option<String> {
    let lang = app.lang();
    match via {
        _ if !is_possible => None,
        Via::Source(source) => {
            let Source { level, ref tables, .. } = app.rules.sources[source];
            let pity =
                tables[0].pity.map(|pity| lang.pity_at(&lang.number(pity.tries), app.names().colour(pity.grade)));
            pity.or_else(|| (level > 1).then(|| lang.needs_level(&lang.number(level.into()))))
        }
        Via::Gamble(grade) => Some(
            lang.staking(&lowercase(lang.adjective(&app.rules.catalogue.grade(grade).colour, Form::FemininePlural))),
        ),
    }
}

pub fn table(app: App, via: Via, rows: Vec<AnyView>) -> AnyView {
    let mut headings = vec![app.names().try_name(via, 2).into_any()];
    headings.extend(Luck::PERCENTILES.map(|(luck, _)| app.lang().luck(luck).into_any()));
    figure_table("luck", headings, rows.into_any())
}

/// The tries at each percentile with what they spend, or one sentence across them all.
pub fn cells(app: App, via: Via, percentiles: Result<[u64; 3], OddsError>, figure: fn(Lang, u64) -> String) -> AnyView {
    let cell = |tries: u64| {
        view! { <td>{figure(app.lang(), tries)}" "<small>{app.names().spent_on(via, tries)}</small></td> }
    };
    match percentiles {
        Ok(percentiles) => percentiles.map(cell).into_iter().collect_view().into_any(),
        Err(error) => sentence(app.names().odds_error(via, error).into_any()),
    }
}

pub fn sentence(content: AnyView) -> AnyView {
    view! {
        <td colspan="3" class="sentence">
            {content}
        </td>
    }
    .into_any()
}

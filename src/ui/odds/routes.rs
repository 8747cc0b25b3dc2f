//! The routes to the key, side by side.

use leptos::prelude::*;

use super::luck_table::{EstimatedRow, LuckCells, LuckTable};
use super::wanted_key::WantedKey;
use crate::api::typed::export;
use crate::api::typed::odds::{self, KeyRoute, Need, OddsError};
use crate::app::jobs::reports::EstimateOdds;
use crate::model::{Form, Goal, Item, Source, Via, lowercase};
use crate::ui::session::{lang, names, rules};
use crate::ui::share::TableButton;
use crate::ui::widgets::Card;

/// A few routes that never give the key are worth a warning, and more would bury those that do.
const DEAD_ENDS_SHOWN: usize = 3;

#[component]
pub fn Routes(wanted: WantedKey) -> impl IntoView {
    let lang = lang();
    // The goals' keys of this colour, if there are several: one route can give them all.
    let set = Memo::new(move |_| {
        let keys = Vec::from_iter(wanted.lacking.get().into_iter().filter(|(key, _)| key.grade == wanted.key.grade));
        if keys.len() > 1 { keys } else { Vec::new() }
    });
    let set_note = move || {
        let note = || format!("{} {}", lang.all_together_note(&names().amounts(set.get())), lang.estimate_note());
        (!set.read().is_empty()).then(note)
    };
    let (possible, mut impossible): (Vec<_>, Vec<_>) =
        odds::routes(rules(), wanted.key).into_iter().partition(|route| route.is_possible);
    if impossible.len() > DEAD_ENDS_SHOWN {
        impossible.clear();
    }
    let blocks =
        possible.into_iter().chain(impossible).map(|route| view! { <RouteBlock wanted route set /> }).collect_view();
    view! {
        <Card class="routes" title=lang.routes_title()>
            <div class="route-grid">{blocks}</div>
            <p class="hint">{lang.luck_legend()}</p>
            <p class="hint">{set_note}</p>
            {move || view! {
                <TableButton subject=export::Subject::Odds goal=Goal { item: wanted.key, count: wanted.count.get() } />
            }}
        </Card>
    }
}

#[component]
fn RouteBlock(wanted: WantedKey, route: KeyRoute, set: Memo<Vec<(Item, u64)>>) -> impl IntoView {
    let KeyRoute { via, is_possible } = route;
    let row = move |(label, is_any_family): (&'static str, bool)| {
        let percentiles = move || wanted.waiting(via, is_any_family).map(|waiting| waiting.spread().percentiles);
        view! { <tr><th scope="row">{label}</th>{move || view! { <LuckCells via percentiles=percentiles() /> }}</tr> }
    };
    let job = Memo::new(move |_| {
        let needs = set.get().into_iter().map(|(key, count)| Need { items: vec![key], count }).collect();
        EstimateOdds { via, needs, gambling: None, habits: wanted.habits.get() }
    });
    let body = match is_possible {
        true => view! {
            <LuckTable via>
                {names().readings(wanted.key).into_iter().map(row).collect_view()}
                {move || (!set.read().is_empty()).then(|| view! { <EstimatedRow label=lang().all_together() job /> })}
            </LuckTable>
        }
        .into_any(),
        false => view! { <p class="hint">{names().odds_error(via, OddsError::Unreachable(wanted.key))}</p> }.into_any(),
    };
    view! {
        <div class="route">
            <h3>{names().via(via)}" "<small>{is_possible.then(|| facts(via))}</small></h3>
            {body}
        </div>
    }
}

fn facts(via: Via) -> Option<String> {
    let lang = lang();
    match via {
        Via::Source(source) => {
            let Source { level, ref tables, .. } = rules().sources[source];
            let pity = tables[0].pity.map(|pity| lang.pity_at(&lang.number(pity.tries), names().colour(pity.grade)));
            pity.or_else(|| (level > 1).then(|| lang.needs_level(&lang.number(level.into()))))
        }
        Via::Gamble(grade) => {
            Some(lang.staking(&lowercase(lang.adjective(&rules().catalogue.grade(grade).colour, Form::FemininePlural))))
        }
    }
}

//! "I'll do this many", or "I have this much to spend": the chance, on a chart.

use leptos::prelude::*;

use super::Subject;
use super::chart::chart;
use crate::api::typed::odds::{self, Waiting};
use crate::model::{Item, Via, limits};
use crate::ui::lean::{Derived, Var};
use crate::ui::state::App;
use crate::ui::widgets::{CountField, Tone, card, chip, choices, live, notice, paragraph};

/// What the player has said that they will put in.
#[derive(Clone, Copy, PartialEq)]
enum Effort {
    Tries(u64),
    Budget(u64),
}

pub fn chance(app: App, subject: Subject) -> Option<AnyView> {
    let (lang, names) = (app.lang(), app.names());
    let routes: Vec<Via> = odds::routes(app.rules, subject.key)
        .into_iter()
        .filter(|route| route.is_possible)
        .map(|route| route.via)
        .collect();
    let (via, is_any_family) = (Var::new(*routes.first()?), Var::new(false));
    let route_chips = move || {
        let choice =
            |&route: &Via| chip("", vec![names.via(route).into_any()], via.get() == route, move || via.set(route));
        routes.iter().map(choice).collect_view()
    };
    let family_chips = move || {
        let choice = |(label, is_any): (&'static str, bool)| {
            chip("", vec![label.into_any()], is_any_family.get() == is_any, move || is_any_family.set(is_any))
        };
        let readings = Some(names.readings(subject.key)).filter(|readings| readings.len() > 1);
        readings.into_iter().flatten().map(choice).collect_view()
    };
    let content = view! {
        {choices("chips wrap", lang.routes_title(), live(route_chips))}
        {choices("chips", lang.family(), live(family_chips))}
        {live(move || {
            let via = via.get();
            untrack(|| on_route(app, subject, via, is_any_family))
        })}
    };
    Some(card("chance", lang.chance_title(), vec![content.into_any()]))
}

/// What a try spends from the bag, and how many of it.
fn price(app: App, key: Item, via: Via) -> Option<(Item, u64)> {
    match via {
        Via::Source(source) => app.rules.sources[source].cost.inputs.first().copied(),
        Via::Gamble(grade) => {
            Some((Item { grade: Some(grade), ..key }, app.rules.recipes.gambles().next().map(|((_, takes), _)| takes)?))
        }
    }
}

fn on_route(app: App, subject: Subject, via: Via, is_any_family: Var<bool>) -> AnyView {
    let (lang, names) = (app.lang(), app.names());
    let price = price(app, subject.key, via);
    let each = price.map_or(1, |(_, each)| each);
    let owned = price.map(|(item, _)| app.bag.read().count(item)).filter(|held| *held >= each);
    let effort = Var::new(owned.map(Effort::Budget));
    let outcome = Derived::new(move |_| odds::waiting(app.rules, via, &subject.need(app, is_any_family.get())));
    let waiting = Derived::new(move |_| outcome.get().unwrap_or(Waiting::NONE));
    let spread = Derived::new(move |_| waiting.read().spread());
    let tries = Derived::new(move |_| match effort.get() {
        None => spread.get().percentiles[0],
        Some(Effort::Tries(tries)) => tries,
        Some(Effort::Budget(budget)) => budget / each,
    });
    let budget = Derived::new(move |_| {
        Some(if let Some(Effort::Budget(budget)) = effort.get() { budget } else { tries.get().saturating_mul(each) })
    });
    let answer = Derived::new(move |_| {
        let tries = tries.get();
        names.chance_sentence(via, tries, waiting.read().shown_chance(tries))
    });

    let set_tries = move |tries: Option<u64>| effort.set(Some(Effort::Tries(tries.unwrap_or(0))));
    let tries_field = CountField::new(
        "tries",
        &lang.i_will_do(&names.try_name(via, 2)),
        limits::STOCK,
        Derived::new(move |_| Some(tries.get())),
        set_tries,
    );
    let budget_field = price.map(|(item, _)| {
        let set_budget = move |budget: Option<u64>| effort.set(Some(Effort::Budget(budget.unwrap_or(0))));
        CountField::new("budget", &lang.i_have(&names.item(item)), limits::STOCK, budget, set_budget).view(app)
    });
    let refusal = Derived::new(move |_| outcome.get().err());
    view! {
        {live(move || refusal.get().map(|error| notice(Tone::Warning, names.odds_error(via, error), Vec::new())))}
        <div class="chance-body" hidden=move || refusal.get().is_some()>
            {live(move || paragraph("", names.headline(via, &spread.get())))}
            {chart(app, subject.key, via, waiting, tries, answer, move |tries| set_tries(Some(tries)))}
            <div class="fields">{tries_field.view(app)}{budget_field}</div>
            <p class="answer" role="status">
                {move || answer.get()}
            </p>
        </div>
    }
    .into_any()
}

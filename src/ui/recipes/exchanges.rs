//! Other recipes, trades between players and one-off rewards.

use leptos::prelude::*;

use super::{ingredients, sources};
use crate::api::typed::{Merge, merged};
use crate::model::{Bag, Item, Method, Recipe};
use crate::ui::state::{Action, App};
use crate::ui::widgets::{amounts, button, card, symbol};

pub fn all(app: App) -> Option<AnyView> {
    let ways = matching(app, |_| true);
    (!ways.is_empty()).then(|| card("origins", app.lang().exchanges_title(), ways))
}

pub fn matching(app: App, is_shown: impl Fn(&Recipe) -> bool) -> Vec<AnyView> {
    app.rules
        .recipes
        .exchanges()
        .filter(|(_, exchange)| is_shown(exchange))
        .map(|(_, exchange)| way(app, exchange))
        .collect()
}

fn way(app: App, exchange: &'static Recipe) -> AnyView {
    let lang = app.lang();
    let facts = [
        Some(app.names().method(exchange.method).to_owned()),
        exchange.per_day.map(|runs| lang.runs_a_day(&lang.decimal(runs, 2))),
        exchange.note.as_ref().map(|note| lang.noun(note).to_owned()),
        (!exchange.fee.is_empty()).then(|| lang.less_fee(&app.names().amounts(exchange.fee.iter().copied()))),
        Some(lang.origin(exchange.origin).to_owned()),
    ];
    let gives: Vec<(Item, u64)> = exchange.gives().collect();
    let given = amounts(app, &gives);
    let claim = move || {
        let add = |bag: &Bag| merged(bag, &gives, Merge::Add);
        app.change_bag(Action::Reward, add).unwrap_or_else(|refusal| app.say(app.names().refusal(&refusal)));
    };
    let detail = view! {
        <div class="actions">
            {ingredients(app, &exchange.cost)} {symbol("next")} {given}
            {(exchange.method == Method::Reward).then(|| button("quiet", "plus", lang.add_to_bag(), claim))}
        </div>
    };
    sources::way(
        app.names().recipe(exchange).to_owned(),
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        Some(detail.into_any()),
    )
}

pub fn regeneration(app: App, item: Item) -> Option<AnyView> {
    let (lang, rule) = (app.lang(), app.rules.income.iter().find(|rule| rule.item == item && rule.per_day > 0.0)?);
    let most = rule.most.map(|most| format!("{} · ", lang.stops_at(&lang.number(most))));
    Some(sources::way(
        lang.regenerates_daily(&lang.decimal(rule.per_day, 2)),
        most.unwrap_or_default() + lang.origin(rule.origin),
        None,
    ))
}

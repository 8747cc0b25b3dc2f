//! The ways of getting an item by luck, worded for its entry.

use leptos::prelude::*;

use super::ingredients;
use crate::api::typed::odds::Attempt;
use crate::api::typed::{Dropped, drops_of};
use crate::model::{DropLine, Item, Kind, Output, Recipe, Source};
use crate::ui::state::App;
use crate::ui::widgets::paragraph;

pub fn way(title: String, facts: String, detail: Option<AnyView>) -> AnyView {
    view! {
        <div class="way">
            <h3>{title}</h3>
            {detail}
            {paragraph("hint", facts)}
        </div>
    }
    .into_any()
}

pub fn drops(app: App, item: Item) -> Vec<AnyView> {
    let lang = app.lang();
    let drop = |Dropped { source, line, chance, rolls }| {
        let amount = if line.amount.least == line.amount.most {
            lang.number(line.amount.least)
        } else {
            format!("{}–{}", lang.number(line.amount.least), lang.number(line.amount.most))
        };
        let is_key = app.rules.catalogue.kind(item) == Kind::Key && line.choices.len() > 1;
        let any_family = is_key.then(|| lang.of_any_family(&lang.percent(chance * line.choices.len() as f64)));
        let detail = (
            paragraph("", lang.drop_chance(&lang.percent(chance), &amount) + &any_family.unwrap_or_default()),
            (rolls != 1.0).then(|| paragraph("", lang.rolled_times(&lang.decimal(rolls, 2)))),
            ingredients(app, &source.cost),
        );
        way(app.names().source(source), facts(app, source, &line), Some(detail.into_any()))
    };
    drops_of(app.rules, item).into_iter().map(drop).collect()
}

fn facts(app: App, source: &Source, line: &DropLine) -> String {
    let lang = app.lang();
    let facts = [
        Some(source.id.clone()),
        Some(lang.origin(line.origin).to_owned()),
        (source.level > 1).then(|| lang.needs_level(&lang.number(source.level.into()))),
        source.tables[0].pity.map(|pity| lang.pity_at(&lang.number(pity.tries), app.names().colour(pity.grade))),
        source.cooldown.map(|seconds| lang.once_in_seconds(&lang.decimal(seconds, 0))),
        source.content_level.map(|level| lang.content_level(&lang.number(level))),
        source
            .seconds
            .map(|(seconds, origin)| lang.qualified_figure(lang.seconds_a_try(&lang.decimal(seconds, 1)), origin)),
        source.cap.map(|cap| &app.rules.caps[cap]).map(|cap| {
            lang.qualified_figure(lang.tries_a_day(&lang.decimal(cap.per_day / source.cap_use, 1)), cap.origin)
        }),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The gamble in which this key is the stake.
pub fn gamble(app: App, staked: Item) -> Option<AnyView> {
    let (lang, gamble) = (app.lang(), app.rules.recipes.gamble_staking(staked)?);
    let (chance, won) = (lang.percent(gamble.chance_of_any()), app.rules.catalogue.above(staked)?);
    let outcome = if app.rules.recipes.gamble_keeps_family() {
        lang.gamble_same(&chance, &app.names().item(won))
    } else {
        lang.gamble_any(&chance, &lang.percent(gamble.chance_of(won)), &app.names().item(won))
    };
    let sure = gamble.sure_every.map(|every| format!(" {}", lang.sure_every(&lang.number(every))));
    Some(by_luck(app, gamble, outcome + &sure.unwrap_or_default()))
}

/// The attempt that gives a refined piece its last level.
pub fn refining(app: App, piece: Item) -> Option<AnyView> {
    let (lang, recipe) = (app.lang(), app.rules.refining_attempt(piece, false)?);
    let attempt = Attempt::of(&recipe);
    let chance = lang.percent(attempt.rises);
    let outcome = if attempt.is_lost > 0.0 { lang.attempt_destroys(&chance) } else { lang.attempt_is_safe(&chance) };
    let ward = app.rules.refining_attempt(piece, true)?.spent_on_failure;
    let ward = ward.map(|ward| format!(" {}", lang.ward_keeps(&app.names().item(ward))));
    Some(by_luck(app, &recipe, outcome + &ward.unwrap_or_default()))
}

pub fn salvage(app: App, piece: Item) -> Option<AnyView> {
    let (lang, names, recipe) = (app.lang(), app.names(), app.rules.salvaging(piece)?);
    let output = |output: &Output| match output.chance {
        1.0 => names.counted(output.item, output.count),
        chance => format!("{} ({})", names.item(output.item), lang.percent(chance)),
    };
    Some(by_luck(app, &recipe, lang.salvage_gives(&lang.list(&recipe.outputs.iter().map(output).collect::<Vec<_>>()))))
}

/// The packs in which the item is sold for real money.
pub fn packs(app: App, item: Item) -> Option<AnyView> {
    let (lang, names) = (app.lang(), app.names());
    let price = app.rules.prices.iter().find(|price| price.item == item)?;
    let pack =
        |&(count, _): &(u64, u64)| Some(format!("{}: {}", names.counted(item, count), names.in_money(item, count)?));
    let packs: Vec<String> = price.packs.iter().filter_map(pack).collect();
    Some(way(lang.for_money().to_owned(), lang.origin(price.origin).to_owned(), Some(paragraph("", packs.join(" · ")))))
}

fn by_luck(app: App, recipe: &Recipe, outcome: String) -> AnyView {
    let detail = (ingredients(app, &recipe.cost), paragraph("", outcome)).into_any();
    way(app.names().recipe(recipe).to_owned(), app.lang().origin(recipe.origin).to_owned(), Some(detail))
}

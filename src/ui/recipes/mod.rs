//! The Recipes view: the whole book, and an entry for each item.

mod book;
mod entry;
mod exchanges;
mod sources;

use leptos::prelude::*;

use super::state::{App, Route};
use super::widgets::{amount, route_link};
use crate::model::{Cost, Item, Method, Recipe};

pub fn view(app: App, item: Option<Item>) -> AnyView {
    item.map_or_else(|| book::book(app), |item| entry::entry(app, item))
}

/// Each ingredient leads to its entry.
fn ingredients(app: App, cost: &Cost) -> AnyView {
    let known = cost.inputs.iter().map(|&(item, count)| (item, app.lang().number(count)));
    let all = known.chain(cost.unknown.iter().map(|item| (*item, "?".to_owned())));
    let link = |(item, count): (Item, String)| {
        route_link(app, "ingredient", Route::entry(item), false, vec![amount(app, item, count.into_any())])
    };
    view! { <div class="amounts">{all.map(link).collect_view()}</div> }.into_any()
}

/// All of a recipe but its product and ingredients, in one line.
fn facts(app: App, recipe: &Recipe) -> String {
    let lang = app.lang();
    let facts = [
        (recipe.level > 1).then(|| lang.needs_level(&lang.number(recipe.level.into()))),
        recipe.item_level.map(|level| lang.item_level(&lang.number(level))),
        (recipe.wait_hours > 0.0).then(|| format!("{} h", lang.decimal(recipe.wait_hours, 1))),
        recipe.per_day.map(|runs| lang.runs_a_day(&lang.decimal(runs, 2))),
        (!recipe.is_default).then(|| app.names().method(Method::Exchange).to_owned()),
        recipe.note.as_ref().map(|note| lang.noun(note).to_owned()),
        Some(lang.origin(recipe.origin).to_owned()),
    ];
    let batch = recipe.flow(recipe.makes()).gained;
    let yields = (batch > 1).then(|| lang.makes_batch(&lang.number(batch)));
    yields
        .into_iter()
        .chain(app.names().extras(recipe, 1))
        .chain(facts.into_iter().flatten())
        .collect::<Vec<_>>()
        .join(" · ")
}

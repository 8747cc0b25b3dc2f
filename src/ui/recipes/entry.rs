//! One item: where it comes from, and what uses it.

use leptos::prelude::*;

use super::{exchanges, facts, ingredients, sources};
use crate::api::typed::{item_id, recipes_using};
use crate::model::{Cost, Goal, Item, Recipe};
use crate::ui::state::{App, Route, View};
use crate::ui::widgets::{
    button, card, chip, choices, item_link, paragraph, portrait, route_link, stock_fields, symbol, tint,
};

pub fn entry(app: App, item: Item) -> AnyView {
    let lang = app.lang();
    let or_else = |parts: Vec<AnyView>, nothing: &'static str| {
        if parts.is_empty() { vec![paragraph("hint", nothing)] } else { parts }
    };
    view! {
        <div class="entry">
            {route_link(
                app,
                "button quiet",
                Route::to(View::Recipes),
                false,
                vec![symbol("back"), lang.all_recipes().into_any()],
            )} {heading(app, item)}
            <div class="pair">
                {card("origins", lang.comes_from(), or_else(origins(app, item), lang.no_source()))}
                {card("uses", lang.used_in(), or_else(uses(app, item), lang.no_use()))}
            </div>
        </div>
    }
    .into_any()
}

fn heading(app: App, item: Item) -> AnyView {
    let (lang, names, catalogue) = (app.lang(), app.names(), &app.rules.catalogue);
    let game_id = catalogue.base(item.base).game_id.map(|id| format!(" · {}", lang.game_item_id(&id.to_string())));
    let grade = |variant: Item| {
        let open = move || app.go(Route::entry(variant));
        Some(chip(
            tint(app, variant.grade),
            vec![names.grade_of(variant)?.into_any()],
            variant.grade == item.grade,
            open,
        ))
    };
    let add_goal = move || {
        app.edit_plan(|plan| plan.goals.push(Goal { item, count: 1 }));
        app.go(Route::to(View::Cost));
    };
    view! {
        <section class="card summary">
            {portrait(app, item, names.item(item), item_id::write(catalogue, item) + &game_id.unwrap_or_default())}
            {choices("chips", lang.grade(), catalogue.variants(item.base).filter_map(grade).collect_view().into_any())}
            <div class="fields">
                {stock_fields(app, &[item], &|_| vec![lang.you_have().into_any()], Vec::new())}
                {button("", "plus", lang.add_to_goals(), add_goal)}
            </div>
        </section>
    }
    .into_any()
}

fn origins(app: App, item: Item) -> Vec<AnyView> {
    let names = app.names();
    let gives =
        |recipe: &Recipe| recipe.chance_of(item) > 0.0 && (recipe.flow(item).gained > 0 || !recipe.is_certain());
    let fusing = app.rules.recipe(item).filter(|_| item.tier > 1);
    let mut recipes: Vec<&Recipe> =
        app.rules.recipes.in_tables().filter(|recipe| gives(recipe)).chain(fusing.as_deref()).collect();
    recipes.sort_by_key(|recipe| recipe.makes() != item);
    let recipes = recipes.into_iter().map(|recipe| {
        let id = recipe.game_id.map(|id| format!(" #{id}")).unwrap_or_default();
        let is_unnamed_by_product = recipe.makes() != item && recipe.name.is_none();
        let title = if is_unnamed_by_product { names.item(recipe.makes()) } else { names.recipe(recipe).to_owned() };
        sources::way(title + &id, facts(app, recipe), Some(ingredients(app, &recipe.cost)))
    });
    let given = exchanges::matching(app, gives);
    let refined = sources::refining(app, item);
    let won = app.rules.catalogue.below(item).and_then(|staked| sources::gamble(app, staked));
    recipes
        .chain(refined)
        .chain(sources::drops(app, item))
        .chain(won)
        .chain(exchanges::regeneration(app, item))
        .chain(given)
        .chain(sources::packs(app, item))
        .collect()
}

fn uses(app: App, item: Item) -> Vec<AnyView> {
    let (lang, rules) = (app.lang(), app.rules);
    let recipes = recipes_using(rules, item);
    let link = |(recipe, each): &(Recipe, u64)| {
        item_link(app, recipe.makes(), Some(lang.takes(&lang.partly_known(*each, *each == 0))))
    };
    let links = (!recipes.is_empty())
        .then(|| view! { <div class="made">{recipes.iter().map(link).collect_view()}</div> }.into_any());

    let charges = |cost: &Cost| cost.inputs.iter().any(|(input, _)| *input == item);
    let fee = |name: &str| sources::way(name.to_owned(), lang.as_a_fee().to_owned(), None);
    let upgrading = rules.tiers.iter().filter(|tiers| tiers.fees.iter().flat_map(|(_, fees)| fees).any(charges));
    let refining = rules.refining.iter().filter(|refining| refining.fees.iter().any(|(_, cost, _)| charges(cost)));
    let fees = upgrading.map(|tiers| fee(lang.noun(&tiers.name))).chain(refining.map(|_| fee(lang.refinement())));
    let bought = rules.sources.iter().filter(|source| charges(&source.cost));
    let bought = bought
        .map(|source| sources::way(app.names().source(source), String::new(), Some(ingredients(app, &source.cost))));
    fees.chain(bought)
        .chain(exchanges::matching(app, |exchange| charges(&exchange.cost)))
        .chain(sources::gamble(app, item))
        .chain(sources::salvage(app, item))
        .chain(links)
        .collect()
}

use leptos::prelude::*;

use super::{exchanges, facts, ingredients};
use crate::api::typed::export::Subject;
use crate::model::{Cost, Method, Recipe};
use crate::ui::share::table_button;
use crate::ui::state::App;
use crate::ui::widgets::{card, chip, choices, item_link, live, paragraph, tint};

/// A family's recipes, or those of a table that belong to no family.
struct Chapter {
    title: &'static str,
    recipes: Vec<&'static Recipe>,
}

pub fn book(app: App) -> AnyView {
    let chosen = app.filters.chapter;
    let tabs = move || {
        let titles = [app.lang().all()].into_iter().chain(chapters(app).into_iter().map(|chapter| chapter.title));
        let tab = |(title, chapter): (&'static str, Option<usize>)| {
            chip("", vec![title.into_any()], chosen.get() == chapter, move || chosen.set(chapter))
        };
        titles.zip([None].into_iter().chain((0..).map(Some))).map(tab).collect_view()
    };
    let shown = move || {
        let chapters = chapters(app)
            .into_iter()
            .enumerate()
            .filter(|(position, _)| chosen.get().is_none_or(|chosen| chosen == *position));
        chapters.map(|(_, chapter)| chapter_card(app, &chapter)).collect_view()
    };
    view! {
        <div class="book">
            {choices("chips wrap", app.lang().family(), live(tabs))} {table_button(app, Subject::Recipes, || None)}
            {live(shown)} {exchanges::all(app)}
        </div>
    }
    .into_any()
}

fn chapters(app: App) -> Vec<Chapter> {
    let (lang, rules) = (app.lang(), app.rules);
    let chapter = |title: &'static str, belongs: &dyn Fn(&Recipe) -> bool| Chapter {
        title,
        recipes: rules.recipes.in_tables().filter(|recipe| belongs(recipe)).collect(),
    };
    let families = rules
        .families
        .iter()
        .map(|family| chapter(lang.noun(&family.name), &|recipe| family.pieces.contains(&recipe.makes().base)));
    let tables = rules.tables.iter().enumerate().map(|(position, table)| {
        chapter(lang.noun(&table.name), &|recipe| {
            recipe.method == Method::Table(position) && rules.family_of(recipe.makes().base).is_none()
        })
    });
    families.chain(tables).filter(|chapter| !chapter.recipes.is_empty()).collect()
}

/// What a recipe takes besides the lower grade of its own item.
fn shared_cost(recipe: &Recipe) -> Cost {
    let inputs = recipe.cost.inputs.iter().copied().filter(|input| Some(*input) != recipe.raises());
    Cost { inputs: inputs.collect(), unknown: recipe.cost.unknown.clone() }
}

/// Recipes of one grade that take the same are shown once, with all that they make.
fn chapter_card(app: App, chapter: &Chapter) -> AnyView {
    let is_alike = |a: &&Recipe, b: &&Recipe| {
        let sameness = |recipe: &Recipe| {
            (shared_cost(recipe), recipe.raises().map(|(item, each)| (item.grade, each)), facts(app, recipe))
        };
        sameness(a) == sameness(b)
    };
    let blocks = app.rules.catalogue.grade_ids().map(Some).chain([None]).flat_map(|grade| {
        let recipes: Vec<&Recipe> =
            chapter.recipes.iter().copied().filter(|recipe| recipe.makes().grade == grade).collect();
        recipes.chunk_by(is_alike).map(|alike| block(app, alike)).collect::<Vec<_>>()
    });
    card("chapter", chapter.title, blocks.collect())
}

fn block(app: App, alike: &[&Recipe]) -> AnyView {
    let (lang, names, first) = (app.lang(), app.names(), alike[0]);
    let raised = first
        .raises()
        .and_then(|(lower, each)| Some(lang.raises_from(&lang.number(each), &names.colour_in_sentence(lower.grade?))));
    let made = |recipe: &&Recipe| item_link(app, recipe.makes(), recipe.game_id.map(|id| format!("#{id}")));
    view! {
        <div class="recipe" style=("--tint", tint(app, first.makes().grade))>
            <div>
                <h3>{first.makes().grade.map(|grade| names.grade_and_colour(grade))}</h3>
                {paragraph("hint", facts(app, first))}
            </div>
            <div>{raised.map(|text| paragraph("", text))}{ingredients(app, &shared_cost(first))}</div>
            <div class="made">{alike.iter().map(made).collect_view()}</div>
        </div>
    }
    .into_any()
}

use leptos::prelude::*;

use crate::app::Edit;
use crate::app::goals::{PlanEdit, default_recipe};
use crate::model::Item;
use crate::ui::session::{lang, names, rules, select, send};
use crate::ui::widgets::Dropdown;

/// Ingredients past these don't fit in a list's line.
const INPUTS_NAMED: usize = 2;

/// Which of an item's recipes the plan uses, or none of them.
#[component]
pub fn RecipeChoice(item: Item) -> impl IntoView {
    let (lang, names, rules) = (lang(), names(), rules());
    let chosen = select(move |session| session.plan().choices.get(item).unwrap_or_else(|| default_recipe(rules, item)));
    let option = move |position: usize| {
        let recipe = rules.recipes.get(position);
        let inputs: Vec<String> = recipe.cost.items().take(INPUTS_NAMED).map(|input| names.item(input)).collect();
        let more = if recipe.cost.items().count() > INPUTS_NAMED { "…" } else { "" };
        (format!("{}: {}{more}", names.recipe(recipe), inputs.join(", ")), Some(position))
    };
    let pick = move |recipe| send(Edit::Plan(PlanEdit::ChooseRecipe(item, recipe)));
    move || {
        let options = rules.recipes.making(item).map(option).chain([(lang.buy_it().to_owned(), None)]).collect();
        view! { <Dropdown label=lang.how_you_get_it() options chosen=chosen.get() pick /> }
    }
}

//! Where an item comes from, and what consumes it.

use crate::model::{DropLine, Item, Recipe, Ruleset, Source};

/// Each drop line that can give the item, with the chance that a try does.
pub fn drops_of(rules: &Ruleset, item: Item) -> Vec<(&Source, &DropLine, f64)> {
    let lines = rules.sources.iter().flat_map(|source| source.drops.iter().map(move |line| (source, line)));
    lines
        .map(|(source, line)| (source, line, source.chance_of(line, item)))
        .filter(|(source, line, _)| source.long_run_chance_of(line, item) > 0.0)
        .collect()
}

/// The certain recipes that consume the item, tier upgrades included, and how many of it each takes:
/// zero if that is unknown.
pub fn recipes_using(rules: &Ruleset, item: Item) -> Vec<(Recipe, u64)> {
    let next_tier = rules.recipe(Item { tier: item.tier + 1, ..item });
    let known = |recipe: &Recipe| recipe.cost.inputs.iter().find(|(input, _)| *input == item).map(|(_, each)| *each);
    let amount = |recipe: &Recipe| known(recipe).or(recipe.cost.unknown.contains(&item).then_some(0));
    let recipes = rules.recipes.in_tables().chain(next_tier.as_deref());
    recipes.filter_map(|recipe| amount(recipe).map(|each| (recipe.clone(), each))).collect()
}

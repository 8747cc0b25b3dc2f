//! Finds the part of the rules that bears on some goals.

use std::collections::BTreeMap;
use std::mem::replace;
use std::sync::Arc;

use super::action::Action;
use super::loot::Loot;
use super::{FarmError, Routine};
use crate::model::order::{self, After};
use crate::model::{Choices, Item, Method, Recipe, Ruleset, limits};

pub struct Involved {
    /// An item comes before the ingredients of its default recipe.
    pub items: Vec<Item>,
    pub actions: Vec<Action>,
    pub recipes: Vec<Arc<Recipe>>,
}

/// The wanted items, whatever gives any of them, and what that takes in turn.
pub fn involved(
    rules: &Ruleset,
    choices: &Choices,
    routine: &Routine,
    loot: &Loot,
    level: u32,
    mut pending: Vec<Item>,
) -> Result<Involved, FarmError> {
    let book = &rules.recipes;
    let mut is_open = vec![false; book.iter().count()];
    open_recipes(rules, choices, level).for_each(|position| is_open[position] = true);
    let makers = listed_under((0..is_open.len()).filter(|position| is_open[*position]), |position| {
        gains(book.get(position)).collect()
    });
    // An exchange of things that are only ever gathered is made as they come, like a try.
    let is_try = |recipe: &Recipe| {
        let is_gathered =
            recipe.flows().all(|flow| flow.kept == 0 && (flow.spent == 0 || !makers.contains_key(&flow.item)));
        is_gathered && recipe.per_day.is_none() && choices.get(recipe.makes()).is_none()
    };
    let mut actions = Action::allowed(rules, routine, level);
    actions.retain(|action| match *action {
        Action::Recipe(position) if book.get(position).method == Method::Exchange => {
            !book.get(position).is_certain() || is_open[position] && is_try(book.get(position))
        }
        _ => true,
    });
    // No recipe is listed twice, be it as a try or as a step.
    let mut is_listed = vec![false; is_open.len()];
    for action in &actions {
        if let Action::Recipe(position) = action {
            is_listed[*position] = true;
        }
    }
    let dropped = |position: usize| loot.of(actions[position], &|_| false).drops.iter().map(|drop| drop.of).collect();
    let givers = listed_under(0..actions.len(), dropped);

    let (mut items, mut is_useful) = (Vec::new(), vec![false; actions.len()]);
    let (mut recipes, mut width) = (Vec::<Arc<Recipe>>::new(), 0);
    while let Some(item) = pending.pop() {
        let Err(place) = items.binary_search(&item) else { continue };
        items.insert(place, item);
        width += 1;
        let new = makers.get(&item).into_iter().flatten().filter(|position| !replace(&mut is_listed[**position], true));
        let fusing = choices.recipe(rules, item).filter(|recipe| recipe.method == Method::Fusing);
        for recipe in new.map(|position| Arc::clone(book.get(*position))).chain(fusing) {
            pending.extend(recipe.cost.inputs.iter().map(|(input, _)| *input));
            width += usize::from(!recipe.is_default);
            recipes.push(recipe);
        }
        for &position in givers.get(&item).into_iter().flatten() {
            if !replace(&mut is_useful[position], true) {
                pending.extend(actions[position].cost(rules).inputs.iter().map(|(input, _)| *input));
                width += 1;
            }
        }
        if width > limits::PLAN {
            return Err(FarmError::TooWide);
        }
    }
    let actions =
        actions.iter().zip(is_useful).filter(|(_, is_useful)| *is_useful).map(|(action, _)| *action).collect();
    Ok(Involved { items: products_first(items, &recipes), actions, recipes })
}

/// Each position under each of its items.
fn listed_under(
    positions: impl Iterator<Item = usize>,
    items_of: impl Fn(usize) -> Vec<Item>,
) -> BTreeMap<Item, Vec<usize>> {
    let mut lists = BTreeMap::<Item, Vec<usize>>::new();
    for position in positions {
        items_of(position).into_iter().for_each(|item| lists.entry(item).or_default().push(position));
    }
    lists
}

/// The positions of the certain recipes that the level and the choices allow.
fn open_recipes(rules: &Ruleset, choices: &Choices, level: u32) -> impl Iterator<Item = usize> {
    rules.catalogue.items().flat_map(move |item| {
        rules.recipes.making(item).filter(move |position| {
            rules.recipes.get(*position).level <= level && choices.get(item).is_none_or(|own| own == Some(*position))
        })
    })
}

fn gains(recipe: &Recipe) -> impl Iterator<Item = Item> {
    recipe.flows().filter(|flow| flow.gained > 0).map(|flow| flow.item)
}

/// `items` are sorted.
fn products_first(items: Vec<Item>, recipes: &[Arc<Recipe>]) -> Vec<Item> {
    let position = |item: Item| items.binary_search(&item).ok();
    let mut ties = vec![Vec::new(); items.len()];
    for recipe in recipes.iter().filter(|recipe| recipe.is_default) {
        let inputs = recipe.cost.items().filter(|input| *input != recipe.makes()).filter_map(position);
        if let Some(made) = position(recipe.makes()) {
            ties[made].extend(inputs.map(|other| After { other, firmness: 0 }));
        }
    }
    let depths = order::depths(&mut ties).expect("every tie gives way");
    let mut ranked: Vec<(u32, Item)> = depths.into_iter().zip(items).collect();
    order::sort_by_key(&mut ranked, |(depth, item)| {
        std::cmp::Reverse((item.tier, if item.tier == 1 { *depth } else { 0 }))
    });
    ranked.into_iter().map(|(_, item)| item).collect()
}

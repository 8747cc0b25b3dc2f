//! Finds the part of the rules that bears on some goals.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::activity::Action;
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
    level: u32,
    mut pending: Vec<Item>,
) -> Result<Involved, FarmError> {
    let (book, mut makers) = (&rules.recipes, BTreeMap::<Item, Vec<usize>>::new());
    let mut open: BTreeSet<usize> = open_recipes(rules, choices, level).collect();
    let made: BTreeSet<Item> = open.iter().flat_map(|position| gains(book.get(*position))).collect();
    // An exchange of things that are only ever gathered is made as they come, like a try.
    let is_try = |recipe: &Recipe| {
        let is_gathered = recipe.flows().all(|flow| flow.kept == 0 && (flow.spent == 0 || !made.contains(&flow.item)));
        is_gathered && recipe.per_day.is_none() && choices.get(recipe.makes()).is_none()
    };
    let mut actions = Action::allowed(rules, routine, level);
    actions.retain(|action| match *action {
        Action::Recipe(position) if book.get(position).method == Method::Exchange => {
            !book.get(position).is_certain() || open.contains(&position) && is_try(book.get(position))
        }
        _ => true,
    });
    for action in &actions {
        if let Action::Recipe(position) = action {
            open.remove(position);
        }
    }
    for position in open {
        gains(book.get(position)).for_each(|item| makers.entry(item).or_default().push(position));
    }
    let mut givers = BTreeMap::<Item, Vec<usize>>::new();
    for (position, action) in actions.iter().enumerate() {
        action
            .drops(rules, routine, &|_| false)
            .iter()
            .for_each(|drop| givers.entry(drop.of).or_default().push(position));
    }

    let (mut items, mut useful, mut listed) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let mut recipes: Vec<Arc<Recipe>> = Vec::new();
    while let Some(item) = pending.pop() {
        if !items.insert(item) {
            continue;
        }
        let new = makers.remove(&item).unwrap_or_default().into_iter().filter(|position| listed.insert(*position));
        let fusing = choices.recipe(rules, item).filter(|recipe| recipe.method == Method::Fusing);
        for recipe in new.map(|position| Arc::clone(book.get(position))).chain(fusing) {
            pending.extend(recipe.cost.inputs.iter().map(|(input, _)| *input));
            recipes.push(recipe);
        }
        for position in givers.remove(&item).unwrap_or_default().into_iter().filter(|giver| useful.insert(*giver)) {
            pending.extend(actions[position].cost(rules).inputs.iter().map(|(input, _)| *input));
        }
        let others = recipes.iter().filter(|recipe| !recipe.is_default).count();
        if items.len() + useful.len() + others > limits::PLAN {
            return Err(FarmError::TooWide);
        }
    }
    Ok(Involved {
        items: products_first(items.into_iter().collect(), &recipes),
        actions: useful.into_iter().map(|position| actions[position]).collect(),
        recipes,
    })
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
    ranked.sort_by_key(|(depth, item)| std::cmp::Reverse((item.tier, if item.tier == 1 { *depth } else { 0 })));
    ranked.into_iter().map(|(_, item)| item).collect()
}

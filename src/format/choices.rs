//! A player's choice of recipes, by ids.

use super::item_id::{self, Unknown};
use crate::model::{Choices, Item, Ruleset};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChoiceError {
    UnknownItem(Unknown),
    UnknownRecipe(Unknown),
    /// A recipe that exists, and the ids of those that do make the item.
    NotItsRecipe {
        item: Item,
        recipe: String,
        own: Vec<String>,
    },
    Repeated(Item),
}

/// Each entry is an item's id, with a recipe's id or with nothing for "don't make it".
pub fn read<'a>(
    rules: &Ruleset,
    entries: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
) -> Result<Choices, ChoiceError> {
    let mut choices = Choices::default();
    for (item, recipe) in entries {
        let item = item_id::parse(rules, item).map_err(ChoiceError::UnknownItem)?;
        if choices.get(item).is_some() {
            return Err(ChoiceError::Repeated(item));
        }
        choices.add(item, recipe.map(|id| position(rules, item, id)).transpose()?);
    }
    Ok(choices)
}

pub fn position(rules: &Ruleset, item: Item, id: &str) -> Result<usize, ChoiceError> {
    let book = &rules.recipes;
    book.making(item).find(|position| book.get(*position).id == id).ok_or_else(|| {
        let own = book.making(item).map(|position| book.get(position).id.clone());
        if book.iter().any(|recipe| recipe.id == id) {
            ChoiceError::NotItsRecipe { item, recipe: id.to_owned(), own: own.collect() }
        } else {
            ChoiceError::UnknownRecipe(Unknown::among(id, own))
        }
    })
}

/// The entries that [`read`] takes.
pub fn write(rules: &Ruleset, choices: &Choices) -> Vec<(String, Option<String>)> {
    let entry = |(item, recipe): (Item, Option<usize>)| {
        (item_id::write(&rules.catalogue, item), recipe.map(|position| rules.recipes.get(position).id.clone()))
    };
    choices.iter().map(entry).collect()
}

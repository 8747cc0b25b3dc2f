//! The items and recipes that the rows have given so far, by their positions, and what was wrong with them.

use std::collections::BTreeMap;

use super::{Fault, Place, Problem};
use crate::format::item_name::{sameness, tidied};
use crate::model::limits;
use crate::model::limits::LONGEST_TEXT;

/// Each with the cell that gave it.
#[derive(Default)]
pub struct Figures {
    pub level: Option<(f64, Place)>,
    pub hours: Option<(f64, Place)>,
    pub per_day: Option<(f64, Place)>,
}

#[derive(Default)]
pub struct DraftRecipe {
    pub row: usize,
    /// Its product's, if it has none of its own.
    pub name: String,
    /// Nothing where no row has given the count, which is then one.
    pub products: Vec<(usize, Option<u64>)>,
    /// Nothing for an amount that is unknown.
    pub inputs: Vec<(usize, Option<u64>)>,
    pub figures: Figures,
}

impl DraftRecipe {
    pub fn gives(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.products.iter().map(|(item, count)| (*item, count.unwrap_or(1)))
    }

    /// Its first product, and how many. It must have one.
    pub fn makes(&self) -> (usize, u64) {
        (self.products[0].0, self.products[0].1.unwrap_or(1))
    }

    pub fn takes(&self, item: usize) -> u64 {
        self.inputs.iter().find(|(input, _)| *input == item).and_then(|(_, amount)| *amount).unwrap_or(0)
    }

    /// A row with no ingredient only lists an item, unless a daily limit says that it comes for nothing.
    pub fn is_only_an_item(&self) -> bool {
        self.inputs.is_empty() && self.figures.per_day.is_none()
    }
}

#[derive(Default)]
pub struct Draft {
    /// Each as it was first spelt, with the row.
    pub items: Vec<(String, usize)>,
    by_name: BTreeMap<String, usize>,
    pub recipes: Vec<DraftRecipe>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
}

impl Draft {
    pub fn fail(&mut self, place: Place, problem: Problem) {
        let fault = Fault { place, problem };
        if self.faults.len() < limits::FAULTS && !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    pub fn warn(&mut self, place: Place, problem: Problem) {
        if self.warnings.len() < limits::FAULTS {
            self.warnings.push(Fault { place, problem });
        }
    }

    fn checked_name(&mut self, name: &str, place: &Place) -> String {
        let name = tidied(name);
        if name.chars().count() > LONGEST_TEXT {
            self.fail(place.clone(), Problem::NameTooLong(LONGEST_TEXT));
        }
        name
    }

    pub fn item(&mut self, name: &str, row: usize, place: &Place) -> usize {
        let position = *self.by_name.entry(sameness(name)).or_insert(self.items.len());
        if position == self.items.len() {
            let name = self.checked_name(name, place);
            self.items.push((name, row));
        }
        position
    }

    pub fn start_recipe(&mut self, name: &str, row: usize, place: &Place) -> usize {
        let name = self.checked_name(name, place);
        self.recipes.push(DraftRecipe { row, name, ..DraftRecipe::default() });
        self.recipes.len() - 1
    }

    /// A product may be repeated on each row of its recipe.
    pub fn add_product(&mut self, recipe: usize, item: usize, count: Option<u64>, place: Place) {
        let DraftRecipe { row, products, .. } = &mut self.recipes[recipe];
        let problem = match products.iter().position(|(known, _)| *known == item) {
            Some(at) if count.zip(products[at].1).is_some_and(|(new, known)| new != known) => {
                Problem::Contradicts(*row)
            }
            Some(at) => return products[at].1 = products[at].1.or(count),
            None if products.len() >= limits::PRODUCTS => Problem::TooManyProducts,
            None => return products.push((item, count)),
        };
        self.fail(place, problem);
    }

    pub fn add_input(&mut self, recipe: usize, item: usize, amount: Option<u64>, place: Place) {
        let inputs = &mut self.recipes[recipe].inputs;
        match inputs.iter().position(|(known, _)| *known == item) {
            _ if amount == Some(0) => {}
            Some(at) => {
                inputs[at].1 = inputs[at].1.zip(amount).map(|(known, more)| known.saturating_add(more));
                self.warn(place, Problem::AddedUp(self.items[item].0.clone()));
            }
            None if inputs.len() >= limits::INGREDIENTS => self.fail(place, Problem::TooManyIngredients),
            None => inputs.push((item, amount)),
        }
    }

    pub fn add_figures(&mut self, recipe: usize, figures: Figures) {
        let DraftRecipe { row, figures: known, .. } = &mut self.recipes[recipe];
        let (row, mut clashes) = (*row, Vec::new());
        let pairs = [
            (&mut known.level, figures.level),
            (&mut known.hours, figures.hours),
            (&mut known.per_day, figures.per_day),
        ];
        for (known, new) in pairs {
            match (&known, new) {
                (None, new) => *known = new,
                (Some((first, _)), Some((other, place))) if *first != other => clashes.push(place),
                _ => {}
            }
        }
        clashes.into_iter().for_each(|place| self.fail(place, Problem::Contradicts(row)));
    }
}

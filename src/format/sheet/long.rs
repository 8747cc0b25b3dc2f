//! A sheet with a row for each ingredient.

use std::collections::BTreeMap;

use super::cells::Cells;
use super::draft::Draft;
use super::header::Header;
use super::heading::Role;
use super::{Place, Problem};
use crate::format::item_name::sameness;

#[derive(Default)]
pub struct Reader {
    by_name: BTreeMap<String, usize>,
    /// The recipe of the row above, and whether that was named only by its product.
    current: Option<(usize, bool)>,
    /// Whether the row above named neither a recipe nor a product.
    went_on: bool,
}

impl Reader {
    pub fn read(&mut self, cells: &Cells, draft: &mut Draft) {
        let Some((recipe, is_unnamed)) = self.recipe_of(cells, draft) else {
            return draft.fail(cells.place(Role::Makes), Problem::NoProduct);
        };
        let (row, count) = (cells.row(), cells.count(draft));
        let first_product = draft.recipes[recipe].products.first().map(|(item, _)| *item);
        let named_product = cells.text(Role::Makes).map(|name| draft.item(name, row, &cells.place(Role::Makes)));
        match named_product.or(first_product) {
            Some(product) => draft.add_product(recipe, product, count, cells.place(Role::Count)),
            None if count.is_some() => draft.fail(cells.place(Role::Makes), Problem::NoProduct),
            None => {}
        }
        let figures = cells.figures(draft);
        draft.add_figures(recipe, figures);

        let amount = cells.header.column(Role::Amount).and_then(|column| cells.amount(column, draft));
        let place = cells.place(Role::Needs);
        match (cells.text(Role::Needs), amount) {
            (None, None | Some(Some(0))) => {}
            (None, Some(_)) => draft.fail(place, Problem::NoIngredient),
            (Some(_), None) if cells.text(Role::Amount).is_none() => {
                draft.fail(cells.place(Role::Amount), Problem::NoAmount)
            }
            (Some(_), None) => {}
            (Some(name), Some(amount)) => {
                let item = draft.item(name, row, &place);
                if is_unnamed && draft.recipes[recipe].inputs.iter().any(|(known, _)| *known == item) {
                    draft.fail(place, Problem::MayBeTwoRecipes(name.to_owned()));
                } else {
                    draft.add_input(recipe, item, amount, place);
                }
            }
        }
    }

    /// A row that names no recipe belongs to the one called after its product, or else goes on with the row above.
    fn recipe_of(&mut self, cells: &Cells, draft: &mut Draft) -> Option<(usize, bool)> {
        let naming = [Role::Recipe, Role::Makes].into_iter().find_map(|role| Some((role, cells.text(role)?)));
        let went_on = std::mem::replace(&mut self.went_on, naming.is_none());
        let Some((role, name)) = naming else { return self.current };
        let start = || draft.start_recipe(name, cells.row(), &cells.place(role));
        let recipe = *self.by_name.entry(sameness(name)).or_insert_with(start);
        let is_unnamed = role == Role::Makes;
        let first_row = draft.recipes[recipe].row;
        match self.current.filter(|_| is_unnamed) {
            Some((above, _)) if first_row < cells.row() && (above != recipe || went_on) => {
                draft.warn(Place::Row(cells.row()), Problem::Joined(first_row));
            }
            Some((above, false)) if above != recipe && cells.text(Role::Needs).is_some() => {
                draft.warn(Place::Row(cells.row()), Problem::TakenAsNewRecipe(draft.recipes[above].row));
            }
            _ => {}
        }
        self.current = Some((recipe, is_unnamed));
        self.current
    }
}

/// What only shows once every row is in.
pub fn finish(header: &Header, draft: &mut Draft) {
    for position in 0..draft.recipes.len() {
        let recipe = &draft.recipes[position];
        let place =
            header.column(Role::Makes).map_or(Place::Row(recipe.row), |column| header.place(recipe.row, column));
        match recipe.products.first() {
            // A name alone on its row is a heading for the rows below.
            None if recipe.inputs.is_empty() => {}
            None => draft.fail(place, Problem::NoProduct),
            Some((item, _)) if recipe.is_only_an_item() => {
                draft.warn(place, Problem::NeedsNothing(draft.items[*item].0.clone()));
            }
            Some(_) => {}
        }
    }
}

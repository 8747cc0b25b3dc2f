//! A sheet with a row for each recipe, and a column for each ingredient.

use super::Problem;
use super::cells::{Cells, UNKNOWN};
use super::draft::Draft;
use super::heading::Role;
use crate::format::item_name::sameness;
use crate::format::typing::is_numeric;

pub fn read(cells: &Cells, draft: &mut Draft) {
    let (header, row) = (cells.header, cells.row());
    let is_filled = |column: &usize| header.roles[*column] == Role::Other && cells.at(*column).is_some();
    let ingredients: Vec<usize> = (0..header.roles.len().min(cells.record.cells.len())).filter(is_filled).collect();
    // With no number beside it, a name is a heading for the rows below.
    if ingredients.is_empty() && cells.text(Role::Count).is_none() {
        return;
    }
    let place = cells.place(Role::Makes);
    let Some(product) = cells.text(Role::Makes) else { return draft.fail(place, Problem::NoProduct) };
    // Under the name of the recipe above, a row with no ingredient gives its by-product.
    let name = cells.text(Role::Recipe);
    let is_more = ingredients.is_empty()
        && draft.recipes.last().is_some_and(|above| name.map(sameness) == Some(sameness(&above.name)));
    let recipe =
        if is_more { draft.recipes.len() - 1 } else { draft.start_recipe(name.unwrap_or(product), row, &place) };
    let (item, count) = (draft.item(product, row, &place), cells.count(draft));
    draft.add_product(recipe, item, count, place);
    let figures = cells.figures(draft);
    draft.add_figures(recipe, figures);
    for column in ingredients {
        if let Some(text) = cells.at(column).filter(|text| *text != UNKNOWN && !is_numeric(text)) {
            draft.fail(header.place(row, column), Problem::NotAnAmount(text.to_owned()));
        } else if let Some(amount) = cells.amount(column, draft).filter(|amount| *amount != Some(0)) {
            let item = draft.item(&header.headings[column], header.line, &header.place(header.line, column));
            draft.add_input(recipe, item, amount, header.place(row, column));
        }
    }
}

//! Wording for what can be wrong with a recipe sheet.

use super::{Lang, excerpt};
use crate::format::sheet::{Fault, Place, Problem};
use crate::model::limits;

/// As spreadsheets name them: A to Z, then AA.
fn column_letters(column: usize) -> String {
    let earlier = (column / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    format!("{earlier}{}", char::from(b'A' + (column % 26) as u8))
}

impl Lang {
    pub fn sheet_fault(self, fault: &Fault) -> String {
        let problem = self.sheet_problem(&fault.problem);
        match &fault.place {
            Place::File => problem,
            Place::Row(row) => self.on_row(&row.to_string(), &problem),
            Place::Cell { row, column, heading } => {
                let heading = if heading.is_empty() { String::new() } else { format!(" ({})", excerpt(heading)) };
                self.in_cell(&row.to_string(), &(column_letters(*column) + &heading), &problem)
            }
        }
    }

    fn sheet_problem(self, problem: &Problem) -> String {
        match problem {
            Problem::NoHeadings => self.no_headings().to_owned(),
            Problem::NoRecipes => self.no_recipes().to_owned(),
            Problem::TooLargeAsRuleset => self.too_large_as_ruleset(&limits::FILE_MEGABYTES.to_string()),
            Problem::RepeatedHeading => self.repeated_heading().to_owned(),
            Problem::MayBeTheCount => self.may_be_the_count().to_owned(),
            Problem::Unheaded(text) => self.unheaded(&excerpt(text)),
            Problem::UnclosedQuote => self.unclosed_quote().to_owned(),
            Problem::Number(text, error) => format!("\"{}\": {}", excerpt(text), self.count_error(*error)),
            Problem::NotAnAmount(text) => self.not_an_amount(&excerpt(text)),
            Problem::NoProduct => self.no_product().to_owned(),
            Problem::NoIngredient => self.no_ingredient().to_owned(),
            Problem::NoAmount => self.no_amount().to_owned(),
            Problem::NameTooLong(limit) => self.name_too_long(&self.number(*limit as u64)),
            Problem::TooManyProducts => self.too_many_products(&self.number(limits::PRODUCTS as u64)),
            Problem::TooManyIngredients => self.too_many_ingredients(&self.number(limits::INGREDIENTS as u64)),
            Problem::WhichQuantity => self.which_quantity().to_owned(),
            Problem::TakenAsIngredient => self.taken_as_ingredient().to_owned(),
            Problem::TakenAsTotal(label) => self.taken_as_total(&excerpt(label)),
            Problem::TakenAsNewRecipe(row) => self.taken_as_new_recipe(&row.to_string()),
            Problem::Contradicts(row) => self.contradicts(&row.to_string()),
            Problem::MayBeTwoRecipes(item) => self.may_be_two_recipes(&excerpt(item)),
            Problem::ColumnNotRead => self.column_not_read().to_owned(),
            Problem::TabNotRead(tab) => self.tab_not_read(&excerpt(tab)),
            Problem::AddedUp(item) => self.added_up(&excerpt(item)),
            Problem::Joined(row) => self.joined(&row.to_string()),
            Problem::NeedsNothing(item) => self.needs_nothing(&excerpt(item)),
            Problem::GainsNothing(recipe) => self.gains_nothing(&excerpt(recipe)),
            Problem::MadeRaw(item) => self.made_raw(&excerpt(item)),
            Problem::SharedId { name, other, id } => self.shared_id(&excerpt(name), &excerpt(other), id),
        }
    }
}

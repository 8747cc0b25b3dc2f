//! Finds the row that says what the columns hold, and so the shape of the sheet.

use super::heading::{Role, may_be_no_ingredient, meaning};
use super::{Draft, Place, Problem};
use crate::format::item_name::words;
use crate::format::records::{self, Record, SEPARATORS};
use crate::format::typing::is_numeric;

/// Enough rows to get past any title.
const SAMPLE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A row for each ingredient.
    Long,
    /// A row for each recipe.
    Wide,
}

#[derive(Clone)]
pub struct Header {
    pub line: usize,
    pub separator: u8,
    pub shape: Shape,
    pub headings: Vec<String>,
    pub roles: Vec<Role>,
    /// The code of the language of its headings, which the names are taken to share.
    pub language: &'static str,
}

impl Header {
    pub fn find(text: &str) -> Option<Self> {
        let under = |separator: u8| {
            // A title can look like headings, so it is the last such row above any figure.
            let mut found = None;
            for row in records::split(text, separator).take(SAMPLE) {
                if found.is_some() && row.cells.iter().any(|cell| is_numeric(cell)) {
                    break;
                }
                found = Self::of(row, separator).or(found);
            }
            found
        };
        SEPARATORS.into_iter().filter_map(under).min_by_key(|header| header.line)
    }

    fn of(mut record: Record, separator: u8) -> Option<Self> {
        record.cells.truncate(record.cells.iter().rposition(|heading| !heading.is_empty())? + 1);
        let meanings: Vec<(Role, bool)> = record.cells.iter().map(|heading| meaning(heading)).collect();
        let mut header = Self {
            line: record.line,
            separator,
            shape: Shape::Long,
            headings: record.cells,
            roles: meanings.iter().map(|(role, _)| *role).collect(),
            language: if meanings.iter().any(|(_, is_portuguese)| *is_portuguese) { "pt" } else { "en" },
        };
        let mut wide = Self { shape: Shape::Wide, ..header.clone() };
        if header.settle_as_long() { Some(header) } else { wide.settle_as_wide().then_some(wide) }
    }

    /// Says whether it has the columns of that shape. Quantities that can't be told apart stay as they are.
    fn settle_as_long(&mut self) -> bool {
        // Beside "Item", "Makes" is how many.
        if self.has(Role::Item) && !self.has(Role::Count) && self.columns(Role::Quantity).count() < 2 {
            self.recast(Role::Makes, Role::Count);
        }
        let (Some(product), Some(needs)) = (self.settle_product(), self.column(Role::Needs)) else { return false };
        let quantities: Vec<usize> = self.columns(Role::Quantity).collect();
        let owner = |column: usize| {
            let (first, last) = (product.min(needs), product.max(needs));
            let numbers_lead = quantities[0] < first;
            if column < if numbers_lead { first } else { last } { first } else { last }
        };
        let is_headed = |column: usize, word: &str| words(&self.headings[column]).concat() == word;
        let amount = match quantities[..] {
            _ if self.has(Role::Amount) => None,
            [only] if self.has(Role::Count) || is_headed(only, "amount") || owner(only) == needs => Some(only),
            [first, second] => {
                let by_word = [(first, second), (second, first)]
                    .into_iter()
                    .find(|(amount, count)| is_headed(*amount, "amount") && is_headed(*count, "count"))
                    .map(|(amount, _)| amount);
                let by_place =
                    (owner(first) != owner(second)).then(|| if owner(first) == needs { first } else { second });
                // The documented headings may come in any order. Others go by the name that they stand beside.
                let Some(amount) = (if is_headed(needs, "need") { by_word.or(by_place) } else { by_place.or(by_word) })
                else {
                    return true;
                };
                Some(amount)
            }
            _ => return quantities.len() > 2,
        };
        amount.into_iter().for_each(|column| self.roles[column] = Role::Amount);
        self.recast(Role::Quantity, Role::Count);
        true
    }

    fn settle_as_wide(&mut self) -> bool {
        self.recast(Role::Quantity, Role::Count);
        if !self.has(Role::Count) && (self.has(Role::Item) || self.has(Role::Recipe)) {
            self.recast(Role::Makes, Role::Count);
        }
        if self.settle_product().is_none() {
            let leading = self.column(Role::Other).filter(|other| Some(*other) < self.column(Role::Count));
            leading.into_iter().for_each(|column| self.roles[column] = Role::Makes);
        }
        self.recast(Role::Needs, Role::Other);
        self.recast(Role::Amount, Role::Other);
        [Role::Makes, Role::Count, Role::Other].into_iter().all(|role| self.has(role))
    }

    fn settle_product(&mut self) -> Option<usize> {
        let product = [Role::Makes, Role::Item, Role::Recipe].into_iter().find_map(|role| self.column(role))?;
        self.roles[product] = Role::Makes;
        self.recast(Role::Item, Role::Other);
        Some(product)
    }

    pub fn columns(&self, role: Role) -> impl Iterator<Item = usize> + '_ {
        (0..self.roles.len()).filter(move |column| self.roles[*column] == role)
    }

    fn recast(&mut self, from: Role, to: Role) {
        self.roles.iter_mut().filter(|role| **role == from).for_each(|role| *role = to);
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns(role).next()
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    /// "Item, count, needs, amount" might be a bag with a column for what is needed. With "makes" it is not.
    pub fn speaks_of_making(&self) -> bool {
        self.headings.iter().any(|heading| matches!(meaning(heading).0, Role::Makes | Role::Recipe))
    }

    pub fn place(&self, row: usize, column: usize) -> Place {
        Place::Cell { row, column, heading: self.headings.get(column).cloned().unwrap_or_default() }
    }

    /// A column that isn't read could be hiding a figure.
    pub fn check(&self, draft: &mut Draft) {
        for (column, role) in self.roles.iter().enumerate() {
            let place = || self.place(self.line, column);
            let unnumbered = meaning(self.headings[column].trim_end_matches(|c: char| c.is_ascii_digit())).0;
            match role {
                Role::Other if unnumbered == Role::Needs && self.shape == Shape::Long => {
                    draft.fail(place(), Problem::RepeatedHeading);
                }
                Role::Other if self.shape == Shape::Long => draft.warn(place(), Problem::ColumnNotRead),
                Role::Other if may_be_no_ingredient(&self.headings[column]) => {
                    draft.warn(place(), Problem::TakenAsIngredient);
                }
                Role::Quantity => draft.fail(place(), Problem::WhichQuantity),
                Role::Other | Role::Note | Role::Unheaded => {}
                _ if self.column(*role) == Some(column) => {}
                _ => draft.fail(place(), Problem::RepeatedHeading),
            }
        }
    }
}

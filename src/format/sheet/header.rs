//! Finds the row that says what the columns hold, and so the shape of the sheet.

use super::{Draft, Place, Problem};
use crate::format::item_name::words;
use crate::format::records::{self, Record, SEPARATORS};

/// Enough rows to get past any title.
const SAMPLE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Recipe,
    Makes,
    Count,
    Needs,
    Amount,
    Level,
    Hours,
    PerDay,
    Note,
    /// These two take another role, by what else the sheet has.
    Item,
    Quantity,
    /// In a wide sheet, an ingredient.
    Other,
    Unheaded,
}

/// English and Portuguese headings, as [`words`] gives them, run together.
const HEADINGS: [(Role, &str, &str); 11] = [
    (Role::Recipe, "recipe recipename recipeid", "receita nomereceita"),
    (Role::Makes, "make product output result produce", "produto produz faz resultado saida cria fabrica gera"),
    (Role::Item, "item name itemname", "iten nome nomeitem"),
    (
        Role::Count,
        "count yield batch batchsize made outputcount outputamount outputqty outputquantity",
        "rende rendimento lote contagem porcoe quanto qtdproduzida quantidadeproduzida",
    ),
    (
        Role::Needs,
        "need ingredient input require material",
        "precisa ingrediente insumo requer necessita usa leva consome entrada materiai",
    ),
    (
        Role::Amount,
        "amount amountneeded inputcount inputamount inputqty inputquantity",
        "quantia consumo qtdnecessaria quantidadenecessaria",
    ),
    (Role::Quantity, "quantity qty", "quantidade qtd qtde quant qnt"),
    (Role::Level, "level lvl minlevel", "nivel nv nivelminimo"),
    (Role::Hours, "hour waithour", "hora horaespera"),
    (Role::PerDay, "perday dailylimit limitperday", "pordia limitediario limitepordia"),
    (
        Role::Note,
        "note comment remark description category type station id",
        "nota obs observacao observacoe comentario descricao categoria tipo estacao",
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A row for each ingredient.
    Long,
    /// A row for each recipe.
    Wide,
}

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
        let under =
            |separator: u8| records::split(text, separator).take(SAMPLE).find_map(|row| Self::of(row, separator));
        SEPARATORS.into_iter().filter_map(under).min_by_key(|header| header.line)
    }

    fn of(record: Record, separator: u8) -> Option<Self> {
        let meanings: Vec<(Role, bool)> = record.cells.iter().map(|heading| meaning(heading)).collect();
        let mut header = Self {
            line: record.line,
            separator,
            shape: Shape::Long,
            headings: record.cells,
            roles: meanings.iter().map(|(role, _)| *role).collect(),
            language: if meanings.iter().any(|(_, is_portuguese)| *is_portuguese) { "pt" } else { "en" },
        };
        header.settle_amount();
        if !header.has(Role::Needs) || !header.has(Role::Amount) {
            header.shape = Shape::Wide;
            header.recast(Role::Amount, Role::Quantity);
        }
        header.settle_product_and_count();
        let is_whole = header.shape == Shape::Long || header.has(Role::Count) && header.has(Role::Other);
        (header.has(Role::Makes) && is_whole).then_some(header)
    }

    /// A bare quantity belongs to the ingredient if it is the first number after it, or the only one.
    fn settle_amount(&mut self) {
        let Some(needs) = self.column(Role::Needs).filter(|_| !self.has(Role::Amount)) else { return };
        let is_number = |column: &usize| matches!(self.roles[*column], Role::Quantity | Role::Count);
        let numbers: Vec<usize> = (0..self.roles.len()).filter(is_number).collect();
        let quantities = || numbers.iter().copied().filter(|column| self.roles[*column] == Role::Quantity);
        let only = numbers.first().copied().filter(|column| numbers.len() == 1 && *column > needs);
        if let Some(amount) = quantities().find(|column| *column > needs).or(quantities().next_back()).or(only) {
            self.roles[amount] = Role::Amount;
        }
    }

    fn settle_product_and_count(&mut self) {
        if !self.has(Role::Count) {
            self.recast(Role::Quantity, Role::Count);
        }
        // Beside "Item", "Makes" is how many.
        let is_named_apart = self.has(Role::Item) || self.shape == Shape::Wide && self.has(Role::Recipe);
        if !self.has(Role::Count) && is_named_apart {
            self.recast(Role::Makes, Role::Count);
        }
        let leading = self.column(Role::Other).filter(|other| Some(*other) < self.column(Role::Count));
        let product = [Role::Makes, Role::Item, Role::Recipe].into_iter().find_map(|role| self.column(role));
        if let Some(product) = product.or(leading) {
            self.roles[product] = Role::Makes;
        }
        self.recast(Role::Item, Role::Other);
        self.recast(Role::Quantity, Role::Count);
        if self.shape == Shape::Wide {
            self.recast(Role::Needs, Role::Other);
        }
    }

    fn recast(&mut self, from: Role, to: Role) {
        self.roles.iter_mut().filter(|role| **role == from).for_each(|role| *role = to);
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|known| *known == role)
    }

    fn has(&self, role: Role) -> bool {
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
            match role {
                Role::Other if self.shape == Shape::Wide => {}
                Role::Other if self.has(Role::Count) => draft.warn(place(), Problem::ColumnNotRead),
                Role::Other => draft.fail(place(), Problem::MayBeTheCount),
                Role::Note | Role::Unheaded => {}
                _ if self.column(*role) == Some(column) => {}
                _ => draft.fail(place(), Problem::RepeatedHeading),
            }
        }
    }
}

/// With whether the word is Portuguese. A remark in brackets plays no part.
fn meaning(heading: &str) -> (Role, bool) {
    if heading.is_empty() {
        return (Role::Unheaded, false);
    }
    let word = words(heading.split('(').next().unwrap_or(heading)).concat();
    let is_in = |list: &str| list.split(' ').any(|known| known == word);
    let found = HEADINGS.iter().find(|(_, english, portuguese)| is_in(english) || is_in(portuguese));
    found.map_or((Role::Other, false), |(role, _, portuguese)| (*role, is_in(portuguese)))
}

//! Wording for what can be wrong with a recipe sheet.

use super::{Lang, excerpt};
use crate::format::sheet::{Fault, Place, Problem};
use crate::model::limits;

messages! {
    on_row(row, problem) => "row {row}: {problem}", "linha {row}: {problem}";
    in_cell(row, column, problem) => "row {row}, column {column}: {problem}", "linha {row}, coluna {column}: {problem}";
    no_headings =>
        "this is neither a ruleset nor a recipe sheet; a sheet has the headings makes, count, needs and amount, or else item, count and one for each ingredient",
        "isto não é um arquivo de regras nem uma planilha de receitas; a planilha tem os cabeçalhos produz, rende, precisa e quantidade, ou então item, rende e um para cada ingrediente";
    no_recipes => "there is no recipe below the headings", "não há nenhuma receita abaixo dos cabeçalhos";
    too_large_as_ruleset(megabytes) =>
        "as a ruleset, this sheet passes the limit of {megabytes} MB",
        "como arquivo de regras, esta planilha passa do limite de {megabytes} MB";
    repeated_heading => "an earlier column holds the same thing; each ingredient has a row, or a column, of its own", "uma coluna anterior já tem essa informação; cada ingrediente tem a sua própria linha, ou coluna";
    may_be_the_count =>
        "this heading is unknown; head it \"count\" if it is how many a recipe makes, or else \"note\"",
        "este cabeçalho é desconhecido; use \"rende\" se for quanto a receita produz, ou então \"nota\"";
    unheaded(text) =>
        "\"{text}\" is under no heading; put quotes round a number with a comma",
        "\"{text}\" está numa coluna sem cabeçalho; ponha entre aspas os números com vírgula";
    not_an_amount(text) =>
        "\"{text}\": not a number; if this column is no ingredient, head it \"note\"",
        "\"{text}\": não é um número; se a coluna não for um ingrediente, use o cabeçalho \"nota\"";
    no_product => "the product is missing", "falta o produto";
    no_ingredient => "an amount with no ingredient", "quantidade sem ingrediente";
    no_amount => "the amount is missing; write ? if it is unknown", "falta a quantidade; escreva ? se ninguém souber";
    name_too_long(limit) => "a name has at most {limit} letters", "um nome tem no máximo {limit} letras";
    too_many_products(limit) => "a recipe has at most {limit} products", "uma receita tem no máximo {limit} produtos";
    too_many_ingredients(limit) => "a recipe has at most {limit} ingredients", "uma receita tem no máximo {limit} ingredientes";
    which_quantity =>
        "head this \"count\" if it is how many a recipe makes, or \"amount\" if it is how many it needs, with a row for each ingredient",
        "use o cabeçalho \"rende\" se for quanto a receita produz, ou \"quantidade\" se for quanto ela gasta, com uma linha por ingrediente";
    taken_as_ingredient =>
        "this column is taken as an ingredient; if it is none, head it \"note\"",
        "esta coluna foi lida como ingrediente; se não for, use o cabeçalho \"nota\"";
    taken_as_total(label) => "\"{label}\" is taken as a row of totals, and not read", "\"{label}\" parece uma linha de totais, então não foi lida";
    taken_as_new_recipe(row) =>
        "taken as a recipe of its own; if it is more of the one on row {row}, repeat that recipe's name",
        "lida como uma receita à parte; se for continuação da receita da linha {row}, repita o nome dela";
    contradicts(row) =>
        "the recipe that starts on row {row} has another figure; if this is a second recipe, name it in a \"recipe\" column",
        "a receita que começa na linha {row} tem outro valor; se esta for uma segunda receita, dê um nome a ela na coluna \"receita\"";
    may_be_two_recipes(item) =>
        "{item} is in this recipe already; if this is a second recipe, name it in a \"recipe\" column",
        "{item} já está nesta receita; se esta for uma segunda receita, dê um nome a ela na coluna \"receita\"";
    column_not_read => "this heading is unknown, so its column is not read", "este cabeçalho é desconhecido, então a coluna não foi lida";
    tab_not_read(tab) =>
        "only the first tab of recipes is read, and not \"{tab}\"",
        "só a primeira aba de receitas foi lida; \"{tab}\" ficou de fora";
    added_up(item) => "{item} is in this recipe twice, so the amounts add up", "{item} aparece duas vezes nesta receita, então as quantidades foram somadas";
    joined(row) =>
        "taken as more of the recipe on row {row}; if it is a second recipe, name it in a \"recipe\" column",
        "lida como continuação da receita da linha {row}; se for uma segunda receita, dê um nome a ela na coluna \"receita\"";
    needs_nothing(item) =>
        "this has no ingredient, so it is no recipe for {item}; a by-product's row names its recipe",
        "não há ingrediente, então isto não é uma receita de {item}; a linha de um subproduto leva o nome da receita";
    gains_nothing(recipe) =>
        "{recipe} gives no more than it needs, so it is left out and its product stays raw",
        "{recipe} não rende mais do que gasta, então ficou de fora e o produto continua como matéria-prima";
    made_raw(item) =>
        "this recipe is part of a loop, so {item} counts as raw unless a recipe is chosen for it",
        "esta receita faz parte de um ciclo, então {item} conta como matéria-prima, a menos que você escolha uma receita";
    shared_id(name, other, id) =>
        "\"{name}\" and \"{other}\" are different items; the id of the first is {id}",
        "\"{name}\" e \"{other}\" são itens diferentes; o id do primeiro é {id}";
}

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

//! What one heading says of its column.

use crate::format::item_name::words;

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
    (Role::Count, "yield batch batchsize made", "rende rendimento lote porcoe produzida produzido"),
    (
        Role::Needs,
        "need ingredient input require material",
        "precisa ingrediente insumo requer necessita usa leva consome entrada materiai",
    ),
    (Role::Amount, "needed used", "consumo necessaria usada"),
    (Role::Quantity, "count amount quantity qty", "quantidade qtd qtde quant qnt quantia contagem quanto"),
    (Role::Level, "level lvl lv minlevel", "nivel nv nivelminimo"),
    (Role::Hours, "hour waithour", "hora horaespera"),
    (Role::PerDay, "perday dailylimit limitperday", "pordia limitediario limitepordia"),
    (
        Role::Note,
        "note comment remark description category type station id no total",
        "nota obs observacao observacoe comentario descricao categoria tipo estacao",
    ),
];

/// In a wide sheet, a heading that starts with one of these words may not be meant as an ingredient.
const SUSPECTS: &str = "time second minute price cost value xp exp tempo segundo minuto preco custo valor";

/// With whether the word is Portuguese. A remark in brackets plays no part, unless it is another unit of time.
pub fn meaning(heading: &str) -> (Role, bool) {
    let (name, remark) = heading.split_once('(').unwrap_or((heading, ""));
    let name = words(name);
    let role = |word: &str| {
        let is_in = |list: &str| list.split(' ').any(|known| known == word);
        let found = HEADINGS.iter().find(|(_, english, portuguese)| is_in(english) || is_in(portuguese));
        found.map_or((Role::Other, false), |(role, _, portuguese)| (*role, is_in(portuguese)))
    };
    match (role(&name.concat()), &name[..]) {
        _ if heading.is_empty() => (Role::Unheaded, false),
        _ if heading == "#" => (Role::Note, false),
        ((Role::Hours, _), _) if remark.starts_with(['m', 's', 'd']) => (Role::Other, false),
        // "Ingredient qty", "Quantidade produzida".
        ((Role::Other, _), [first, second]) => match [role(first), role(second)] {
            [(Role::Quantity, _), (of, is_portuguese)] | [(of, is_portuguese), (Role::Quantity, _)] => match of {
                Role::Makes | Role::Count => (Role::Count, is_portuguese),
                Role::Needs | Role::Amount => (Role::Amount, is_portuguese),
                _ => (Role::Other, false),
            },
            _ => (Role::Other, false),
        },
        (known, _) => known,
    }
}

pub fn may_be_no_ingredient(heading: &str) -> bool {
    words(heading).first().is_some_and(|word| SUSPECTS.split(' ').any(|suspect| suspect == word))
}

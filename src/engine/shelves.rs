use crate::model::{BaseId, Method, Noun, Recipe, Ruleset};

/// What a player picks a goal from: each family, and then each table's products that has no family.
pub fn shelves(rules: &Ruleset) -> Vec<(&Noun, Vec<BaseId>)> {
    let families = rules.families.iter().map(|family| (&family.name, family.pieces.clone()));
    let tables = rules.tables.iter().enumerate().map(|(position, table)| {
        let made = rules.recipes.iter().filter(|recipe| recipe.method == Method::Table(position)).map(Recipe::makes);
        let mut pieces: Vec<BaseId> =
            made.filter(|item| rules.catalogue.kind(*item).is_product()).map(|item| item.base).collect();
        pieces.dedup();
        pieces.retain(|base| rules.family_of(*base).is_none());
        (&table.name, pieces)
    });
    families.chain(tables).filter(|(_, pieces)| !pieces.is_empty()).collect()
}

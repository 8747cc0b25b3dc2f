use crate::model::{BaseId, Kind, Method, Noun, Ruleset};

/// What a player picks a goal from: each family, and then each table's gear that has no family.
pub fn shelves(rules: &Ruleset) -> Vec<(&Noun, Vec<BaseId>)> {
    let families = rules.families.iter().map(|family| (&family.name, family.pieces.clone()));
    let tables = rules.tables.iter().enumerate().map(|(table, name)| {
        let made =
            rules.recipes.iter().filter(|recipe| recipe.method == Method::Table(table)).map(|recipe| recipe.makes);
        let mut pieces: Vec<BaseId> =
            made.filter(|item| rules.catalogue.kind(*item) == Kind::Gear).map(|item| item.base).collect();
        pieces.dedup();
        pieces.retain(|base| rules.family_of(*base).is_none());
        (name, pieces)
    });
    families.chain(tables).filter(|(_, pieces)| !pieces.is_empty()).collect()
}

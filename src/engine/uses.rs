//! Where an item comes from, and what consumes it.

use crate::model::{DropLine, Item, Recipe, Ruleset, Source};

/// A line that can give an item, as the default player has it.
pub struct Dropped<'a> {
    pub source: &'a Source,
    pub line: DropLine,
    /// That one roll of its table gives the item, pity apart.
    pub chance: f64,
    /// How often a try rolls that table, on average.
    pub rolls: f64,
}

/// Lines that differ in nothing are given once, with their rolls added up.
pub fn drops_of(rules: &Ruleset, item: Item) -> Vec<Dropped<'_>> {
    let mut drops: Vec<Dropped> = Vec::new();
    for (position, source) in rules.sources.iter().enumerate().filter(|(_, source)| source.gives(item)) {
        let first = drops.len();
        for table in rules.usual_loot(position) {
            let averaged = table.clone().averaged();
            for line in table.lines.iter().filter(|line| averaged.chance_of(line, item) > 0.0) {
                let (chance, rolls) = (table.chance_of(line, item), table.mean_times());
                match drops[first..].iter_mut().find(|known| known.chance == chance && known.line.amount == line.amount)
                {
                    Some(known) => known.rolls += rolls,
                    None => drops.push(Dropped { source, line: line.clone(), chance, rolls }),
                }
            }
        }
    }
    drops
}

/// The tables' recipes that consume the item, and how many of it each takes:
/// zero if that is unknown.
pub fn recipes_using(rules: &Ruleset, item: Item) -> Vec<(Recipe, u64)> {
    let known = |recipe: &Recipe| recipe.cost.inputs.iter().find(|(input, _)| *input == item).map(|(_, each)| *each);
    let amount = |recipe: &Recipe| known(recipe).or(recipe.cost.unknown.contains(&item).then_some(0));
    rules.recipes.in_tables().filter_map(|recipe| amount(recipe).map(|each| (recipe.clone(), each))).collect()
}

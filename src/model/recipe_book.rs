use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Item, Method, Noun, Recipe};

#[derive(Debug, Serialize, Deserialize)]
pub struct RecipeTable {
    pub id: String,
    pub name: Noun,
}

/// The recipes that a ruleset lists. Those of tiers and refining are made on demand.
#[derive(Debug, Serialize, Deserialize)]
pub struct RecipeBook {
    /// Those of the tables by product, then the gambles from the lowest grade, then the exchanges.
    all: Vec<Arc<Recipe>>,
    /// The positions of those that a player can choose, by product and then in the file's order.
    by_product: Vec<(Item, usize)>,
}

impl RecipeBook {
    pub fn new(all: Vec<Recipe>) -> Self {
        let can_be_chosen = |recipe: &Recipe| {
            let has_gain = recipe.flows().any(|flow| flow.gained > 0);
            has_gain && matches!(recipe.method, Method::Table(_) | Method::Exchange)
        };
        let choices = all.iter().zip(0..).filter(|(recipe, _)| can_be_chosen(recipe));
        let mut by_product: Vec<(Item, usize)> = choices.map(|(recipe, position)| (recipe.makes(), position)).collect();
        by_product.sort_unstable();
        Self { all: all.into_iter().map(Arc::new).collect(), by_product }
    }

    pub fn get(&self, position: usize) -> &Arc<Recipe> {
        &self.all[position]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Recipe> + Clone {
        self.all.iter().map(|recipe| &**recipe)
    }

    /// The positions of the recipes whose own product this is, its default first.
    pub fn making(&self, item: Item) -> impl Iterator<Item = usize> + '_ {
        let from_first = &self.by_product[self.by_product.partition_point(|(made, _)| *made < item)..];
        from_first.iter().take_while(move |(made, _)| *made == item).map(|(_, position)| *position)
    }

    pub fn default_for(&self, item: Item) -> Option<&Arc<Recipe>> {
        self.making(item).next().map(|position| self.get(position)).filter(|recipe| recipe.is_default)
    }

    pub fn defaults(&self) -> impl Iterator<Item = &Recipe> {
        self.iter().filter(|recipe| recipe.is_default)
    }

    pub fn in_tables(&self) -> impl Iterator<Item = &Recipe> {
        self.iter().filter(|recipe| matches!(recipe.method, Method::Table(_)))
    }

    /// Each with the key that it stakes, and how many of it.
    pub fn gambles(&self) -> impl Iterator<Item = ((Item, u64), &Recipe)> {
        self.iter().filter(|recipe| recipe.method == Method::Gamble).map(|recipe| (recipe.cost.inputs[0], recipe))
    }

    pub fn gamble_staking(&self, key: Item) -> Option<&Recipe> {
        self.gambles().find(|((staked, _), _)| *staked == key).map(|(_, recipe)| recipe)
    }

    /// The gambles of every key share one name, origin and size of stake.
    pub fn any_gamble(&self) -> Option<&Recipe> {
        self.gambles().next().map(|(_, recipe)| recipe)
    }

    /// Whether a gamble wins only the family staked, so that the player picks it.
    pub fn gamble_keeps_family(&self) -> bool {
        self.any_gamble().is_some_and(|gamble| gamble.outputs.len() == 1)
    }

    /// With trades and rewards, each with its position.
    pub fn exchanges(&self) -> impl Iterator<Item = (usize, &Recipe)> {
        let is_exchange = |method: Method| matches!(method, Method::Exchange | Method::Trade | Method::Reward);
        self.iter().enumerate().filter(move |(_, recipe)| is_exchange(recipe.method))
    }
}

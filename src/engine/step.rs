use crate::model::{Item, Recipe, TooLarge, scaled};

/// One recipe, run a number of times.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// In a trade-in, the piece has taken the key's place among its inputs.
    pub recipe: Recipe,
    pub times: u64,
    pub trade_in: Option<Item>,
    /// What all the runs consume together.
    pub cost: Vec<(Item, u64)>,
}

impl Step {
    pub fn new(recipe: Recipe, times: u64, trade_in: Option<Item>) -> Result<Self, TooLarge> {
        let total = |&(item, each): &(Item, u64)| Ok((item, scaled(item, each, times)?));
        let cost = recipe.cost.inputs.iter().map(total).collect::<Result<_, _>>()?;
        Ok(Self { recipe, times, trade_in, cost })
    }

    pub fn make(&self) -> Item {
        self.recipe.makes
    }
}

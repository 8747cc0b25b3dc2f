use crate::model::{Bag, Item, Recipe, TooLarge, limits, scaled};

/// One recipe, run a number of times.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// In a trade-in, the piece has taken the key's place among its inputs.
    pub recipe: Recipe,
    pub times: u64,
    pub trade_in: Option<Item>,
    /// Given where the step depends on luck. The recipe is then what one run takes at best.
    pub attempts: Option<u64>,
    /// What all the runs consume together.
    pub cost: Vec<(Item, u64)>,
}

impl Step {
    pub fn new(recipe: Recipe, times: u64, trade_in: Option<Item>) -> Result<Self, TooLarge> {
        let total = |&(item, each): &(Item, u64)| Ok((item, scaled(item, each, times)?));
        let cost = recipe.cost.inputs.iter().map(total).collect::<Result<_, _>>()?;
        Ok(Self { recipe, times, trade_in, attempts: None, cost })
    }

    pub fn make(&self) -> Item {
        self.recipe.makes
    }

    /// How many of the step's runs the bag is sure to pay for as it is.
    pub fn affordable(&self, bag: &Bag) -> u64 {
        if self.attempts.is_some() {
            return 0;
        }
        self.recipe.cost.inputs.iter().map(|&(item, each)| bag.count(item) / each).fold(self.times, u64::min)
    }

    /// The bag after `times` runs. It is all or nothing.
    pub fn play(&self, bag: &Bag, times: u64) -> Result<Bag, Refusal> {
        let mut after = bag.clone();
        let mut short = Vec::new();
        for &(item, each) in &self.recipe.cost.inputs {
            let need = each.saturating_mul(times);
            let have = after.take(item, need);
            if have < need {
                short.push((item, have, need));
            }
        }
        if !short.is_empty() {
            return Err(Refusal::Short(short));
        }
        let held = after.count(self.make()).saturating_add(times);
        if held > limits::STOCK {
            return Err(Refusal::Overfull(self.make()));
        }
        after.set(self.make(), held);
        Ok(after)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Each short ingredient, as have and need.
    Short(Vec<(Item, u64, u64)>),
    /// The bag would hold more of this than its limit.
    Overfull(Item),
}

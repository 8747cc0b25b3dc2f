//! What never runs out.

use super::network::Network;

/// The slots that income and tries give without end. `craft` adds those that can be made from them.
pub fn steady(network: &Network, mut craft: impl FnMut(&mut [bool])) -> Vec<bool> {
    let mut reached: Vec<bool> = network.income.iter().map(|daily| *daily > 0.0).collect();
    loop {
        let before = reached.clone();
        let is_paid = |cost: &[(usize, f64)]| cost.iter().all(|(slot, _)| before[*slot]);
        for activity in network.activities.iter().filter(|activity| is_paid(&activity.cost)) {
            activity.drops.iter().for_each(|drop| reached[drop.of] = true);
        }
        craft(&mut reached);
        if reached == before {
            return reached;
        }
    }
}

/// Whether each recipe can run for ever. One that the plan runs is taken to have its tools.
pub fn lasting_recipes(network: &Network, planned: &[f64]) -> Vec<bool> {
    let mut lasts = vec![false; network.recipes.len()];
    steady(network, |is_steady| {
        for (position, recipe) in network.recipes.iter().enumerate().rev() {
            let has_tools = recipe.tools().all(|(tool, amount)| is_steady[tool] || network.stock[tool] >= amount);
            if (has_tools || planned[position] > 0.0) && recipe.inputs().all(|(input, _)| is_steady[input]) {
                lasts[position] = true;
                recipe.gains().for_each(|(slot, _)| is_steady[slot] = true);
            }
        }
    });
    lasts
}

//! What the bag alone pays for.

use super::bill::{BUILDING_EFFORT, Graph, Runs};
use super::{BillError, Effort};
use crate::model::{Bag, Choices, Cost, Item, Plan, Ruleset, limits};

#[derive(Clone, Debug, PartialEq)]
pub struct Craftable {
    pub item: Item,
    /// How many more can be made, taking this item on its own.
    pub count: u64,
    /// False if the count leaves out an amount that nobody has published.
    pub complete: bool,
}

/// A row for every product of the first tier and every synthesised material, even those at zero.
pub fn craftable(
    rules: &Ruleset,
    bag: &Bag,
    level: Option<u32>,
    choices: &Choices,
) -> Result<Vec<Craftable>, BillError> {
    let (effort, level) = (&Effort::default(), level.unwrap_or(u32::MAX));
    let plan = &Plan { choices: choices.clone(), ..Plan::new(Vec::new()) };
    let everything = Graph::new(rules, plan, bag, &mut rules.catalogue.items(), effort)?;
    let ceilings = ceilings(&everything, level);
    let to_search = ceilings.iter().filter(|ceiling| !ceiling.is_reached);
    // What can't fit is refused before any of it is done.
    Effort::default()
        .spend(to_search.map(|ceiling| ceiling.least_size * BUILDING_EFFORT).fold(0, usize::saturating_add))?;
    let mut rows = Vec::new();
    for (node, ceiling) in everything.nodes.iter().zip(ceilings) {
        let item = node.item;
        let is_listed = rules.catalogue.kind(item).is_product() || rules.synthesis(item).is_some();
        if node.recipe.is_none() || !is_listed {
            continue;
        }
        rows.push(if ceiling.is_reached {
            Craftable { item, count: ceiling.more, complete: true }
        } else {
            search(&Graph::new(rules, plan, bag, &mut [item].into_iter(), effort)?, level, ceiling.more)?
        });
    }
    Ok(rows)
}

/// A row for the next tier of each piece in the bag that can be fused.
pub fn fusable(rules: &Ruleset, bag: &Bag, level: Option<u32>, choices: &Choices) -> Result<Vec<Craftable>, BillError> {
    let (effort, plan) = (&Effort::default(), &Plan { choices: choices.clone(), ..Plan::new(Vec::new()) });
    let next_tiers = bag.items().map(|piece| Item { tier: piece.tier + 1, ..piece });
    let row = |item: Item| {
        let graph = Graph::new(rules, plan, bag, &mut [item].into_iter(), effort)?;
        search(&graph, level.unwrap_or(u32::MAX), limits::STOCK)
    };
    next_tiers.filter(|item| item.refinement == 0 && rules.has(*item)).map(row).collect()
}

/// Puts together the rows whose recipes take the same things: making one of them uses up the others.
pub fn alternatives(rules: &Ruleset, choices: &Choices, rows: &[Craftable]) -> Vec<Vec<Craftable>> {
    let mut groups: Vec<(Option<Cost>, Vec<Craftable>)> = Vec::new();
    for row in rows {
        let cost = choices.recipe(rules, row.item).map(|recipe| recipe.cost.clone());
        match groups.iter_mut().find(|(known, others)| *known == cost && others[0].count == row.count) {
            Some((_, others)) => others.push(row.clone()),
            None => groups.push((cost, vec![row.clone()])),
        }
    }
    groups.into_iter().map(|(_, rows)| rows).collect()
}

/// How many more of an item could be made if no two needs competed for the same stock.
#[derive(Clone, Copy)]
struct Ceiling {
    more: u64,
    /// True where that is plainly so, which spares a long chain a search for each of its links.
    is_reached: bool,
    /// The ingredients along its longest chain of recipes.
    least_size: usize,
}

fn ceilings(graph: &Graph, level: u32) -> Vec<Ceiling> {
    let mut ceilings = vec![Ceiling { more: 0, is_reached: true, least_size: 0 }; graph.nodes.len()];
    let mut is_by_product = vec![false; graph.nodes.len()];
    graph.nodes.iter().flat_map(|node| node.by_products()).for_each(|slot| is_by_product[slot] = true);
    for &slot in &graph.order {
        let node = &graph.nodes[slot];
        let Some(recipe) = node.recipe.as_ref().filter(|recipe| recipe.level <= level) else { continue };
        let (mut runs, mut is_plain) = (limits::TOTAL, recipe.cost.inputs.len() == 1 && recipe.cost.unknown.is_empty());
        for &(input, flow) in node.flows.iter().filter(|(_, flow)| flow.spent + flow.kept > 0) {
            let most =
                graph.nodes[input].stock + if is_by_product[input] { limits::TOTAL } else { ceilings[input].more };
            runs = runs.min(most.checked_div(flow.spent).unwrap_or(if most >= flow.kept { runs } else { 0 }));
            is_plain &= ceilings[input].is_reached && !is_by_product[input] && flow.kept == 0;
        }
        let least_size =
            node.flows.len() + node.ingredients().map(|input| ceilings[input].least_size).max().unwrap_or(0);
        ceilings[slot] = match runs.saturating_mul(node.own.gained) {
            more if is_by_product[slot] || more > limits::TOTAL - node.stock => {
                Ceiling { more: limits::TOTAL, is_reached: false, least_size }
            }
            more => Ceiling { more, is_reached: more == 0 || is_plain, least_size },
        };
    }
    ceilings
}

/// The largest count of the graph's first item that is paid for, given that any smaller one is too.
fn search(graph: &Graph, level: u32, ceiling: u64) -> Result<Craftable, BillError> {
    let (item, held) = (graph.nodes[0].item, graph.nodes[0].stock);
    let mut best = Craftable { item, count: 0, complete: true };
    let mut too_many = ceiling.min(limits::TOTAL - held) + 1;
    while best.count + 1 < too_many {
        // Most counts are small, so the search doubles until it passes the answer.
        let count = (best.count * 2 + 1).min(best.count.midpoint(too_many));
        match Runs::fewest(graph, &[(item, held + count)].into_iter().collect()) {
            Ok(runs) if runs.is_paid() && runs.recipes().all(|recipe| recipe.level <= level) => {
                best = Craftable { item, count, complete: runs.recipes().all(|recipe| recipe.cost.unknown.is_empty()) };
            }
            Ok(_) | Err(BillError::TooLarge(_)) => too_many = count,
            Err(error) => return Err(error),
        }
    }
    Ok(best)
}

//! Everything that some items may take, in an order in which it can be made. Each item has a slot.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::trade_in::TradeIn;
use super::{BillError, Effort};
use crate::model::order::{self, After};
use crate::model::{Bag, Flow, Item, Plan, Recipe, Ruleset, limits};

/// Building a graph, or writing its steps out, takes about as long as going through it this many times.
pub const BUILDING_EFFORT: usize = 40;

pub struct Node {
    pub item: Item,
    pub stock: u64,
    pub recipe: Option<Arc<Recipe>>,
    /// What a run does to each slot. A by-product that nothing here needs has none.
    pub flows: Vec<(usize, Flow)>,
    /// What a run does to its own.
    pub own: Flow,
    /// A material at or below the starting grade, which is raised only from stock.
    pub is_gathered: bool,
    pub trade_in: Option<TradeIn>,
}

pub struct Graph<'a> {
    pub nodes: Vec<Node>,
    pub slots: BTreeMap<Item, usize>,
    /// The slots that have a recipe, in the order to run them.
    pub order: Vec<usize>,
    pub effort: &'a Effort,
    /// The ingredients to go through in one pass.
    pub size: usize,
}

impl<'a> Graph<'a> {
    /// `plan` lends its options; its goals play no part.
    pub fn new(
        rules: &Ruleset,
        plan: &Plan,
        bag: &Bag,
        items: &mut dyn Iterator<Item = Item>,
        effort: &'a Effort,
    ) -> Result<Self, BillError> {
        let mut graph = Self { nodes: Vec::new(), slots: BTreeMap::new(), order: Vec::new(), effort, size: 0 };
        let add = |graph: &mut Self, item: Item| {
            *graph.slots.entry(item).or_insert_with(|| {
                graph.nodes.push(Node::new(rules, plan, bag, item));
                graph.nodes.len() - 1
            })
        };
        items.for_each(|item| _ = add(&mut graph, item));
        let mut slot = 0;
        while let Some(node) = graph.nodes.get(slot) {
            if let Some(recipe) = node.recipe.clone() {
                let taken = recipe.flows().take(recipe.cost.inputs.len());
                graph.nodes[slot].flows = taken.map(|flow| (add(&mut graph, flow.item), flow)).collect();
                if plan.trade_in {
                    graph.nodes[slot].trade_in = TradeIn::new(rules, bag, &recipe, &mut |item| add(&mut graph, item));
                }
            }
            slot += 1;
        }
        for node in &mut graph.nodes {
            let Some(recipe) = &node.recipe else { continue };
            let given = recipe.gives().filter(|(item, _)| recipe.takes(*item) == 0);
            node.flows.extend(given.filter_map(|(item, _)| Some((*graph.slots.get(&item)?, recipe.flow(item)))));
            graph.size += node.flows.len();
        }
        effort.spend(graph.size * BUILDING_EFFORT)?;
        graph.order = graph.order_of_play(plan)?;
        Ok(graph)
    }

    fn order_of_play(&self, plan: &Plan) -> Result<Vec<usize>, BillError> {
        let is_made = |slot: usize| self.nodes[slot].recipe.is_some();
        let after_ingredients =
            |node: &Node| node.ingredients().filter(|input| is_made(*input)).map(After::firm).collect::<Vec<_>>();
        let mut ties: Vec<Vec<After>> = self.nodes.iter().map(after_ingredients).collect();
        self.tie_by_products(&mut ties)?;
        let depths = order::depths(&mut ties).map_err(|circle| {
            let item = |place: usize| self.nodes[circle[place % circle.len()]].item;
            let chosen = (0..circle.len()).find(|place| plan.choices.get(item(*place)).is_some()).unwrap_or(0);
            BillError::Loop { chosen: item(chosen), through: item(chosen + 1) }
        })?;
        let mut order: Vec<usize> = (0..self.nodes.len()).filter(|slot| is_made(*slot)).collect();
        order::sort_by_key(&mut order, |slot| {
            let item = self.nodes[*slot].item;
            // Fusing comes last, a tier at a time.
            (item.tier, if item.tier == 1 { depths[*slot] } else { 0 }, item)
        });
        Ok(order)
    }

    /// Wherever it can, a recipe runs before those that take its by-product, and after the by-product's
    /// own recipe, which then makes only the rest. The first matters more: see `by_products`.
    fn tie_by_products(&self, ties: &mut [Vec<After>]) -> Result<(), BillError> {
        if self.nodes.iter().all(|node| node.by_products().next().is_none()) {
            return Ok(());
        }
        let mut takers = vec![Vec::new(); self.nodes.len()];
        for (slot, node) in self.nodes.iter().enumerate() {
            node.ingredients().for_each(|input| takers[input].push(slot));
        }
        let mut pairs = 0;
        for (giver, node) in self.nodes.iter().enumerate() {
            for given in node.by_products() {
                pairs += takers[given].len();
                if pairs > limits::BY_PRODUCT_PAIRS {
                    return Err(BillError::TooInvolved);
                }
                takers[given].iter().for_each(|taker| ties[*taker].push(After { other: giver, firmness: 1 }));
                ties[giver].push(After { other: given, firmness: 0 });
            }
        }
        self.effort.spend(pairs * BUILDING_EFFORT)
    }
}

impl Node {
    fn new(rules: &Ruleset, plan: &Plan, bag: &Bag, item: Item) -> Self {
        let recipe = plan.choices.recipe(rules, item);
        let is_synthesis = recipe.as_ref().is_some_and(|recipe| rules.is_synthesis(recipe));
        Self {
            item,
            stock: bag.count(item),
            flows: Vec::new(),
            own: recipe.as_ref().map_or(Flow { item, spent: 0, gained: 0, kept: 0 }, |recipe| recipe.flow(item)),
            is_gathered: is_synthesis && item.grade <= Some(plan.from),
            trade_in: None,
            recipe,
        }
    }

    fn others(&self) -> impl Iterator<Item = &(usize, Flow)> {
        self.flows.iter().filter(|(_, flow)| flow.item != self.item)
    }

    /// Tools included.
    pub fn ingredients(&self) -> impl Iterator<Item = usize> + '_ {
        self.others().filter(|(_, flow)| flow.spent + flow.kept > 0).map(|(slot, _)| *slot)
    }

    pub fn by_products(&self) -> impl Iterator<Item = usize> + '_ {
        self.others().filter(|(_, flow)| flow.gained > 0).map(|(slot, _)| *slot)
    }
}

//! The passes over a graph that a bill takes.

use super::graph::Graph;
use super::runs::Runs;
use super::{BillError, by_products, low_stock};
use crate::model::Bag;

impl<'a> Runs<'a> {
    /// The fewest runs that end with `wanted` in the bag, whose items must be in the graph.
    pub fn fewest(graph: &'a Graph, wanted: &Bag) -> Result<Self, BillError> {
        let mut most: Vec<u64> = graph.nodes.iter().map(|node| if node.is_gathered { 0 } else { u64::MAX }).collect();
        let mut runs = Self::within(graph, wanted, &most)?;
        if low_stock::allow_raising(&runs, &mut most) {
            runs = Self::within(graph, wanted, &most)?;
        }
        by_products::trim(runs, wanted, &mut most)
    }
}

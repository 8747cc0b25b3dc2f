//! What is worth showing beside a bill.

use super::{Bill, bill, trade_in_pieces};
use crate::model::{Bag, Cost, Goal, GradeId, Item, Kind, Plan, Ruleset};

/// The currencies that recipes charge.
pub fn headline_currencies(rules: &Ruleset) -> Vec<Item> {
    let inputs = rules.recipes.iter().flat_map(|recipe| recipe.cost.inputs.iter().copied());
    let charged: Bag =
        inputs.filter(|(item, _)| rules.catalogue.kind(*item) == Kind::Currency).collect();
    charged.items().collect()
}

/// The grades in which some source drops material.
pub fn gathered_grades(rules: &Ruleset) -> Vec<GradeId> {
    let catalogue = &rules.catalogue;
    let drops = |item: Item| {
        catalogue.kind(item) == Kind::Material && rules.sources.iter().any(|s| s.gives(item))
    };
    catalogue
        .grade_ids()
        .filter(|grade| catalogue.items().any(|item| item.grade == Some(*grade) && drops(item)))
        .collect()
}

/// Every item of which stock could shorten the plan's bill, whatever the bag holds now.
pub fn relevant_stock(rules: &Ruleset, plan: &Plan) -> Vec<Item> {
    // One of each goal calls for the same items as any other count, and cannot overflow.
    let unrefined =
        |goal: &Goal| Goal { item: Item { refinement: 0, ..goal.item }, count: goal.count.min(1) };
    let from_scratch = Plan::new(plan.goals.iter().map(unrefined).collect());
    let Bill { mut needed, steps, .. } =
        bill(rules, &from_scratch, &Bag::default()).unwrap_or_default();
    let crafts = steps.iter().filter(|step| plan.trade_in && step.make().tier == 1);
    let pieces = crafts.flat_map(|step| trade_in_pieces(rules, step.make()));
    for item in pieces.chain(plan.goals.iter().map(|goal| goal.item)) {
        needed.set(item, 1);
    }
    needed.items().collect()
}

/// Owned pieces that could fuse into a piece that a bill crafts. A bill never does so by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Promotable {
    /// The least that each piece spent must be.
    pub spent: Item,
    pub takes: u64,
    pub makes: Item,
    pub fee: Cost,
}

pub fn promotable(rules: &Ruleset, bill: &Bill, bag: &Bag) -> Vec<Promotable> {
    let offer = |makes: Item| {
        let tiers = rules.tiers.as_ref()?;
        let promotion = tiers.promotion.as_ref()?;
        let below =
            rules.catalogue.below(makes).filter(|_| rules.catalogue.kind(makes) == Kind::Gear)?;
        let (_, fee) = promotion.fees.iter().find(|(grade, _)| Some(*grade) == below.grade)?;
        let spent = Item { tier: rules.top_tier(below), refinement: promotion.refinement, ..below };
        let spare = |refinement: u8| {
            let piece = Item { refinement, ..spent };
            bag.count(piece).saturating_sub(bill.needed.count(piece))
        };
        let held: u64 = (spent.refinement..=rules.top_refinement(spent)).map(spare).sum();
        (held >= tiers.takes).then(|| Promotable {
            spent,
            takes: tiers.takes,
            makes,
            fee: fee.clone(),
        })
    };
    let crafted: Bag = bill
        .steps
        .iter()
        .filter(|step| step.make().tier == 1)
        .map(|step| (step.make(), 1))
        .collect();
    crafted.items().filter_map(offer).collect()
}

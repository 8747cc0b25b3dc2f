//! What is worth showing beside a bill.

use super::{Bill, bill};
use crate::model::{Bag, Goal, GradeId, Item, Kind, Plan, Recipe, Ruleset};

/// The currencies that recipes charge.
pub fn headline_currencies(rules: &Ruleset) -> Vec<Item> {
    let inputs = rules.recipes.in_tables().flat_map(|recipe| recipe.cost.items()).map(|item| (item, 1));
    let charged: Bag = inputs.filter(|(item, _)| rules.catalogue.kind(*item) == Kind::Currency).collect();
    charged.items().collect()
}

/// Those to show beside a plan. Where recipes charge many, these are the ones that its goals take in any grade.
pub fn plan_currencies(rules: &Ruleset, plan: &Plan) -> Vec<Item> {
    const FEW: usize = 3;
    let mut currencies = headline_currencies(rules);
    if currencies.len() > FEW {
        let grades = plan.goals.iter().flat_map(|goal| rules.catalogue.variants(goal.item.base).chain([goal.item]));
        let relevant = relevant_stock(rules, &Plan::new(grades.map(|item| Goal { item, count: 1 }).collect()));
        currencies.retain(|item| relevant.contains(item));
    }
    currencies
}

/// The keys among what a bill misses.
pub fn lacking_keys(rules: &Ruleset, bill: &Bill) -> Vec<(Item, u64)> {
    bill.missing.iter().filter(|(item, _)| rules.catalogue.kind(*item) == Kind::Key).collect()
}

/// The grades in which some source drops material.
pub fn gathered_grades(rules: &Ruleset) -> Vec<GradeId> {
    let catalogue = &rules.catalogue;
    let drops = |item: Item| catalogue.kind(item) == Kind::Material && rules.sources.iter().any(|s| s.gives(item));
    catalogue
        .grade_ids()
        .filter(|grade| catalogue.items().any(|item| item.grade == Some(*grade) && drops(item)))
        .collect()
}

/// Every item of which stock could shorten the plan's bill, whatever the bag holds now.
pub fn relevant_stock(rules: &Ruleset, plan: &Plan) -> Vec<Item> {
    // One of each goal, barely refined, calls for the same items as the goal itself, and cannot overflow.
    let one = |goal: &Goal| Goal {
        item: Item { refinement: goal.item.refinement.min(1), ..goal.item },
        count: goal.count.min(1),
    };
    let from_scratch = Plan { choices: plan.choices.clone(), ..Plan::new(plan.goals.iter().map(one).collect()) };
    let bill = bill(rules, &from_scratch, &Bag::default()).unwrap_or_default();
    let mut needed: Bag = bill.needed.iter().filter(|(item, _)| item.refinement == 0).collect();
    let crafts = bill.steps.iter().filter(|step| plan.trade_in && step.make() == step.make().plain());
    let pieces = crafts.flat_map(|step| rules.trade_in_pieces(step.make()));
    let protection = rules.refining.iter().flat_map(|refining| &refining.protection).filter(|_| plan.ward);
    for item in pieces
        .chain(protection.map(|rule| rule.item))
        .chain(bill.unknown())
        .chain(plan.goals.iter().map(|goal| goal.item))
    {
        needed.set(item, 1);
    }
    needed.items().collect()
}

/// The same for a plan on what drops, which also takes the materials that pay for the way into the usual
/// sources. It is the same whichever of them a player uses, so that the list stays put.
pub fn relevant_stock_with_entries(rules: &Ruleset, plan: &Plan) -> Vec<Item> {
    let own = relevant_stock(rules, plan);
    let sources = rules.sources.iter().filter(|source| source.is_usual && own.iter().any(|item| source.gives(*item)));
    let entries = sources.flat_map(|source| source.cost.items()).map(|item| Goal { item, count: 1 });
    let takes = relevant_stock(rules, &Plan { choices: plan.choices.clone(), ..Plan::new(entries.collect()) });
    let materials =
        takes.into_iter().filter(|item| item.grade.is_some() && rules.catalogue.kind(*item) == Kind::Material);
    own.into_iter().chain(materials).map(|item| (item, 1)).collect::<Bag>().items().collect()
}

/// The promotions of owned pieces into pieces that a bill crafts. A bill never makes one by itself.
pub fn promotable(rules: &Ruleset, bill: &Bill, bag: &Bag) -> Vec<Recipe> {
    let offer = |piece: Item| {
        let promotion = rules.promotion(piece)?;
        let (least, takes) = promotion.cost.inputs[0];
        let spare = |piece: Item| bag.count(piece).saturating_sub(bill.needed.count(piece));
        let held: u64 = bag.at_least(&[least]).into_iter().map(spare).sum();
        (held >= takes).then_some(promotion)
    };
    let crafted: Bag =
        bill.steps.iter().filter(|step| step.make() == step.make().plain()).map(|step| (step.make(), 1)).collect();
    crafted.items().filter_map(offer).collect()
}

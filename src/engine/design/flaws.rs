//! What may be wrong with any ruleset, whatever its authors intend.

use std::collections::{BTreeMap, BTreeSet};

use super::{flows, full_cost, loops, starting_bag};
use crate::engine::farm::{Action, Routine};
use crate::model::{Bag, Cost, GradeId, Habits, Item, Kind, Method, Origin, Recipe, Ruleset};

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// The grades of one item that something takes and nothing gives.
    NoSource(Vec<Item>),
    NoUse(Vec<Item>),
    Loop {
        gained: Vec<Item>,
        through: Vec<Item>,
    },
    /// A source, and for the drop in which it comes nearest the best: that item, the better source, and its
    /// share of that one's rate.
    NeverBest {
        source: usize,
        item: Item,
        better: usize,
        share: f64,
    },
    /// An item takes less of an input than its grade below does, directly or from the lowest grade.
    CostFalls {
        makes: Item,
        input: Item,
        amount: u64,
        below: u64,
    },
    /// The recipes of one table and grade, and how many recipes' totals rest on them.
    Doubtful {
        method: Method,
        grade: Option<GradeId>,
        origin: Origin,
        unknown: Vec<Item>,
        totals: usize,
    },
    /// A source or an exchange on which times may rest.
    DoubtfulWay {
        way: Way,
        origin: Origin,
        unknown: Vec<Item>,
    },
}

/// A position in the ruleset's sources or recipes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Source(usize),
    Exchange(usize),
}

pub fn flaws(rules: &Ruleset) -> Vec<Flaw> {
    let routine = Routine::new(rules, &Habits::default(), None);
    let mut flaws =
        Vec::from_iter(loops::find(rules, &routine).map(|(gained, through)| Flaw::Loop { gained, through }));
    flaws.extend(strays(rules, &routine));
    flaws.extend(falling_costs(rules));
    flaws.extend(never_best(rules, &routine));
    flaws.extend(doubtful(rules));
    flaws.extend(doubtful_ways(rules));
    flaws
}

fn strays(rules: &Ruleset, routine: &Routine) -> Vec<Flaw> {
    let sources = || (0..rules.sources.len()).map(Action::Source);
    let mut given: BTreeSet<Item> =
        sources().flat_map(|source| source.drops(rules, routine, &|_| true)).map(|drop| drop.of).collect();
    given.extend(rules.income.iter().filter(|rule| rule.per_day > 0.0).map(|rule| rule.item));
    for recipe in rules.recipes.iter() {
        let gained =
            recipe.outputs.iter().filter(|output| output.chance > 0.0 && output.count > recipe.takes(output.item));
        given.extend(gained.map(|output| output.item));
    }

    let pieces = rules.catalogue.items().filter(|item| rules.catalogue.kind(*item) == Kind::Gear);
    let of_gear = pieces.flat_map(|piece| {
        let fusings = (2..=rules.top_tier(piece)).filter_map(move |tier| rules.fusing(Item { tier, ..piece }));
        fusings.chain(rules.promotion(piece)).chain(rules.refining_attempt(Item { refinement: 1, ..piece }, false))
    });
    // The first input of each is the piece worked on.
    let mut taken: BTreeSet<Item> =
        of_gear.flat_map(|recipe| recipe.cost.items().skip(1).collect::<Vec<_>>()).collect();
    let costs = rules.recipes.iter().map(|recipe| &recipe.cost).chain(sources().map(|source| source.cost(rules)));
    taken.extend(rules.refining.iter().filter_map(|refining| Some(refining.protection.as_ref()?.item)));
    taken.extend(costs.flat_map(Cost::items));

    let catalogue = &rules.catalogue;
    let by_base = |is_stray: &dyn Fn(&Item) -> bool, flaw: fn(Vec<Item>) -> Flaw| {
        let strays = catalogue.base_ids().map(|base| catalogue.variants(base).filter(is_stray).collect::<Vec<_>>());
        strays.filter(|items| !items.is_empty()).map(flaw).collect::<Vec<_>>()
    };
    let is_product = |item: &Item| catalogue.kind(*item).is_product();
    let unsourced =
        by_base(&|item| !given.contains(item) && (taken.contains(item) || is_product(item)), Flaw::NoSource);
    [unsourced, by_base(&|item| !is_product(item) && !taken.contains(item), Flaw::NoUse)].concat()
}

/// Items that share a row of a table share its fault, so only the first is named.
fn falling_costs(rules: &Ruleset) -> Vec<Flaw> {
    let (mut flaws, mut rows, bag) = (Vec::new(), Vec::new(), starting_bag(rules));
    for recipe in rules.recipes.defaults() {
        let Some(lower) = rules.catalogue.below(recipe.makes()).and_then(|below| rules.recipe(below)) else { continue };
        let direct =
            |recipe: &Recipe| (recipe.cost.inputs.iter().copied().collect::<Bag>(), recipe.cost.unknown.clone());
        let full = |recipe: &Recipe| {
            full_cost(rules, &bag, recipe.makes()).map(|bill| (bill.missing.clone(), bill.unknown().collect()))
        };
        let sides = [Some((direct(recipe), direct(&lower))), full(recipe).zip(full(&lower))];
        for ((own, unknown), (lower, _)) in sides.into_iter().flatten() {
            for (input, below) in lower.iter().filter(|(input, _)| !unknown.contains(input)) {
                // An input that has grades is taken in another one, and not waived.
                let (amount, row) = (own.count(input), (recipe.method, recipe.makes().grade, input));
                if amount < below && (amount > 0 || input.grade.is_none()) && !rows.contains(&row) {
                    rows.push(row);
                    flaws.push(Flaw::CostFalls { makes: recipe.makes(), input, amount, below });
                }
            }
        }
    }
    flaws
}

/// A source is beaten at a drop by one of no higher level that gives more of it both an hour and a day.
fn never_best(rules: &Ruleset, routine: &Routine) -> Vec<Flaw> {
    let mut givers = BTreeMap::<Item, Vec<(usize, f64, f64)>>::new();
    let yields: Vec<_> = (0..rules.sources.len()).map(|source| flows::yields(rules, routine, source)).collect();
    for (source, yields) in yields.iter().enumerate() {
        let (hourly, daily) = (
            flows::tries_an_hour(routine, source).unwrap_or(f64::INFINITY),
            flows::tries_a_day(rules, routine, source),
        );
        yields
            .iter()
            .for_each(|(item, mean)| givers.entry(*item).or_default().push((source, mean * hourly, mean * daily)));
    }
    let flaw = |source: usize| {
        let beaten = |item: &Item| {
            let &(_, hourly, daily) = givers[item].iter().find(|giver| giver.0 == source)?;
            let rivals =
                givers[item].iter().filter(|(rival, ..)| rules.sources[*rival].level <= rules.sources[source].level);
            let &(better, _, best) =
                rivals.filter(|rival| rival.1 >= hourly && rival.2 > daily).max_by(|a, b| a.2.total_cmp(&b.2))?;
            Some((*item, better, daily / best))
        };
        let defeats: Vec<_> = yields[source].keys().map(beaten).collect::<Option<_>>()?;
        let (item, better, share) = defeats.into_iter().max_by(|a, b| a.2.total_cmp(&b.2))?;
        Some(Flaw::NeverBest { source, item, better, share })
    };
    (0..rules.sources.len()).filter_map(flaw).collect()
}

fn is_guess(origin: Origin) -> bool {
    matches!(origin, Origin::Extrapolated | Origin::Unknown)
}

fn doubtful_ways(rules: &Ruleset) -> Vec<Flaw> {
    let sources = rules.sources.iter().enumerate().map(|(position, source)| {
        (
            Way::Source(position),
            source
                .tables
                .iter()
                .flat_map(|table| &table.lines)
                .map(|line| line.origin)
                .find(|origin| is_guess(*origin)),
            &source.cost,
        )
    });
    let exchanges = rules.recipes.exchanges().map(|(position, exchange)| {
        (Way::Exchange(position), Some(exchange.origin).filter(|origin| is_guess(*origin)), &exchange.cost)
    });
    let ways = sources.chain(exchanges).filter(|(_, origin, cost)| origin.is_some() || !cost.unknown.is_empty());
    ways.map(|(way, origin, cost)| Flaw::DoubtfulWay {
        way,
        origin: origin.unwrap_or(Origin::Unknown),
        unknown: cost.unknown.clone(),
    })
    .collect()
}

fn doubtful(rules: &Ruleset) -> Vec<Flaw> {
    let (bag, mut flaws) = (starting_bag(rules), Vec::new());
    for bill in rules.recipes.defaults().filter_map(|recipe| full_cost(rules, &bag, recipe.makes())) {
        let recipes = bill.steps.iter().map(|step| &step.recipe);
        let mut rows = Vec::new();
        for recipe in recipes.filter(|recipe| is_guess(recipe.origin) || !recipe.cost.unknown.is_empty()) {
            let row = (recipe.method, recipe.makes().grade);
            let known = flaws
                .iter_mut()
                .find(|flaw| matches!(flaw, Flaw::Doubtful { method, grade, .. } if (*method, *grade) == row));
            match known {
                _ if rows.contains(&row) => {}
                Some(Flaw::Doubtful { totals, .. }) => *totals += 1,
                _ => flaws.push(Flaw::Doubtful {
                    method: row.0,
                    grade: row.1,
                    origin: recipe.origin,
                    unknown: recipe.cost.unknown.clone(),
                    totals: 1,
                }),
            }
            rows.push(row);
        }
    }
    flaws
}

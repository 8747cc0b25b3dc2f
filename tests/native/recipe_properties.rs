//! Random recipe graphs with batches, by-products, tools and choices, played run by run.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::test_runner::contextualize_config;
use serde_json::{Value, json};

use crate::support::{Counts, ask, counts, seeded};

const ITEMS: usize = 9;
const RAW: usize = 3;

#[derive(Clone, Debug)]
struct Recipe {
    makes: String,
    inputs: Counts,
    outputs: Counts,
}

#[derive(Clone, Debug)]
struct Case {
    recipes: Vec<Recipe>,
    goals: Counts,
    bag: Counts,
    choices: Value,
}

fn id(item: usize) -> String {
    format!("i{item}")
}

fn amounts(below: usize, most: u64, size: std::ops::Range<usize>) -> impl Strategy<Value = Counts> {
    btree_map((0..below).prop_map(id), 1..=most, size)
}

/// Its ingredients and tools are among the first `below` items, and its by-products are any.
fn recipe(made: usize, below: usize) -> impl Strategy<Value = Recipe> {
    let sometimes = |below, most| prop_oneof![2 => Just(Counts::new()), 1 => amounts(below, most, 1..2)];
    (amounts(below, 4, 1..4), 1..5u64, sometimes(ITEMS, 3), sometimes(below, 2)).prop_map(
        move |(mut inputs, count, mut outputs, tools)| {
            for (tool, count) in tools {
                *inputs.entry(tool.clone()).or_default() += count;
                *outputs.entry(tool).or_default() += count;
            }
            outputs.insert(id(made), count + inputs.get(&id(made)).unwrap_or(&0));
            Recipe { makes: id(made), inputs, outputs }
        },
    )
}

/// The defaults form no loop. The other recipes may, and may need their own product.
fn case() -> impl Strategy<Value = Case> {
    let defaults: Vec<_> = (RAW..ITEMS).map(|made| recipe(made, made)).collect();
    let others = vec((RAW..ITEMS).prop_flat_map(|made| recipe(made, ITEMS)), 0..4);
    let choices = vec((0..ITEMS, any::<bool>()), 0..2);
    (defaults, others, amounts(ITEMS, 12, 1..4), amounts(ITEMS, 15, 0..5), choices).prop_map(
        |(defaults, others, goals, bag, choices)| {
            let recipes = [defaults, others].concat();
            let choice = |&(recipe, is_bought): &(usize, bool)| {
                let position = recipe % recipes.len();
                (recipes[position].makes.clone(), (!is_bought).then(|| format!("r{position}")))
            };
            Case { choices: choices.iter().map(choice).collect(), recipes, goals, bag }
        },
    )
}

impl Case {
    fn ask(&self, mut request: Value) -> Value {
        let row = |(position, recipe): (usize, &Recipe)| {
            let mut others = recipe.outputs.clone();
            let count = others.remove(&recipe.makes);
            let row = json!({"makes": recipe.makes, "count": count, "inputs": recipe.inputs, "by_products": others});
            (format!("r{position}"), row)
        };
        let (name, rows) = (json!({"en": "Any"}), self.recipes.iter().enumerate().map(row).collect::<Value>());
        request["ruleset"] = json!({
            "format": 1, "id": "random", "version": "1", "name": name,
            "items": (0..ITEMS).map(|item| json!({"id": id(item), "name": name})).collect::<Value>(),
            "recipes": {"all": {"name": name, "origin": "assumed", "rows": rows}},
        });
        request["use"] = self.choices.clone();
        ask(request)
    }

    /// Nothing where the choice makes a loop.
    fn bill(&self) -> Option<Value> {
        let bill = self.ask(json!({"ask": "bill", "goals": self.goals, "bag": self.bag}));
        let is_loop = bill["error"]["message"].as_str().is_some_and(|message| message.contains("makes a loop"));
        (!is_loop).then_some(bill)
    }

    fn steps(&self, bill: &Value) -> Vec<(&Recipe, u64)> {
        let step = |step: &Value| {
            let chosen = step["recipe"].as_str().map(|id| &self.recipes[id[1..].parse::<usize>().unwrap()]);
            let only = || self.recipes.iter().find(|recipe| step["make"] == recipe.makes).unwrap();
            (chosen.unwrap_or_else(only), step["times"].as_u64().unwrap())
        };
        bill["steps"].as_array().unwrap_or_else(|| panic!("{bill}")).iter().map(step).collect()
    }

    /// The bag at the end, if every run can be made and the goals are then in it.
    fn play(&self, start: &Counts, steps: &[(&Recipe, u64)]) -> Option<Counts> {
        let mut bag = start.clone();
        for recipe in steps.iter().flat_map(|(recipe, times)| (0..*times).map(move |_| recipe)) {
            for (item, count) in &recipe.inputs {
                let held = bag.entry(item.clone()).or_default();
                *held = held.checked_sub(*count)?;
            }
            bag = plus(&bag, &recipe.outputs);
        }
        self.goals.iter().all(|(item, count)| bag.get(item) >= Some(count)).then_some(bag)
    }
}

fn plus(first: &Counts, second: &Counts) -> Counts {
    let mut sum = first.clone();
    second.iter().for_each(|(item, count)| *sum.entry(item.clone()).or_default() += count);
    sum
}

proptest! {
    #![proptest_config(contextualize_config(seeded(400)))]

    #[test]
    fn the_steps_replay_and_nothing_missing_can_be_spared(case in case()) {
        let Some(bill) = case.bill() else { return Ok(()) };
        let (steps, missing) = (case.steps(&bill), counts(&bill["missing"]));
        let start = plus(&case.bag, &missing);
        let end = case.play(&start, &steps);
        prop_assert!(end.is_some(), "{bill}");
        for (item, left) in counts(&bill["left"]) {
            prop_assert!(end.as_ref().unwrap()[&item] >= left + case.goals.get(&item).unwrap_or(&0), "{item} in {bill}");
        }
        for item in missing.keys() {
            let mut less = start.clone();
            *less.get_mut(item).unwrap() -= 1;
            prop_assert!(case.play(&less, &steps).is_none(), "{item} in {bill}");
        }
    }

    #[test]
    fn no_run_can_be_dropped(case in case()) {
        let Some(bill) = case.bill() else { return Ok(()) };
        let (steps, start) = (case.steps(&bill), plus(&case.bag, &counts(&bill["missing"])));
        for (position, (recipe, _)) in steps.iter().enumerate() {
            let mut fewer = steps.clone();
            fewer[position].1 -= 1;
            // Without this run, an earlier one would be there for its by-product alone.
            let leans_on_earlier = steps[..position].iter().any(|(earlier, _)| earlier.outputs.contains_key(&recipe.makes));
            prop_assert!(leans_on_earlier || case.play(&start, &fewer).is_none(), "step {position} of {bill}");
        }
    }

    #[test]
    fn where_the_bill_misses_nothing_farming_takes_no_days(mut case in case()) {
        let Some(bill) = case.bill() else { return Ok(()) };
        case.bag = plus(&case.bag, &counts(&bill["missing"]));
        prop_assert_eq!(&case.bill().unwrap()["missing"], &json!({}));
        let farm = case.ask(json!({"ask": "farm", "goals": case.goals, "bag": case.bag}));
        prop_assert!(farm["days"] == 0.0 && farm["days_p90"] == 0.0, "{farm}");
    }

    #[test]
    fn earning_the_bill_each_day_takes_a_day_at_most(case in case()) {
        let Some(bill) = case.bill() else { return Ok(()) };
        let farm = case.ask(json!({"ask": "farm", "goals": case.goals, "bag": case.bag, "income": bill["missing"]}));
        prop_assert!(farm["days"].as_f64().is_some_and(|days| days <= 1.000_001), "{farm} for {bill}");
        prop_assert!(farm["days_p50"].as_f64().is_some_and(|days| days <= 1.001), "{farm} for {bill}");
    }

    #[test]
    fn a_plans_steps_and_its_now_replay(mut case in case()) {
        let Some(bill) = case.bill() else { return Ok(()) };
        let goals: Value = case.goals.iter().map(|(item, count)| json!({"item": item, "count": count})).collect();
        let income: Value = (0..RAW).map(id).chain(counts(&bill["missing"]).into_keys()).map(|item| (item, 2)).collect();
        let plan = case.ask(json!({"ask": "plan", "goals": goals, "bag": case.bag, "income": income, "simulate": false}));
        prop_assume!(plan["error"]["code"] != "unreachable");
        prop_assert!(case.play(&plus(&case.bag, &counts(&plan["missing"])), &case.steps(&plan)).is_some(), "{plan}");
        case.goals.clear();
        prop_assert!(case.play(&case.bag, &case.steps(&json!({"steps": plan["now"]}))).is_some(), "{plan}");
    }

    #[test]
    fn what_is_craftable_is_paid_for_and_one_more_is_not(mut case in case()) {
        prop_assume!(case.bill().is_some());
        let craftable = counts(&case.ask(json!({"ask": "craftable", "bag": case.bag}))["craftable"]);
        for item in (RAW..ITEMS).map(id) {
            let most = craftable.get(&item).unwrap_or(&0) + case.bag.get(&item).unwrap_or(&0);
            // A recipe that needs only a tool can run without end, which no goal can ask for.
            if most > 999_999 {
                continue;
            }
            let is_paid = [most, most + 1].map(|count| {
                case.goals = Counts::from([(item.clone(), count)]);
                case.bill().unwrap()["missing"] == json!({})
            });
            prop_assert_eq!(is_paid, [true, false], "{}", item);
        }
    }
}

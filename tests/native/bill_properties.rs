use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::game::{self, COLOURS, MATERIALS, any_bag, any_goals, play, split, together};
use crate::support::{Counts, ask, counts, seeded};

#[derive(Clone, Debug)]
struct Case {
    goals: Counts,
    bag: Counts,
    from: &'static str,
    trade_in: bool,
}

impl Case {
    fn bill(&self) -> Value {
        ask(json!({"ask": "bill", "goals": self.goals, "bag": self.bag, "from": self.from, "trade_in": self.trade_in}))
    }

    fn is_reached(&self, start: Counts, steps: &Value) -> bool {
        play(start, steps).is_some_and(|end| self.goals.iter().all(|(id, count)| end.get(id) >= Some(count)))
    }
}

fn any_case() -> impl Strategy<Value = Case> {
    (any_goals(), any_bag(), select(&COLOURS[..]), any::<bool>()).prop_map(|(goals, bag, from, trade_in)| Case {
        goals,
        bag,
        from,
        trade_in,
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_steps_reach_the_goals_from_the_bag_plus_what_is_missing(case in any_case()) {
        let bill = case.bill();
        prop_assert!(case.is_reached(together(&case.bag, &counts(&bill["missing"])), &bill["steps"]), "{bill}");
    }

    #[test]
    fn one_less_of_any_missing_item_fails(case in any_case()) {
        let bill = case.bill();
        let missing = counts(&bill["missing"]);
        for id in missing.keys() {
            let mut start = together(&case.bag, &missing);
            *start.get_mut(id).unwrap() -= 1;
            prop_assert!(!case.is_reached(start, &bill["steps"]), "{id} in {bill}");
        }
    }

    #[test]
    fn one_run_less_of_any_step_fails(case in any_case()) {
        let bill = case.bill();
        let start = together(&case.bag, &counts(&bill["missing"]));
        for (position, step) in bill["steps"].as_array().unwrap().iter().enumerate() {
            let mut steps = bill["steps"].clone();
            steps[position]["times"] = json!(step["times"].as_u64().unwrap() - 1);
            prop_assert!(!case.is_reached(start.clone(), &steps), "{step} in {bill}");
        }
    }

    #[test]
    fn from_the_lowest_colour_a_fuller_bag_never_raises_a_total(case in any_case(), more in any_bag()) {
        let case = Case { from: "grey", ..case };
        let before = counts(&case.bill()["missing"]);
        let after = counts(&Case { bag: together(&case.bag, &more), ..case }.bill()["missing"]);
        for (id, count) in &after {
            prop_assert!(before.get(id) >= Some(count), "{id} rose to {count}");
        }
    }

    #[test]
    fn each_step_shows_its_recipe_and_the_level_is_the_highest_of_them(case in any_case()) {
        let bill = case.bill();
        let mut level = 1;
        for step in bill["steps"].as_array().unwrap() {
            let times = step["times"].as_u64().unwrap();
            let cost: Counts = game::inputs(step).into_iter().map(|(id, each)| (id, each * times)).collect();
            prop_assert!(case.trade_in || cost.keys().all(|id| split(id).refinement == 0));
            prop_assert_eq!(counts(&step["cost"]), cost);
            level = level.max(game::level(step["make"].as_str().unwrap()));
        }
        prop_assert_eq!(&bill["min_level"], level);
    }

    #[test]
    fn used_is_how_much_less_the_bag_ends_with(case in any_case()) {
        let bill = case.bill();
        let end = play(together(&case.bag, &counts(&bill["missing"])), &bill["steps"]).unwrap();
        let lost = case.bag.iter().map(|(id, held)| (id.clone(), held.saturating_sub(*end.get(id).unwrap_or(&0))));
        prop_assert_eq!(counts(&bill["used"]), lost.filter(|(_, count)| *count > 0).collect::<Counts>());
    }

    #[test]
    fn nothing_is_missing_above_the_start_or_that_leftover_stock_could_make(case in any_case()) {
        let bill = case.bill();
        let missing = counts(&bill["missing"]);
        let end = play(together(&case.bag, &missing), &bill["steps"]).unwrap();
        let spare = |id: String| end.get(&id).unwrap_or(&0) - case.goals.get(&id).unwrap_or(&0);
        for id in missing.keys().map(|id| split(id)).filter(|id| MATERIALS.contains(&id.base.as_str())) {
            prop_assert!(COLOURS[id.colour..].contains(&case.from));
            let raised = COLOURS[..id.colour].iter().fold(0, |below, colour| (below + spare(format!("{}.{colour}", id.base))) / 10);
            prop_assert_eq!(raised, 0, "{}", bill);
        }
    }
}

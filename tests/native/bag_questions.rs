use proptest::prelude::*;
use serde_json::json;

use crate::game::{COLOURS, MATERIALS, any_bag, play, together};
use crate::support::{Counts, ask, counts, error, seeded};

#[test]
fn raising_runs_whole_batches_and_reports_the_currencies_that_fall_short() {
    let bag = json!({"platinum.grey": 129, "platinum.green": 9, "horn.grey": 50, "copper": 70_000, "powder": 4});
    let answer = ask(json!({"ask": "convert", "bag": bag}));
    let result = json!({"platinum.grey": 9, "platinum.green": 1, "platinum.blue": 2, "horn.grey": 50, "copper": 6000});
    assert_eq!(answer["result"], result);
    assert_eq!(answer["missing"], json!({"darksteel": 22_000, "powder": 70}));

    assert_eq!(ask(json!({"ask": "convert", "bag": bag, "to": "green"}))["result"]["platinum.green"], 21);
    assert_eq!(ask(json!({"ask": "convert", "bag": bag, "to": "grey"}))["result"], bag);
}

#[test]
fn raising_the_largest_bag_is_refused_and_not_rounded() {
    let bag: Counts = MATERIALS.iter().map(|material| (format!("{material}.blue"), 1_000_000_000_000)).collect();
    assert!(error(&ask(json!({"ask": "convert", "bag": bag}))).starts_with("too-large: copper"));
}

#[test]
fn craftable_counts_more_of_each_item_through_synthesis_and_respects_the_level() {
    let bag = json!({
        "horn.green": 5, "platinum.green": 170, "platinum.grey": 109, "illuminating-shard.green": 60, "anima-stone.green": 60,
        "belt.green": 7, "copper": 24_000, "darksteel": 13_000, "powder": 20,
    });
    let at = |level: u32| ask(json!({"ask": "craftable", "bag": bag, "level": level}))["craftable"].clone();
    assert_eq!(at(19), json!({"platinum.green": 10}));
    assert_eq!(
        at(20),
        json!({"platinum.green": 10, "earring.green": 2, "amulet.green": 2, "bracelet.green": 2, "belt.green": 2})
    );
    assert_eq!(ask(json!({"ask": "craftable", "bag": bag}))["craftable"], at(20));
    assert_eq!(error(&ask(json!({"ask": "craftable", "level": -1}))), "bad-request: level: can't be negative");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn raising_replays_to_its_result_and_leaves_no_whole_batch(bag in any_bag(), to in 0..4_usize) {
        let answer = ask(json!({"ask": "convert", "bag": bag, "to": COLOURS[to]}));
        let result = counts(&answer["result"]);
        prop_assert_eq!(play(together(&bag, &counts(&answer["missing"])), &answer["steps"]), Some(result.clone()));
        prop_assert!(counts(&answer["missing"]).keys().all(|id| !result.contains_key(id)));
        for (material, colour) in MATERIALS.iter().flat_map(|material| COLOURS[..to].iter().map(move |colour| (material, colour))) {
            let left = result.get(&format!("{material}.{colour}"));
            prop_assert!(left < Some(&10));
        }
    }

    #[test]
    fn a_craftable_count_can_be_played_from_the_bag_and_one_more_cannot(bag in any_bag(), wealth in 0..30_000_000_u64) {
        let bag = together(&bag, &counts(&json!({"copper": wealth, "darksteel": wealth / 3, "powder": wealth / 900})));
        for (id, count) in counts(&ask(json!({"ask": "craftable", "bag": bag}))["craftable"]) {
            let goal = bag.get(&id).unwrap_or(&0) + count;
            let steps = |goal: u64| ask(json!({"ask": "bill", "goals": {&id: goal}, "bag": bag}))["steps"].clone();
            if goal < 1_000_000 {
                prop_assert_eq!(play(bag.clone(), &steps(goal)).map(|end| end[&id]), Some(goal));
                prop_assert_eq!(play(bag.clone(), &steps(goal + 1)), None);
            }
        }
    }
}

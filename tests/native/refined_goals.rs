use serde_json::{Value, json};

use crate::odds::odds;
use crate::support::{ask, edited, error, tempest, times};

fn bill(goals: Value, bag: Value, luck: &str) -> Value {
    ask(json!({"ask": "bill", "goals": goals, "bag": bag, "from": "blue", "luck": luck}))
}

#[test]
fn up_to_plus_three_is_certain() {
    let answer = bill(json!({"belt.blue.t2.r3": 2}), json!({"belt.blue.t2": 2}), "p99");
    assert_eq!(answer["missing"], json!({"copper": 4800, "darksteel": 7200}));
    assert_eq!((&answer["certain"], answer["steps"][0].get("attempts")), (&json!(true), None));
}

#[test]
fn plus_five_burns_nothing_but_its_attempts_depend_on_luck() {
    // Five attempts do it 40% of the time, six 68%, seven 83.6% and eight 91.7%.
    for (luck, attempts) in [("p50", 6), ("p90", 8), ("mean", 7)] {
        let answer = bill(json!({"belt.blue.r5": 1}), json!({"belt.blue": 1}), luck);
        assert_eq!(answer["missing"], json!({"copper": 800 * attempts, "darksteel": 1200 * attempts}), "{luck}");
        assert_eq!(answer["certain"], false);
    }
}

#[test]
fn the_pieces_burnt_are_billed_with_everything_under_them() {
    for (luck, pieces) in [("mean", 17), ("p50", 12), ("p90", 38), ("p99", 75)] {
        let answer = bill(json!({"katana.blue.r7": 1}), json!({}), luck);
        assert_eq!(times(&answer), json!({"katana.blue": pieces, "katana.blue.r7": 1}));
        let attempts = answer["steps"][1]["attempts"].as_u64().unwrap();
        let missing = &answer["missing"];
        assert_eq!(
            [&missing["scale.blue"], &missing["steel.blue"], &missing["copper"]],
            [pieces, 300 * pieces, 10_000 * pieces + 800 * attempts]
        );
    }
    assert_eq!(bill(json!({"katana.blue.t4.r8": 1}), json!({}), "mean")["missing"]["scale.blue"], 112 * 8);
}

#[test]
fn fresh_pieces_in_the_bag_count_and_partly_refined_ones_are_left_alone() {
    let answer =
        bill(json!({"katana.blue.r7": 2}), json!({"katana.blue": 5, "katana.blue.r5": 9, "katana.blue.r7": 1}), "p50");
    assert_eq!((&answer["missing"]["scale.blue"], &answer["used"]), (&json!(7), &json!({"katana.blue": 5})));
    assert_eq!(bill(json!({"katana.blue.r7": 1}), json!({"katana.blue.r7": 1}), "p50")["certain"], true);
}

#[test]
fn only_goals_made_of_the_same_things_share_one_percentile() {
    let unlike = bill(json!({"katana.blue.r7": 1, "belt.blue.r7": 4}), json!({}), "p99");
    assert_eq!(unlike["missing"]["scale.blue"], 75);

    let answer = bill(json!({"earring.blue.r7": 1, "amulet.blue.r7": 1, "belt.blue.r7": 2}), json!({}), "p90");
    assert_eq!(
        answer["missing"]["horn.blue"],
        odds(json!({"want": ["belt.blue.r7"], "via": "refine", "count": 4}))["p90"]
    );
    assert_eq!(answer["missing"], bill(json!({"belt.blue.r7": 4}), json!({}), "p90")["missing"]);
}

#[test]
fn a_goal_out_of_reach_or_past_the_limit_is_refused() {
    assert_eq!(bill(json!({"belt.grey.r12": 1}), json!({}), "mean")["missing"]["horn.grey"], 4_629_630);
    assert!(error(&bill(json!({"belt.orange.r12": 1_000_000}), json!({}), "p99")).starts_with("too-large"));
    let ruleset = edited(tempest(), "/refining/levels/r6/percent", json!(0));
    assert!(
        error(&ask(json!({"ask": "bill", "ruleset": ruleset, "goals": {"belt.grey.r6": 1}})))
            .starts_with("unreachable: belt.grey.r6")
    );
}

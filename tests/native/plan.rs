use serde_json::{Value, json};

use crate::editions::november;
use crate::farm::{farm, stones_and};
use crate::odds::assert_near;
use crate::support::{ask, edited, error};

pub fn plan(request: Value) -> Value {
    ask(edited(request, "/ask", json!("plan")))
}

pub fn days(answer: &Value) -> Vec<f64> {
    let goals = answer["goals"].as_array().unwrap_or_else(|| panic!("no goals: {answer}"));
    goals.iter().map(|goal| goal["days"].as_f64().unwrap()).collect()
}

fn one_each(ids: &[&str]) -> Value {
    ids.iter().map(|id| json!({"item": id, "count": 1})).collect()
}

/// "item × times" for each step.
fn made(steps: &Value) -> Vec<String> {
    steps
        .as_array()
        .unwrap()
        .iter()
        .map(|step| format!("{} × {}", step["make"].as_str().unwrap(), step["times"]))
        .collect()
}

fn blue_dungeon() -> Value {
    stones_and(json!({"dungeon.blue": {"seconds": 900, "per_day": 2}}))
}

#[test]
fn what_is_missing_is_in_the_colours_that_drop() {
    let answer = plan(json!({"goals": one_each(&["katana.purple"]), "simulate": false}));
    let missing = json!({
        "copper": 100_050_000, "darksteel": 12_560_000, "powder": 150_000, "steel.blue": 3000,
        "blackheart-stone.blue": 1000, "moonshadow-stone.blue": 1000, "scale.purple": 1,
    });
    assert_eq!([&answer["missing"], &answer["now"], &answer["min_level"]], [&missing, &json!([]), &json!(40)]);
}

#[test]
fn now_does_not_burn_currency_on_what_will_drop() {
    let bag = json!({"steel.grey": 5000, "copper": 1_000_000, "darksteel": 500_000, "powder": 1000});
    let answer = plan(json!({"goals": one_each(&["katana.purple"]), "bag": bag, "simulate": false}));
    assert_eq!([&answer["now"], &answer["missing"]["steel.blue"]], [&json!([]), &json!(3000)]);
}

#[test]
fn an_earlier_goal_never_waits_for_a_later_and_an_unused_cap_lapses() {
    let goals = json!([{"item": "belt.blue"}, {"item": "katana.blue"}, {"item": "amulet.blue", "count": 2}]);
    let answer = plan(json!({"goals": goals, "bag": {"horn.blue": 1}, "sources": blue_dungeon()}));
    for (goal, expected) in [0.467_916_7, 33.801_25, 67.134_58].into_iter().enumerate() {
        assert_near(&answer["goals"][goal]["days"], expected, 1e-6);
    }
    let medians: Vec<f64> = (0..3).map(|goal| answer["goals"][goal]["days_p50"].as_f64().unwrap()).collect();
    assert!(medians.is_sorted() && (23.0..24.0).contains(&medians[1]), "{medians:?}");
}

#[test]
fn a_shared_key_goes_to_the_first_goal_that_takes_it() {
    let bag = json!({
        "horn.grey": 1, "platinum.grey": 60, "illuminating-shard.grey": 20, "anima-stone.grey": 20, "copper": 600,
        "darksteel": 400,
    });
    let answer = plan(json!({"goals": one_each(&["belt.grey", "amulet.grey"]), "bag": bag}));
    assert_eq!(
        (made(&answer["now"]), &answer["missing"]),
        (vec!["belt.grey × 1".to_owned()], &json!({"horn.grey": 1}))
    );
    assert_eq!(days(&answer)[0], 0.0);
}

#[test]
fn a_later_goal_is_made_now_only_from_what_the_first_can_spare() {
    let bag = json!({
        "horn.grey": 1, "platinum.grey": 30, "illuminating-shard.grey": 10, "anima-stone.grey": 10, "copper": 300,
        "darksteel": 200,
    });
    let after = |first: &str| plan(json!({"goals": one_each(&[first, "belt.grey"]), "bag": bag}));
    let (spared, wanted) = (after("katana.blue"), after("katana.purple"));
    assert_eq!((made(&spared["now"]), days(&spared)[1]), (vec!["belt.grey × 1".to_owned()], 0.0));
    assert_eq!(spared["goals"][1]["days_p90"], 0.0);
    // An Epic waits for powder, which comes with more copper than it needs.
    assert_eq!(days(&wanted)[1], 0.0);
    let taken = plan(json!({"goals": [{"item": "copper", "count": 5000}, {"item": "belt.grey"}], "bag": bag}));
    assert!(taken["now"] == json!([]) && days(&taken)[1] > days(&taken)[0], "{taken}");
}

#[test]
fn today_starts_with_the_capped_source_and_fills_the_hours() {
    let answer = plan(
        json!({"goals": one_each(&["katana.purple"]), "simulate": false, "sources": stones_and(json!({"dungeon.purple": {"seconds": 900, "per_day": 2}}))}),
    );
    let stones = ((7200.0 - 1800.0) / 3.4) as u64;
    assert_eq!(
        answer["today"],
        json!([{"source": "dungeon.purple", "tries": 2}, {"source": "stone.purple", "tries": stones}])
    );
}

#[test]
fn a_coin_more_does_not_shuffle_sources_that_are_as_urgent_as_each_other() {
    let order = |copper: u64| {
        let (goals, bag) = (one_each(&["katana.orange.r6"]), json!({"copper": copper}));
        let answer = plan(json!({"ruleset": "tempest-2026-11", "goals": goals, "bag": bag, "simulate": false}));
        Vec::from_iter(answer["today"].as_array().unwrap().iter().map(|entry| entry["source"].clone()))
    };
    let first = order(0);
    assert!(first.len() > 3, "{first:?}");
    (1..6).for_each(|copper| assert_eq!(order(copper), first));
}

#[test]
fn a_low_level_is_taken_to_be_reached_but_limits_now_and_today() {
    let bag = json!({
        "steel.blue": 300, "blackheart-stone.blue": 100, "moonshadow-stone.blue": 100, "scale.blue": 1, "copper": 10_000,
        "darksteel": 8000,
    });
    let at = |level: u32, bag: &Value| plan(json!({"goals": one_each(&["katana.blue"]), "bag": bag, "level": level}));
    assert_eq!([made(&at(29, &bag)["now"]).len(), made(&at(30, &bag)["now"]).len()], [0, 1]);
    let (low, enough) = (at(29, &json!({})), at(30, &json!({})));
    assert_eq!((days(&low), &low["min_level"]), (days(&enough), &json!(30)));
    assert_eq!([&low["today"][0]["source"], &enough["today"][0]["source"]], ["stone.purple", "dungeon.blue"]);
}

#[test]
fn a_slow_route_that_a_low_level_allows_does_not_delay_the_goal() {
    let with = |gamble: bool| days(&plan(json!({"goals": one_each(&["scale.purple"]), "level": 25, "gamble": gamble})));
    assert_eq!(with(true), with(false));
}

#[test]
fn the_days_income_pays_for_todays_tries() {
    let goals = json!([{"item": "gold", "count": 188 * 320}]);
    let answer = plan(json!({"ruleset": "dragon-fusion", "goals": goals, "sources": {"stage.w1": {"seconds": 180}}}));
    assert_eq!(answer["today"], json!([{"source": "stage.w1", "tries": 32}]));
}

#[test]
fn refining_that_the_bag_pays_for_on_average_is_for_now_but_is_not_counted_on() {
    let bag = json!({"katana.blue": 4, "copper": 1_000_000, "darksteel": 1_000_000});
    let answer = plan(json!({"goals": one_each(&["katana.blue.r6"]), "bag": bag}));
    assert_eq!(made(&answer["now"]), ["katana.blue.r6 × 1"]);
    assert!(
        answer["now"][0]["attempts"].is_u64() && answer["goals"][0]["days_p90"].as_f64().unwrap() > 0.0,
        "{answer}"
    );
}

#[test]
fn steps_follow_the_order_of_the_goals() {
    for goals in [["katana.grey", "belt.grey"], ["belt.grey", "katana.grey"]] {
        let answer = plan(json!({"goals": one_each(&goals), "simulate": false}));
        assert_eq!(made(&answer["steps"]), goals.map(|goal| format!("{goal} × 1")));
    }
}

#[test]
fn a_stock_that_falls_short_on_average_has_a_chance_and_is_still_spent() {
    let sources = stones_and(json!({"key-chest": {"seconds": 0}}));
    let answer =
        plan(json!({"goals": one_each(&["copper", "katana.purple"]), "bag": {"tp": 4800}, "sources": sources}));
    assert!(answer["goals"][0]["days"].is_f64() && answer["goals"][1]["days"].is_null(), "{answer}");
    assert_near(&answer["chance"], 1.0 - 0.9875_f64.powi(40), 0.005);
    assert_eq!(
        [&answer["today"][0], &answer["missing"]["scale.purple"]],
        [&json!({"source": "key-chest", "tries": 40}), &json!(1)]
    );
}

#[test]
fn a_door_key_is_among_the_steps_and_its_wood_among_what_is_missing() {
    let answer = plan(november(json!({"goals": one_each(&["katana.blue"]), "simulate": false})));
    assert!(made(&answer["steps"]).contains(&"sunken-caravan-key × 63".to_owned()), "{answer}");
    assert_eq!(answer["missing"]["wood.blue"], 63 * 298);
}

#[test]
fn an_owned_piece_is_refined_onward_or_meets_the_goal() {
    let with = |goal: &str, piece: &str| plan(json!({"goals": one_each(&[goal]), "bag": {piece: 1}}));
    assert_eq!(with("katana.blue.r3", "katana.blue.r2")["missing"], json!({"copper": 800, "darksteel": 1200}));
    assert_eq!(days(&with("katana.blue.r7", "katana.blue.r8")), [0.0]);
    let risk = json!([{"item": "katana.blue.r5", "count": 1, "next_attempt": 0.7, "before_goal": 0.94}]);
    assert_eq!(with("katana.blue.r7", "katana.blue.r5")["at_risk"], risk);
    let asked = json!({"goals": {"katana.blue.r7": 1}, "bag": {"katana.blue.r8": 1}, "simulate": false});
    assert_eq!(farm(edited(asked.clone(), "/reuse", json!(true)))["days"], 0.0);
    assert!(farm(asked)["days"].as_f64().unwrap() > 300.0);
}

#[test]
fn more_stock_never_shows_a_later_date() {
    let cases = [
        ("tempest", "katana.blue", json!({"scale.blue": 1}), "steel.blue", 7),
        ("tempest", "katana.blue.r6", json!({}), "copper", 3000),
        ("tempest", "belt.purple", json!({}), "powder", 150),
        ("tempest-2026-11", "katana.blue", json!({}), "wood.blue", 600),
        ("tempest-2026-11", "scabbard.purple", json!({}), "darksteel", 20_000),
    ];
    for (ruleset, goal, bag, item, step) in cases {
        let dates = |steps: u64| {
            let bag = edited(bag.clone(), &format!("/{item}"), json!(steps * step));
            let answer = plan(json!({"ruleset": ruleset, "goals": one_each(&[goal]), "bag": bag}));
            ["days", "days_p50", "days_p90"].map(|figure| answer["goals"][0][figure].as_f64().unwrap())
        };
        let all: Vec<[f64; 3]> = (0..12).map(dates).collect();
        assert!(all.windows(2).all(|pair| (0..3).all(|figure| pair[1][figure] <= pair[0][figure])), "{goal}: {all:?}");
    }
}

#[test]
fn players_who_gamble_for_years_are_not_lost_to_their_solvers_rounding() {
    let goals = one_each(&["amulet.orange", "light-armour.grey.r3", "bracelet.green.r3"]);
    let bag = json!({"copper": 42_217_266, "horn.green": 23});
    let answer = plan(json!({"ruleset": "tempest-2026-11", "goals": goals, "bag": bag, "gamble": true}));
    assert_eq!(answer["chance"], 1.0, "{answer}");
    let medians: Vec<f64> = (0..3).map(|goal| answer["goals"][goal]["days_p50"].as_f64().unwrap()).collect();
    assert!(medians.is_sorted() && medians[2] < 1.1 * medians[0], "{medians:?}");
}

#[test]
fn no_goals_make_an_empty_plan_and_a_bad_request_names_its_field() {
    let empty = plan(json!({"goals": []}));
    assert_eq!([&empty["goals"], &empty["today"], &empty["missing"]], [&json!([]), &json!([]), &json!({})]);
    let faults = [
        json!({"goals": {"copper": 1}}),
        json!({"goals": ["copper"]}),
        json!({"goals": [{"item": "copper"}, {"item": "katna.blue"}]}),
        json!({"goals": [{"item": "copper", "count": 1.5}]}),
        json!({"goals": [{"item": "copper", "count": 1_000_001}]}),
        json!({"goals": [{"item": "copper", "cont": 1}]}),
        json!({"goals": one_each(&["copper"; 51])}),
        json!({"goals": [], "reuse": false}),
        json!({"goals": one_each(&["copper", "katana.blue"]), "sources": stones_and(json!({}))}),
    ];
    insta::assert_snapshot!(faults.map(|request| error(&plan(request))).join("\n"));
}

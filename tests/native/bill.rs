use serde_json::{Value, json};

use crate::game::{self, COLOURS, LEVELS, PIECES};
use crate::support::{ask, ask_text, counts, error, times};

fn bill(mut request: Value) -> Value {
    request["ask"] = json!("bill");
    ask(request)
}

#[test]
fn an_epic_katana_from_grey() {
    let answer = bill(json!({"goals": {"katana.purple": 1}}));
    let missing = json!({
        "steel.grey": 300_000, "blackheart-stone.grey": 100_000, "moonshadow-stone.grey": 100_000,
        "scale.purple": 1, "copper": 300_050_000, "darksteel": 87_560_000, "powder": 375_000,
    });
    assert_eq!(answer["missing"], missing);
    assert_eq!([&answer["min_level"], &answer["wait_hours"]], [&json!(40), &json!(0.0)]);
    assert_eq!([&answer["complete"], &answer["certain"]], [true, true]);
}

#[test]
fn all_75_recipes_take_what_the_game_asks() {
    for (piece, _) in PIECES {
        for (colour, level) in COLOURS.iter().zip(LEVELS) {
            let id = format!("{piece}.{colour}");
            let answer = bill(json!({"goals": {&id: 1}, "from": "purple"}));
            assert_eq!(counts(&answer["missing"]), game::recipe(&id), "{id}");
            assert_eq!(answer["min_level"], level, "{id}");
        }
    }
}

#[test]
fn stock_is_credited_to_one_goal_only() {
    let answer = bill(json!({"goals": {"katana.grey": 1, "heavy-armour.grey": 1}, "bag": {"steel.grey": 40}}));
    assert_eq!(answer["missing"]["steel.grey"], 20);
    assert_eq!(answer["used"], json!({"steel.grey": 40}));
}

#[test]
fn owned_intermediates_spare_their_syntheses() {
    let answer = bill(json!({"goals": {"steel.purple": 2}, "bag": {"steel.blue": 17, "steel.green": 4}}));
    assert_eq!(times(&answer), json!({"steel.purple": 2, "steel.blue": 3, "steel.green": 26}));
    assert_eq!(answer["missing"], json!({"steel.grey": 260, "copper": 512_000, "darksteel": 91_000, "powder": 727}));
}

#[test]
fn a_goal_given_twice_counts_twice() {
    let answer = ask_text(r#"{"ask": "bill", "goals": {"belt.grey": 1, "belt.grey": 2}}"#);
    assert_eq!(answer["missing"]["horn.grey"], 3);
}

#[test]
fn a_goal_already_held_takes_nothing_and_stays_in_the_bag() {
    let answer = bill(json!({"goals": {"belt.blue": 1}, "bag": {"belt.blue": 1}}));
    assert_eq!([&answer["missing"], &answer["used"], &times(&answer)], [&json!({}); 3]);
    assert_eq!(answer["min_level"], 1);
}

#[test]
fn low_stock_serves_the_lowest_need_first() {
    let answer =
        bill(json!({"goals": {"steel.green": 9, "steel.blue": 2}, "bag": {"steel.grey": 199}, "from": "blue"}));
    assert_eq!(times(&answer), json!({"steel.green": 19, "steel.blue": 1}));
    assert_eq!(answer["missing"]["steel.blue"], 1);
    assert_eq!(answer["used"], json!({"steel.grey": 190}));
}

#[test]
fn a_tier_upgrade_needs_no_level_and_spends_no_refined_piece() {
    let answer = bill(json!({"goals": {"belt.blue.t2": 1}, "bag": {"belt.blue": 2, "belt.blue.r1": 5}}));
    assert_eq!(answer["missing"], json!({"copper": 8000}));
    assert_eq!(answer["used"], json!({"belt.blue": 2}));
    assert_eq!(answer["min_level"], 1);
}

#[test]
fn a_trade_in_spends_the_key_first_and_then_the_least_refined() {
    let bag = json!({"scale.purple": 1, "katana.blue.t4.r10": 1, "magic-ring.blue.t4.r8": 1, "belt.blue.t4.r8": 1});
    let answer = bill(json!({"goals": {"katana.purple": 2}, "bag": bag, "trade_in": true}));
    assert_eq!(answer["used"], json!({"scale.purple": 1, "magic-ring.blue.t4.r8": 1}));

    let answer = bill(json!({"goals": {"katana.purple": 4}, "bag": bag, "trade_in": true}));
    assert_eq!(answer["missing"]["scale.purple"], 1);
    assert_eq!(bill(json!({"goals": {"katana.purple": 4}, "bag": bag}))["missing"]["scale.purple"], 3);
}

#[test]
fn a_piece_kept_as_a_goal_is_not_traded_in() {
    let goals = json!({"katana.purple": 1, "katana.blue.t4.r8": 1});
    let answer = bill(json!({"goals": goals, "bag": {"katana.blue.t4.r8": 1}, "trade_in": true}));
    assert_eq!(answer["missing"]["scale.purple"], 1);
}

#[test]
fn a_green_craft_takes_no_trade_in() {
    let answer = bill(json!({"goals": {"katana.green": 1}, "bag": {"katana.grey.t4.r8": 1}, "trade_in": true}));
    assert_eq!(answer["missing"]["scale.green"], 1);
}

#[test]
fn totals_stay_exact_up_to_the_limit_and_are_refused_past_it() {
    assert_eq!(bill(json!({"goals": {"katana.orange": 8}}))["missing"]["copper"], 4_800_960_000_u64);
    let answer = bill(json!({"goals": {"katana.orange.t4": 1_000_000}}));
    assert_eq!(answer["missing"]["copper"], 4_804_544_000_000_000_u64);

    let answer = bill(json!({"goals": {"katana.orange.t4": 1_000_000, "belt.orange.t4": 1_000_000}}));
    assert!(error(&answer).starts_with("too-large: copper: "), "{answer}");
}

use serde_json::{Value, json};

use crate::game::KEYS;
use crate::support::{ask, edited, error, tempest};

pub fn odds(mut request: Value) -> Value {
    request["ask"] = json!("odds");
    ask(request)
}

pub fn any_key(colour: &str) -> Value {
    KEYS.iter().map(|key| format!("{key}.{colour}")).collect()
}

fn percentiles(answer: &Value) -> [u64; 3] {
    ["p50", "p90", "p99"].map(|name| answer[name].as_u64().unwrap_or_else(|| panic!("no {name}: {answer}")))
}

#[track_caller]
pub fn assert_near(got: &Value, expected: f64, tolerance: f64) {
    let is_near = got.as_f64().is_some_and(|got| (got - expected).abs() <= tolerance * expected);
    assert!(is_near, "{got} is not within {tolerance} of {expected}");
}

#[test]
fn one_key_follows_the_geometric_distribution_on_every_route() {
    let routes = [
        ("dungeon.green", "green", 0.1),
        ("dungeon.orange", "orange", 0.01),
        ("world-boss.grey", "grey", 0.12),
        ("world-boss.orange", "orange", 0.003),
        ("key-chest", "green", 0.28),
        ("gamble.purple", "orange", 0.1),
    ];
    for (via, colour, any) in routes {
        for (want, chance) in [(any_key(colour), any), (json!([format!("claw.{colour}")]), any / 4.0)] {
            let answer = odds(json!({"want": want, "via": via, "tries": 20}));
            let expected = [0.5, 0.1, 0.01_f64].map(|miss| (miss.ln() / (1.0_f64 - chance).ln()).ceil() as u64);
            assert_eq!((percentiles(&answer), &answer["exact"]), (expected, &json!(true)), "{via}");
            assert_near(&answer["mean"], 1.0 / chance, 1e-12);
            assert_near(&answer["chance"], 1.0 - (1.0 - chance).powi(20), 1e-12);
        }
    }
}

#[test]
fn thousands_of_the_rarest_key_neither_underflow_nor_lose_precision() {
    // From SciPy's negative binomial distribution.
    let answer = odds(json!({"want": ["horn.orange"], "via": "world-boss.orange", "count": 5000, "tries": 6_500_000}));
    assert_eq!(percentiles(&answer), [6_666_222, 6_787_729, 6_887_873]);
    assert_near(&answer["chance"], 0.037647579214, 1e-9);
    let at = |tries: u64| {
        odds(json!({"want": ["horn.orange"], "via": "world-boss.orange", "count": 10_000, "tries": tries}))["chance"]
            .clone()
    };
    assert_eq!([at(9999), at((1 << 53) - 1)], [0.0, 1.0]);
}

#[test]
fn the_chest_also_answers_in_tp() {
    assert_near(&odds(json!({"want": ["scale.purple"], "via": "key-chest"}))["cost"]["tp"], 9600.0, 1e-12);
}

#[test]
fn a_chance_that_lands_on_a_percentile_reaches_it() {
    let ruleset = edited(tempest(), "/gamble/percent/grey", json!(90));
    assert_eq!(
        percentiles(&odds(json!({"ruleset": ruleset, "want": any_key("green"), "via": "gamble.grey"}))),
        [1, 1, 2]
    );
}

#[test]
fn certainty_and_wanting_nothing_are_plain_numbers() {
    let ruleset = edited(tempest(), "/gamble/percent/grey", json!(100));
    let certain =
        odds(json!({"ruleset": ruleset, "want": any_key("green"), "via": "gamble.grey", "count": 7, "tries": 7}));
    assert_eq!((percentiles(&certain), &certain["chance"]), ([7; 3], &json!(1.0)));
    for request in [
        json!({"want": ["scale.orange"], "count": 0, "via": "key-chest"}),
        json!({"all": {}, "via": "key-chest", "gamble": true}),
    ] {
        assert_eq!(percentiles(&odds(request)), [0; 3]);
    }
}

#[test]
fn a_ruleset_can_make_the_gamble_keep_the_family() {
    let ruleset = edited(tempest(), "/gamble/keeps_family", json!(true));
    assert_near(&odds(json!({"ruleset": ruleset, "want": ["scale.blue"], "via": "gamble.green"}))["mean"], 10.0, 1e-12);
    let set = odds(json!({"ruleset": ruleset, "all": {"scale.blue": 1, "horn.blue": 4}, "via": "gamble.green"}));
    assert_near(&set["mean"], 50.0, 1e-12);
}

#[test]
fn an_orange_key_from_grey_drops_alone_is_a_repeatable_estimate() {
    let request = json!({"want": ["scale.orange"], "via": "dungeon.grey", "gamble": true});
    let answer = odds(request.clone());
    assert_eq!((&answer, &answer["exact"]), (&odds(request), &json!(false)));
    // 200 purple keys are gambled and 6 more lie idle; each takes 50^3 grey keys, at 0.3 a run.
    assert_near(&answer["mean"], 206.0 * 125_000.0 / 0.3, 0.03);
}

#[test]
fn one_chest_gives_the_key_or_a_lower_one_to_gamble_but_never_both() {
    for (lower, wanted, chance) in [("grey", "green", 0.28 + 0.55 * 0.1), ("blue", "purple", 0.05 + 0.12 * 0.1)] {
        let bag: Value = KEYS.iter().map(|key| (format!("{key}.{lower}"), 4)).collect();
        let answer = odds(json!({"want": any_key(wanted), "via": "key-chest", "gamble": true, "tries": 1, "bag": bag}));
        assert_near(&answer["chance"], chance, 0.03);
    }
}

#[test]
fn gambling_is_computed_when_no_gamble_can_happen_and_free_when_the_bag_suffices() {
    let bag = json!({"claw.grey": 4, "scale.blue": 99});
    assert_eq!(odds(json!({"want": ["scale.blue"], "via": "dungeon.blue", "gamble": true, "bag": bag}))["exact"], true);
    let rich =
        odds(json!({"want": ["scale.orange"], "via": "dungeon.grey", "gamble": true, "bag": {"claw.grey": 1e12}}));
    assert_eq!(percentiles(&rich), [0; 3]);
}

#[test]
fn bad_questions_name_their_field() {
    let never = edited(tempest(), "/refining/levels/r4/percent", json!(0));
    let requests = [
        json!({"want": ["scale.orange"], "via": "key-chest"}),
        json!({"want": ["scale.blue"], "via": "stone.purple", "gamble": true}),
        json!({"want": ["scale.blue"], "via": "gamble.grey"}),
        json!({"all": {"scale.blue": 1, "horn.green": 1}, "via": "dungeon.blue"}),
        json!({"want": ["steel.blue"], "via": "refine"}),
        json!({"want": ["belt.blue.r5"], "via": "refine", "ruleset": never}),
        json!({"want": ["belt.blue.r5", "katana.blue.r5"], "via": "refine"}),
        json!({"want": ["scale.blue"], "via": "dungeon.bleu"}),
        json!({"want": ["scale.blue"], "via": "gamble.orange"}),
        json!({"want": ["scale.bleu"], "via": "key-chest"}),
        json!({"want": ["scale.blue"]}),
        json!({"want": [], "via": "key-chest"}),
        json!({"want": "scale.blue", "via": "key-chest"}),
        json!({"want": ["scale.blue"], "all": {}, "via": "key-chest"}),
        json!({"want": ["scale.blue"], "via": "key-chest", "tries": -1}),
        json!({"want": ["scale.blue"], "via": "key-chest", "count": 10_001}),
        json!({"want": ["scale.blue"], "via": "key-chest", "count": 101, "gamble": true}),
        json!({"all": {"scale.blue": 101, "horn.blue": 1}, "via": "key-chest"}),
        json!({"want": ["scale.blue", "scale.purple"], "via": "key-chest", "gamble": true}),
    ];
    let lines = requests.map(|mut request| {
        let message = error(&odds(request.clone()));
        request.as_object_mut().unwrap().remove("ruleset");
        format!("{request}\n    {message}")
    });
    insta::assert_snapshot!(lines.join("\n"));
}

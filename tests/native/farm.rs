use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Map, Value, json};

use crate::editions::november;
use crate::game::{self, COLOURS, CURRENCIES, KEYS, MATERIALS, PIECES};
use crate::odds::assert_near;
use crate::support::{ask, edited, error, seeded, tempest};

pub fn farm(mut request: Value) -> Value {
    request["ask"] = json!("farm");
    ask(request)
}

/// The four stones with no walk between them, and these sources.
pub fn stones_and(others: Value) -> Value {
    let mut sources = others;
    for (colour, seconds) in COLOURS.iter().zip([2.5, 2.8, 3.1, 3.4]) {
        sources[format!("stone.{colour}")] = json!({"seconds": seconds});
    }
    sources
}

fn dungeon(colour: &str) -> Value {
    json!({format!("dungeon.{colour}"): {"seconds": 900, "per_day": 2}})
}

#[test]
fn an_epic_weapon_waits_for_powder() {
    let answer = farm(
        json!({"goals": {"katana.purple": 1}, "bag": {"scale.purple": 1}, "sources": {"stone.purple": {"seconds": 3.4}}}),
    );
    assert_near(&answer["tries"]["stone.purple"], 150_000.0 / 0.06, 1e-6);
    assert_near(&answer["days"], 2.5e6 * 3.4 / 7200.0, 1e-6);
    assert_eq!(answer["bottleneck"], json!(["powder"]));
    assert_eq!(answer["spent"]["copper"], json!(100_050_000.0));
}

#[test]
fn a_player_waiting_for_a_key_is_sent_on_no_useless_gather() {
    let answer = farm(json!({"goals": {"katana.blue": 1}, "sources": stones_and(dungeon("blue"))}));
    assert_near(&answer["days"], 1.0 / 0.015 / 2.0, 1e-6);
    assert_near(&answer["hours"], 16.936_12, 1e-6);
    assert_eq!(answer["tries"].as_object().unwrap().keys().collect::<Vec<_>>(), ["stone.purple", "dungeon.blue"]);
    assert_eq!(
        [&answer["bottleneck"], &answer["days_p50"], &answer["days_p90"]],
        [&json!(["scale.blue"]), &json!(23.0), &json!(76.5)]
    );
}

#[test]
fn sources_of_one_cap_share_its_tries() {
    let days = |cap: &str| {
        let sources = json!({
            "dungeon.grey": {"seconds": 60, "per_day": 2, "cap": "caverns"},
            "dungeon.green": {"seconds": 60, "per_day": 2, "cap": cap},
        });
        farm(json!({"goals": {"scale.grey": 3, "horn.green": 1}, "sources": sources}))["days"].clone()
    };
    assert_eq!([days("caverns"), days("other")], [json!(40.0), json!(20.0)]);
}

#[test]
fn the_default_player_walks_between_stones_and_runs_the_dungeons_of_their_level() {
    let answer = farm(json!({"goals": {"copper": 80_000}, "hours_per_day": 1}));
    assert_near(&answer["hours"], 80_000.0 / 120.25 * (3.4 + 10.0 / 128.0) / 3600.0, 1e-4);
    assert_eq!(farm(json!({"goals": {"scale.purple": 3}, "level": 40}))["days"], json!(200.0));
}

#[test]
fn income_sharing_the_gamble_and_the_trade_in_each_count() {
    let days = |request: Value| farm(request)["days"].as_f64().unwrap();
    assert_eq!(days(json!({"goals": {"powder": 30}, "sources": {}, "income": {"powder": 4}})), 7.5);
    assert_eq!(
        days(json!({"goals": {"scale.blue": 3}, "sources": {"key-chest": {"seconds": 0}}, "income": {"tp": 240}})),
        50.0
    );
    assert_eq!(days(json!({"goals": {"copper": 900}, "sources": {"mob.wolf": {"seconds": 72, "shared_by": 3}}})), 3.0);
    // 200 keys of any family at 10% a run, two runs a day.
    assert_eq!(days(json!({"goals": {"scale.blue": 1}, "sources": dungeon("green"), "gamble": true})), 1000.0);

    let old_piece = json!({"goals": {"katana.blue": 1}, "bag": {"katana.green.t4.r8": 1}});
    assert!(days(edited(old_piece.clone(), "/trade_in", json!(true))) < 1.0);
    assert!(days(old_piece) > 33.0);
}

#[test]
fn a_refined_goal_is_planned_with_the_pieces_that_it_burns() {
    let answer = farm(json!({"goals": {"katana.blue.r7": 1}}));
    assert_near(&answer["tries"]["dungeon.blue"], 1.0 / (0.3 * 0.2) / 0.015, 1e-6);
    // A run gives a piece that survives with a chance of 0.09%.
    assert_near(&answer["days_p50"], 0.5_f64.ln() / 0.9991_f64.ln() / 2.0, 0.03);
    assert_near(&answer["days_p90"], 0.1_f64.ln() / 0.9991_f64.ln() / 2.0, 0.03);
}

#[test]
fn a_finite_stock_gives_a_chance_and_no_percentile_past_it() {
    let with_tp = |tp: u64| {
        farm(json!({"goals": {"scale.purple": 1}, "bag": {"tp": tp}, "sources": {"key-chest": {"seconds": 0}}}))
    };
    assert_near(&with_tp(9600)["chance"], 1.0 - 0.9875_f64.powi(80), 0.002);
    assert_eq!([&with_tp(9600)["days_p50"], &with_tp(9600)["days_p90"]], [&json!(0.0), &Value::Null]);
    assert_near(&with_tp(4800)["chance"], 1.0 - 0.9875_f64.powi(40), 0.002);
    assert_eq!([&with_tp(4800)["days"], &with_tp(4800)["days_p50"]], [&Value::Null; 2]);
    assert!(error(&with_tp(119)).starts_with("unreachable"));

    let staked = farm(json!({"goals": {"scale.purple": 1}, "bag": {"horn.blue": 204}, "sources": {}, "gamble": true}));
    assert_near(&staked["chance"], 1.0 - 0.975_f64.powi(40), 0.002);
}

#[test]
fn refining_a_finite_stock_of_pieces_gives_its_chance() {
    for pieces in [1, 3, 4, 10] {
        let bag = json!({"katana.blue": pieces, "copper": 1e6, "darksteel": 1e6});
        let answer = farm(json!({"goals": {"katana.blue.r6": 1}, "bag": bag, "sources": stones_and(json!({}))}));
        assert_near(&answer["chance"], 1.0 - 0.7_f64.powi(pieces), 0.005);
    }
}

#[test]
fn being_allowed_to_gamble_slows_nobody_down() {
    for goals in
        [json!({"katana.blue": 1, "belt.green": 1, "scabbard.grey": 1}), json!({"katana.green": 1, "scabbard.grey": 1})]
    {
        let median = |gamble: bool| farm(json!({"goals": goals, "gamble": gamble}))["days_p50"].as_f64().unwrap();
        assert!(median(true) <= median(false) * 1.02, "{goals}: {} against {}", median(true), median(false));
    }
}

#[test]
fn a_chest_gives_one_key_and_never_two() {
    let keys: Map<String, Value> = KEYS.iter().map(|key| (format!("{key}.grey"), json!(1))).collect();
    let answer = farm(json!({"goals": keys, "bag": {"tp": 480}, "sources": {"key-chest": {"seconds": 0}}}));
    assert_near(&answer["chance"], 24.0 * 0.1375_f64.powi(4), 0.15);
}

#[test]
fn an_epics_dungeon_runs_are_not_spread_over_its_years() {
    let answer = farm(json!({"goals": {"katana.purple": 1}, "sources": stones_and(dungeon("purple"))}));
    assert_near(&answer["days"], 1195.963, 1e-6);
    assert_near(&answer["days_p50"], 1196.0, 0.005);
    assert_near(&answer["days_p90"], 1196.0, 0.02);
}

#[test]
fn every_piece_that_could_be_traded_in_counts_toward_the_chance() {
    let bag = json!({"katana.green.t4.r8": 20});
    let answer =
        farm(json!({"goals": {"katana.blue.r6": 1}, "bag": bag, "trade_in": true, "sources": stones_and(json!({}))}));
    assert_near(&answer["chance"], 1.0 - 0.7_f64.powi(20), 1e-4);
}

#[test]
fn nobody_fails_where_nothing_can_run_out() {
    let earning = farm(json!({"goals": {"katana.blue": 1}, "income": {"darksteel": 100}}));
    let gambling = farm(json!({"goals": {"scale.grey": 600, "claw.blue": 2, "leather.orange": 3}, "gamble": true}));
    assert_eq!([&earning["chance"], &gambling["chance"]], [1.0, 1.0]);
}

#[test]
fn an_income_of_pieces_takes_exactly_its_days() {
    for goal in ["katana.grey", "katana.grey.r3"] {
        let bag = json!({"copper": 10_000, "darksteel": 10_000});
        let answer = farm(json!({"goals": {goal: 1}, "income": {"katana.grey": 1}, "bag": bag, "sources": {}}));
        assert_eq!([&answer["days"], &answer["days_p50"], &answer["days_p90"]], [1.0; 3], "{goal}");
    }
}

#[test]
fn what_only_drops_is_planned_at_the_level_that_drops_it() {
    assert_eq!(farm(json!({"goals": {"scale.blue": 1}}))["days_p50"], 23.0);
    assert!(farm(november(json!({"goals": {"scale.orange": 1}, "simulate": false})))["days"].is_f64());
}

#[test]
fn a_higher_level_is_no_slower_for_opening_tries_too_long_to_finish() {
    for count in [190, 1900, 19_000] {
        let median =
            |level: u32| farm(json!({"goals": {"darksteel": count}, "level": level}))["days_p50"].as_f64().unwrap();
        assert!(median(60) <= median(1), "{count}: {} against {}", median(60), median(1));
    }
}

#[test]
fn where_luck_evens_out_the_typical_player_keeps_to_the_plan() {
    let goals = [
        json!({"platinum.purple": 10_000, "steel.purple": 10_000}),
        json!({"katana.green": 1000, "light-armour.grey": 1000}),
    ];
    for goals in goals {
        let answer = farm(november(json!({"goals": goals, "level": 100})));
        assert_near(&answer["days_p50"], answer["days"].as_f64().unwrap(), 0.01);
    }
}

#[test]
fn what_is_out_of_reach_is_named_with_what_would_give_it() {
    let refusals = [
        json!({"goals": {"katana.blue": 1}, "sources": stones_and(json!({}))}),
        json!({"goals": {"katana.purple": 1}, "level": 34}),
        json!({"goals": {"scale.purple": 1}, "level": 34}),
        json!({"goals": {"scale.purple": 1}, "level": 34, "sources": dungeon("purple")}),
        json!({"goals": {"tp": 1, "steel.green": 1}, "sources": {"mob.bear": {"seconds": 5}}}),
    ];
    insta::assert_snapshot!(refusals.map(|request| error(&farm(request))).join("\n"));
}

#[test]
fn a_bad_request_names_its_field() {
    let faults = [
        ("/hours_per_day", json!(0)),
        ("/hours_per_day", json!(24.5)),
        ("/income", json!({"copper": -1})),
        ("/income", json!({"coper": 1})),
        ("/sources", json!({"stone.purpl": {"seconds": 1}})),
        ("/sources", json!({"stone.grey": {"seconds": 0}})),
        ("/sources", json!({"stone.grey": {"second": 1}})),
        ("/sources", json!({"stone.grey": {"seconds": 1, "shared_by": 0}})),
        ("/sources", json!({"stone.grey": {"seconds": 1, "cap": "c"}})),
        (
            "/sources",
            json!({"stone.grey": {"seconds": 1, "cap": "c", "per_day": 1}, "stone.blue": {"seconds": 1, "cap": "c", "per_day": 2}}),
        ),
        ("/sources", json!({"stone.grey": {"seconds": 1e300}})),
    ];
    let request = json!({"goals": {"copper": 1}});
    insta::assert_snapshot!(
        faults.map(|(field, value)| error(&farm(edited(request.clone(), field, value)))).join("\n")
    );
}

fn with_half_again(range: &Value) -> f64 {
    let [least, most] = [0, 1].map(|end| range[end].as_u64().unwrap_or(1));
    (least..=most).map(|count| count + count.div_ceil(2)).sum::<u64>() as f64 / (most - least + 1) as f64
}

/// The mean drops of each source, read from the ruleset file apart from the engine.
fn yields(source: &str) -> Vec<(String, f64)> {
    let rules = tempest();
    let (table, row) = source.split_once('.').unwrap_or((source, ""));
    let (table, row) = (&rules["sources"][table], &rules["sources"][table]["rows"][row]);
    let roll = row["roll"].as_object().or(table["roll"].as_object());
    let mut yields = row["also"]["mob"]["source"].as_str().map_or_else(Vec::new, yields);
    for (key, line) in [table, row].into_iter().filter_map(|part| part["drops"].as_object()).flatten() {
        let (name, colour) = key.split_once('.').map_or((key.as_str(), None), |(name, colour)| (name, Some(colour)));
        let bases = rules["groups"][name]
            .as_array()
            .map_or(vec![name], |group| group.iter().filter_map(Value::as_str).collect());
        let count =
            line["count"].as_array().map_or(1.0, |range| range.iter().filter_map(Value::as_f64).sum::<f64>() / 2.0);
        // A purple stone gives half as much again, rounded up, and a quick run rolls its material twice.
        let count = match (source, name) {
            ("stone.purple", _) => with_half_again(&line["count"]),
            (_, "materials") if source.starts_with("dungeon") => 2.0 * count,
            _ => count,
        };
        let mean = line["percent"].as_f64().unwrap_or(100.0) / 100.0 * count
            / if line["one_of"] == true { bases.len() as f64 } else { 1.0 };
        for base in bases {
            match (colour, roll.filter(|_| !CURRENCIES.contains(&base))) {
                (Some(colour), _) => yields.push((format!("{base}.{colour}"), mean)),
                (None, None) => yields.push((base.to_owned(), mean)),
                (None, Some(roll)) => yields.extend(
                    roll.iter()
                        .map(|(colour, share)| (format!("{base}.{colour}"), mean * share.as_f64().unwrap() / 100.0)),
                ),
            }
        }
    }
    yields
}

fn any_request() -> impl Strategy<Value = Value> {
    let rules = tempest();
    let ids = |table: &str| {
        rules["sources"][table]["rows"]
            .as_object()
            .unwrap()
            .keys()
            .map(|row| format!("{table}.{row}"))
            .collect::<Vec<_>>()
    };
    let timed =
        [("stone", 3), ("dungeon", 900), ("world-boss", 1000), ("mob", 8)].into_iter().flat_map(|(table, seconds)| {
            let limit = if table == "dungeon" { json!({"per_day": 2, "cap": "caverns"}) } else { json!({}) };
            ids(table).into_iter().map(move |id| (id, edited(limit.clone(), "/seconds", json!(seconds))))
        });
    let sources: Vec<(String, Value)> = timed.chain([("key-chest".to_owned(), json!({"seconds": 0}))]).collect();
    let count = |zeros: u32| {
        (1..10_u64, 0..=zeros).prop_map(move |(digit, power)| (digit * 10_u64.pow(power)).min(10_u64.pow(zeros)))
    };
    let piece = (select(&PIECES[..]), 0..5_usize).prop_map(|((piece, _), colour)| game::piece_id(piece, colour, 1));
    let graded = MATERIALS
        .iter()
        .chain(&KEYS)
        .flat_map(|base| COLOURS[..4].iter().map(move |colour| format!("{base}.{colour}")));
    let stock: Vec<String> = graded.chain(CURRENCIES.iter().chain(&["tp"]).map(|id| id.to_string())).collect();
    let parts = (
        proptest::collection::btree_map(piece, count(6), 1..5),
        proptest::collection::btree_map(select(stock), count(12), 0..12),
        subsequence(sources.clone(), 12..=sources.len()),
        select(vec![0.5, 2.0, 24.0]),
    );
    parts.prop_map(|(goals, bag, sources, hours)| json!({"goals": goals, "bag": bag, "sources": Map::from_iter(sources), "hours_per_day": hours}))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_request_gets_a_plan_that_pays_for_its_goals_or_a_clear_refusal(request in any_request()) {
        let answer = farm(request.clone());
        let Some(days) = answer["days"].as_f64() else {
            prop_assert!(answer["chance"].as_f64().is_some_and(|chance| chance < 1.0) || error(&answer).starts_with("unreachable: no source"), "{answer}");
            return Ok(());
        };
        let (mut held, mut seconds, mut runs) = (std::collections::BTreeMap::<String, f64>::new(), 0.0, 0.0);
        held.extend(request["bag"].as_object().unwrap().iter().map(|(id, count)| (id.clone(), count.as_f64().unwrap())));
        for (source, tries) in answer["tries"].as_object().unwrap() {
            let tries = tries.as_f64().unwrap();
            seconds += tries * request["sources"][source]["seconds"].as_f64().unwrap();
            runs += if source.starts_with("dungeon") { tries } else { 0.0 };
            yields(source).into_iter().for_each(|(id, mean)| *held.entry(id).or_default() += mean * tries);
        }
        let margin = 1.0 + 1e-5;
        prop_assert!(seconds <= days * request["hours_per_day"].as_f64().unwrap() * 3600.0 * margin && runs <= days * 2.0 * margin);
        prop_assert!(answer["tries"]["key-chest"].as_f64().unwrap_or(0.0) * 120.0 <= held.get("tp").unwrap_or(&0.0) * margin);

        // The pieces first, then the materials from purple down, with fractions of steps allowed.
        let mut need: std::collections::BTreeMap<String, f64> = request["goals"].as_object().unwrap().iter().map(|(id, count)| (id.clone(), count.as_f64().unwrap())).collect();
        let synthesised = COLOURS[1..4].iter().rev().flat_map(|colour| MATERIALS.map(|material| format!("{material}.{colour}")));
        for id in need.keys().cloned().chain(synthesised).collect::<Vec<_>>() {
            let short = (need.remove(&id).unwrap_or(0.0) - held.get(&id).unwrap_or(&0.0) * margin).max(0.0);
            game::recipe(&id).into_iter().for_each(|(input, each)| *need.entry(input).or_default() += short * each as f64);
        }
        for (id, need) in need {
            prop_assert!(need <= held.get(&id).unwrap_or(&0.0) * margin, "{id} is short: {answer}");
        }
        prop_assert!(answer["days_p90"].as_f64().is_none_or(|most| answer["days_p50"].as_f64().unwrap() <= most));
    }
}

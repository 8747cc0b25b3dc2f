//! A ruleset that extends another, and what differs between two.

use serde_json::{Value, json};

use crate::command_line::{run, scratch_file};
use crate::farm::farm;
use crate::odds::{any_key, assert_near, odds};
use crate::support::{ask, error};

pub const NOVEMBER: &str = "tempest-2026-11";

pub fn november(mut request: Value) -> Value {
    request["ruleset"] = json!(NOVEMBER);
    request
}

#[test]
fn a_craft_costs_what_it_did_but_needs_no_level() {
    let request = json!({"ask": "bill", "goals": {"katana.purple": 1}});
    let (before, after) = (ask(request.clone()), ask(november(request)));
    assert_eq!(before["missing"], after["missing"]);
    assert_eq!([&before["min_level"], &after["min_level"]], [40, 1]);
}

#[test]
fn a_cellar_rolls_a_key_in_its_chest_and_on_the_ground_and_takes_a_door_key() {
    let answer = odds(november(json!({"want": ["scale.purple"], "via": "cellar.thunder-vault"})));
    let runs = 1.0 / (1.0 - (1.0 - 0.03 / 4.0) * (1.0 - 0.01 / 4.0));
    assert_near(&answer["mean"], runs, 1e-9);
    assert_near(&answer["cost"]["thunder-vault-key"], runs, 1e-9);
    let closed = odds(november(json!({"want": ["scale.blue"], "via": "dungeon.blue"})));
    assert!(error(&closed).starts_with("unknown-item"), "{closed}");
}

#[test]
fn no_run_of_gambles_is_longer_than_25() {
    let request = json!({"want": any_key("purple"), "via": "gamble.blue", "pity": {"gamble.blue": 21}, "tries": 4});
    let answer = odds(november(request));
    assert_eq!([&answer["chance"], &answer["p99"]], [&json!(1.0), &json!(4)]);
    assert_near(&answer["mean"], 1.0 + 0.9 + 0.81 + 0.729, 1e-9);
}

#[test]
fn the_islands_coins_buy_powder_in_both_editions() {
    let request = json!({"goals": {"powder": 150_000}, "sources": {"magic-island": {"seconds": 60, "per_day": 90}}});
    for answer in [farm(request.clone()), farm(november(request))] {
        assert_near(&answer["days"], 200.0, 1e-6);
        assert_near(&answer["days_p50"], 200.0, 0.01);
    }
    let printed = run(&["farm", "katana.purple"], b"").out;
    assert!(printed.contains("Switch on Magic Island"), "{printed}");
}

#[test]
fn a_plan_salvages_the_pieces_that_it_finds() {
    let sources = json!({"cellar.shipwreck": {"seconds": 540}});
    let request = json!({"goals": {"scale.green": 10}, "sources": sources, "income": {"shipwreck-key": 1000}});
    // Half the chests hold a Fine piece, 4 of the 15 take a Scale, and salvage returns it one time in ten.
    let answer = farm(november(request));
    assert_near(&answer["tries"]["cellar.shipwreck"], 10.0 / (0.5 * 4.0 / 15.0 * 0.1), 1e-6);
}

#[test]
fn a_contract_waits_600_seconds_of_play() {
    let answer = farm(november(json!({"goals": {"steel.purple": 960}, "level": 100, "simulate": false})));
    let fewest_days = answer["tries"]["contract.bells"].as_f64().unwrap() / 12.0;
    assert_near(&answer["days"], fewest_days, 1e-6);
}

#[test]
fn wrong_advantages_name_their_field() {
    let with = |field: &str, value: Value| {
        error(&odds(november(json!({"want": ["steel.blue"], "via": "stone.purple", field: value}))))
    };
    insta::assert_snapshot!(
        [
            with("bonuses", json!({"luck-poton": 1})),
            with("bonuses", json!({"ore-accessories": 3})),
            with("bonuses", json!({"place": 1.5})),
            with("pity", json!({"gamble.bleu": 1})),
            with("pity", json!({"gamble.blue": -1})),
            with("ward", json!("yes")),
        ]
        .join("\n")
    );
}

#[test]
fn a_file_may_extend_an_edition_and_take_things_out() {
    let edition = |without: &str| {
        let rows = json!({"grey": {"inputs": {"copper": 7}}});
        json!({
            "format": 1, "extends": NOVEMBER, "id": "next", "version": "1",
            "without": [without], "recipes": {"craft": {"rows": rows}},
        })
    };
    let bill = |ruleset: Value| ask(json!({"ask": "bill", "ruleset": ruleset, "goals": {"katana.grey": 1}}));
    let missing = bill(edition("recipes.craft.rows.grey.inputs.darksteel"))["missing"].clone();
    assert_eq!(
        [&missing["copper"], &missing["darksteel"], &missing["steel.grey"]],
        [&json!(7), &Value::Null, &json!(30)]
    );
    assert!(error(&bill(edition("sources.dungeon"))).contains("without: \"sources.dungeon\" is unknown"));
}

#[test]
fn the_commands_take_wards_bonuses_and_pity() {
    let printed = |arguments: &[&str]| run(&[arguments, &["--ruleset", NOVEMBER]].concat(), b"").out;
    let cost = printed(&["cost", "katana.blue.r7", "--ward"]);
    assert!(cost.contains("Ward Charm") && cost.contains("not confirmed live"), "{cost}");
    let farm = ["farm", "darksteel:1000000"];
    assert_ne!(printed(&farm), printed(&[&farm[..], &["--bonus", "place:50"]].concat()));
    let odds = ["odds", "scale.purple", "--via", "gamble.blue"];
    assert_ne!(printed(&odds), printed(&[&odds[..], &["--pity", "gamble.blue:20"]].concat()));
}

#[test]
fn diff_lists_the_figures_and_what_they_do_to_each_grade() {
    let changes = json!([{"path": "recipes.synthesis.rows.purple.inputs.powder", "from": 300, "to": 125}]);
    let patch = json!({"format": 1, "ruleset": "tempest", "changes": changes});
    let file = scratch_file("cheaper-powder.json", patch.to_string().as_bytes());
    let formats = ["wikitext", "markdown", "html", "csv", "text"];
    insta::assert_snapshot!(
        formats.map(|format| run(&["diff", "tempest", &file, "--format", format], b"").out).join("\n")
    );
    insta::assert_snapshot!("diff_of_editions", run(&["diff", "tempest", NOVEMBER, "--lang", "pt"], b"").out);
}

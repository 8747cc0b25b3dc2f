use serde_json::{Value, json};

use crate::command_line::{run, scratch_file};
use crate::support::{ask, edited, tempest};

pub fn built_in(id: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(format!("public/rulesets/{id}.json")).unwrap()).unwrap()
}

/// Null if there is no such finding.
fn finding(ruleset: &Value, id: &str) -> Value {
    let answer = ask(json!({"ask": "check", "ruleset": ruleset}));
    let findings = answer["findings"].as_array().unwrap_or_else(|| panic!("{answer}"));
    findings.iter().find(|finding| finding["id"] == id).cloned().unwrap_or_default()
}

/// The finding's status in the ruleset, and after these edits of it.
#[track_caller]
fn assert_turns(ruleset: Value, id: &str, edits: &[(&str, Value)], statuses: [Option<&str>; 2]) {
    let changed =
        edits.iter().fold(ruleset.clone(), |ruleset, (pointer, value)| edited(ruleset, pointer, value.clone()));
    let findings = [finding(&ruleset, id), finding(&changed, id)];
    assert_eq!(findings.each_ref().map(|finding| finding["status"].as_str()), statuses, "{findings:?}");
}

const BREAKS: [Option<&str>; 2] = [Some("holds"), Some("fails")];
const MENDS: [Option<&str>; 2] = [Some("fails"), Some("holds")];

#[test]
fn the_checks_find_that_powder_and_not_the_key_holds_back_an_epic() {
    let epic = finding(&tempest(), "key-regulates:purple");
    assert!((epic["figures"]["tries"].as_f64().unwrap() / 2.5e6 - 1.0).abs() < 0.01, "{epic}");
    assert_eq!(epic["figures"]["key_tries"], 133.3333);
    assert_eq!(finding(&tempest(), "trade-in-pays")["figures"], json!({"keys_burnt": 888.8889, "keys_gambled": 200.0}));
    insta::assert_snapshot!("tempest", run(&["check", "--all"], b"").out);
    let short = run(&["check"], b"").out;
    assert!(short.lines().count() <= 30);
    insta::assert_snapshot!("tempest_in_short", short);
    insta::assert_snapshot!(
        "dragon_fusion",
        run(&["check", "--all", "--ruleset", "dragon-fusion", "--lang", "pt"], b"").out
    );
}

#[test]
fn each_of_tempests_claims_is_tested_both_ways() {
    assert_turns(tempest(), "main-drops-more", &[("/sources/stone/drops/platinum/percent", json!(20))], BREAKS);
    let scarce = [
        ("/sources/stone/drops/secondaries/percent", json!(0.01)),
        ("/sources/dungeon/drops/materials/percent", json!(10)),
    ];
    assert_turns(tempest(), "key-regulates:blue", &scarce, BREAKS);
    let cheap = ("/recipes/synthesis/rows/purple/inputs", json!({"self.blue": 10, "copper": 200}));
    assert_turns(tempest(), "key-regulates:purple", &[cheap], MENDS);
    assert_turns(tempest(), "level-follows-key:blue", &[("/recipes/craft/needs_grade_level", json!(false))], BREAKS);
    for claim in ["purple-stone-pays:blue", "purple-stone-pays:purple"] {
        assert_turns(tempest(), claim, &[("/sources/stone/rows/purple/time/seconds", json!(30))], BREAKS);
    }
    assert_turns(tempest(), "trade-in-pays", &[("/trade_in/refinement", json!(7))], MENDS);
    let like_mir4 = json!({"self.blue": 10, "copper": 100_000, "darksteel": 25_000, "powder": 125});
    assert_turns(tempest(), "third-synthesis", &[("/recipes/synthesis/rows/purple/inputs", like_mir4)], MENDS);
}

#[test]
fn targets_are_tested_both_ways() {
    let dragon = || built_in("dragon-fusion");
    assert_eq!(finding(&dragon(), "gold-a-sitting")["figures"]["value"], 1280.0);
    assert_turns(dragon(), "gold-a-sitting", &[("/sources/stage/rows/w2/drops/gold/percent", json!(100))], BREAKS);
    assert_turns(dragon(), "stages-a-day", &[("/income/energy/per_day", json!(36))], MENDS);
    assert_turns(dragon(), "gems-a-sitting", &[("/sources/stage/rows/w1/drops/gems", json!({"count": [2, 2]}))], MENDS);
    assert_turns(built_in("rp-starter"), "first-vehicle", &[("/sources/job/inputs/money", json!(500))], BREAKS);
}

#[test]
fn each_general_check_is_tripped_and_cleared() {
    let (warned, noted) = ([Some("warning"), None], [Some("note"), None]);
    assert_turns(tempest(), "no-source:tp", &[("/sources/mob/rows/wolf/drops/tp", json!({"percent": 1}))], warned);
    assert_turns(
        tempest(),
        "no-use:tp",
        &[("/sources/key-chest/inputs", json!({"copper": 1}))],
        [None, Some("warning")],
    );
    assert_turns(tempest(), "never-best:stone.green", &[("/sources/stone/rows/green/time/seconds", json!(2))], noted);
    assert_turns(
        tempest(),
        "extrapolated:synthesis:purple",
        &[("/recipes/synthesis/rows/purple/origin", json!("game"))],
        noted,
    );
    let cheap_epic = [("/recipes/craft/rows/purple/inputs/copper", json!(9000))];
    assert_turns(tempest(), "cost-falls:sword-and-shield.purple:copper", &cheap_epic, [None, Some("warning")]);
    let filled = [("/recipes/forge/rows/perfect/inputs", json!({"self.masterwork": 1, "gold": 5}))];
    assert_turns(built_in("toms-forge"), "unknown:forge:perfect", &filled, noted);

    let few_materials = [
        ("/recipes/craft/rows/purple/inputs/main", json!(1)),
        ("/recipes/craft/rows/purple/inputs/secondary", json!(0)),
    ];
    assert_turns(tempest(), "cost-falls:sword-and-shield.purple:steel.grey", &few_materials, [None, Some("warning")]);
    let unknown_supplies = [("/sources/job/inputs/money", Value::Null)];
    assert_turns(built_in("rp-starter"), "unknown:job", &unknown_supplies, [None, Some("note")]);
    assert_turns(built_in("rp-starter"), "first-vehicle", &unknown_supplies, BREAKS);
    assert_turns(tempest(), "free-loop", &[("/sources/mob/time/seconds", json!(0))], [None, Some("fails")]);

    let name = json!({"en": "Scrap", "pt": "Sucata"});
    let scrapping = json!({"name": name, "kind": "recipe", "origin": "assumed", "inputs": {"repair-kit": 1}, "outputs": {"money": 401}});
    let looped = edited(built_in("rp-starter"), "/exchanges/scrap", scrapping);
    assert!(finding(&looped, "free-loop")["message"].as_str().unwrap().contains("make Money from nothing"));
    assert_turns(looped, "free-loop", &[("/exchanges/scrap/outputs/money", json!(400))], [Some("fails"), None]);
}

#[test]
fn the_exit_status_and_the_json_suit_a_games_ci() {
    let status = |words: &[&str]| run(&[&["check"], words].concat(), b"").status;
    let known = "key-regulates,purple-stone-pays:purple,trade-in-pays,third-synthesis";
    assert_eq!([status(&[]), status(&["--allow", known]), status(&["--allow", known, "--strict"])], [1, 0, 1]);
    assert_eq!([status(&["--ruleset", "rp-starter", "--strict"]), status(&["--ruleset", "nowhere"])], [0, 2]);
    let printed: Value = serde_json::from_str(&run(&["check", "--json"], b"").out).unwrap();
    assert_eq!(printed, ask(json!({"ask": "check"})));
}

#[test]
fn with_a_baseline_only_what_is_new_fails_and_is_shown() {
    let baseline = scratch_file("baseline.json", format!("\u{feff}{}", run(&["check", "--json"], b"").out).as_bytes());
    let same = run(&["check", "--baseline", &baseline, "--strict"], b"");
    assert_eq!((same.status, same.out.contains("Fails ["), same.out.contains("baseline: 5.")), (0, false, true));

    let worse = edited(tempest(), "/sources/stone/drops/platinum/percent", json!(20)).to_string();
    let printed =
        run(&["check", "--baseline", &baseline, "--ruleset", &scratch_file("worse.json", worse.as_bytes())], b"");
    assert_eq!((printed.status, printed.out.matches("Fails [").count()), (1, 1));
    assert!(printed.out.starts_with("Fails [main-drops-more]"));
    assert!(run(&["check", "--baseline", "-"], b"Fails").err.contains("not what `bigorna check --json` prints"));
}

use serde_json::{Value, json};

use crate::command_line::{Run, run, scratch_file};
use crate::support::ask;

const MOVES: &str =
    "--move sources.stone.drops.powder.percent --move recipes.synthesis.rows.purple --move *.keys.*.percent";
const PATCH_V2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/patch-v2.json");

fn bigorna(words: &str) -> Run {
    run(&Vec::from_iter(words.split(' ')), b"")
}

fn solved(name: &str, words: &str) -> Value {
    let file = scratch_file(&format!("solved-{name}.json"), b"");
    let printed = run(&[&Vec::from_iter(words.split(' '))[..], &["--output", &file]].concat(), b"");
    assert_eq!((printed.status, printed.err.as_str()), (0, ""), "{}", printed.out);
    serde_json::from_str(&std::fs::read_to_string(file).unwrap()).unwrap()
}

fn farm(patch: &Value, goal: &str) -> Value {
    ask(json!({"ask": "farm", "patch": patch, "goals": {goal: 1}}))
}

fn takes(patch: &Value, goal: &str, least: f64, most: f64) -> bool {
    (least..=most).contains(&farm(patch, goal)["days"].as_f64().unwrap())
}

#[test]
fn the_answer_meets_every_target_in_round_numbers_and_needs_each_of_its_changes() {
    let patch = solved("bands", &format!("seek --target katana.blue=7..14 --target katana.purple=30..60 {MOVES}"));
    let meets = |patch: &Value| takes(patch, "katana.blue", 7.0, 14.0) && takes(patch, "katana.purple", 30.0, 60.0);
    assert!(meets(&patch));
    for (position, change) in patch["changes"].as_array().unwrap().iter().enumerate() {
        assert!(change["to"].to_string().replace('.', "").trim_matches('0').len() <= 2, "{change}");
        let mut without = patch.clone();
        without["changes"].as_array_mut().unwrap().remove(position);
        assert!(!meets(&without), "{change}");
    }
}

#[test]
fn a_key_is_made_to_hold_its_piece_back() {
    let patch = solved("key", &format!("seek --target katana.purple=key {MOVES}"));
    assert!(farm(&patch, "katana.purple")["bottleneck"].as_array().unwrap().contains(&json!("scale.purple")));
}

#[test]
fn a_narrow_band_gets_two_digits_and_a_figure_keeps_within_its_bounds() {
    let key = "sources.dungeon.rows.blue.drops.keys.blue.percent";
    let patch = solved("narrow", &format!("seek --target katana.blue=45..46 --move {key}"));
    assert_eq!(patch["changes"], json!([{"path": key, "from": 6, "to": 4.4}]));
    let bounded = bigorna(&format!("seek --target katana.blue=..14 --move {key}=..10"));
    assert_eq!(bounded.status, 1);
    assert!(bounded.out.starts_with("Even alone") && bounded.out.contains("The nearest found: 20 days"));
}

#[test]
fn a_share_of_a_roll_and_a_range_move_whole() {
    let (share, range) = ("sources.stone.rows.purple.roll.blue", "sources.stone.drops.powder.count");
    let cases = [(share, "steel.blue", 0.0009, 0.002, 3), (range, "katana.purple", 1.0, 1000.0, 1)];
    for (path, goal, least, most, changes) in cases {
        let patch = solved(path, &format!("seek --target {goal}={least}..{most} --move {path}"));
        assert!(takes(&patch, goal, least, most));
        assert_eq!(patch["changes"].as_array().unwrap().len(), changes);
    }
}

#[test]
fn only_the_targets_that_conflict_are_named() {
    let targets = "--target katana.blue=70..140 --target katana.green=..100 --target belt.blue=3..5";
    let printed = bigorna(&format!("seek {targets} --move sources.dungeon.rows.blue.drops.keys.blue.percent"));
    assert_eq!(printed.status, 1);
    assert_eq!(
        ["conflict", "Rare Katana", "Rare Belt", "Fine"].map(|part| printed.out.contains(part)),
        [true, true, true, false]
    );
}

#[test]
fn a_bad_question_names_its_cause() {
    let questions = [
        "seek --move copper",
        "seek --move gamble.takes",
        "seek --target katna.blue=1..2",
        "seek --target katana.blue=-5..2",
        "seek --target katana.blue=1..2 --move gamble.takes=0.1..0.2",
        "seek --target katana.blue=1..2 --move sources",
        "seek --target katana.blue=1..2 --level 3",
    ];
    let refusals = questions.map(bigorna);
    assert!(refusals.iter().all(|printed| printed.status == 2));
    insta::assert_snapshot!(refusals.map(|printed| printed.err).concat());
}

#[test]
fn a_patchs_targets_are_checks_and_its_solution_mends_them() {
    let statuses = |patch: Value| {
        let findings = ask(json!({"ask": "check", "patch": patch}))["findings"].as_array().unwrap().clone();
        let targets = findings.into_iter().filter(|finding| finding["id"].as_str().unwrap().starts_with("target:"));
        Vec::from_iter(targets.map(|finding| format!("{} {}", finding["id"], finding["status"]).replace('"', "")))
    };
    let patch: Value = serde_json::from_str(&std::fs::read_to_string(PATCH_V2).unwrap()).unwrap();
    assert_eq!(statuses(patch), ["target:katana.blue fails", "target:katana.purple fails"]);
    let file = scratch_file("solved-fixture.json", b"");
    assert_eq!(run(&["seek", "--patch", PATCH_V2, "--output", &file], b"").status, 0);
    let solution = serde_json::from_str(&std::fs::read_to_string(&file).unwrap()).unwrap();
    assert_eq!(statuses(solution), ["target:katana.blue holds", "target:katana.purple holds"]);
    for lang in ["en", "pt"] {
        insta::assert_snapshot!(
            format!("notes_{lang}"),
            run(&["export", "notes", "--patch", &file, "--lang", lang], b"").out
        );
    }
}

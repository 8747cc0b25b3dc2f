//! Rulesets and patches as people type them, and files given in the wrong place.

use serde_json::json;

use crate::command_line::{Run, run, scratch_file};
use crate::sheets::WORKSHOP;
use crate::support::{ask_text, error};

const STARTER: &str = include_str!("../../public/rulesets/rp-starter.json");
const PATCH: &str = r#"{"format": 1, "ruleset": "rp-starter", "changes": [
    {"path": "recipes.shop.rows.vehicle.inputs.money", "from": 6000, "to": 100000}]}"#;

fn cost(flag: &str, file: &str, lang: &str) -> Run {
    let name = format!("misread-{}.json", std::thread::current().name().unwrap().replace(':', ""));
    let path = scratch_file(&name, file.as_bytes());
    let printed = run(&["cost", "vehicle", flag, &path, "--lang", lang], b"");
    Run { err: printed.err.replace(&path, "FILE"), ..printed }
}

#[test]
fn a_number_that_may_be_thousands_is_refused_if_it_ends_in_zero() {
    let said = [
        cost("--ruleset", &STARTER.replace("6000", "6.000").replace("3600", "3.600"), "en"),
        cost("--ruleset", &STARTER.replace("[1000, 1000]", "[1.000, 1.500]"), "pt"),
        cost("--patch", &PATCH.replace("100000", "100.000"), "en"),
    ];
    assert!(said.iter().all(|printed| printed.status == 2));
    insta::assert_snapshot!(said.map(|printed| printed.err).concat());
    let request = format!(r#"{{"ask": "bill", "goals": {{}}, "ruleset": {}}}"#, STARTER.replace("6000", "6.000"));
    assert!(error(&ask_text(&request)).contains("6.000 could mean 6 or 6000"));
}

#[test]
fn other_numbers_of_three_decimals_open() {
    let with_seconds = |seconds: &str| STARTER.replace("3600", seconds).replace("Job", "Job 1.000");
    let doubtful = cost("--ruleset", &with_seconds("3.125"), "en");
    assert!(
        doubtful.status == 0
            && doubtful
                .err
                .contains("warning: FILE: sources.job.time.seconds: the point in 3.125 is read as a decimal")
    );
    let answer =
        ask_text(&format!(r#"{{"ask": "bill", "goals": {{"vehicle": 1}}, "ruleset": {}}}"#, with_seconds("3.125")));
    assert_eq!((&answer["missing"], answer["warnings"].as_array().unwrap().len()), (&json!({"money": 6000}), 1));
    for seconds in ["0.250", "3600.000", "3.6000", "3.60", "3.600e3"] {
        let printed = cost("--ruleset", &with_seconds(seconds), "en");
        assert_eq!((printed.status, printed.err.as_str()), (0, ""), "{seconds}");
    }
}

#[test]
fn a_slip_of_syntax_is_named_in_the_readers_language() {
    let slips = [
        ("6000 }", "6000 } // dear"),
        ("{\n  \"$schema", "/* mine */ {\n  \"$schema"),
        ("3600", "3600,5"),
        ("6000", "6,000"),
        ("6000", "6.000.000"),
        ("6000", "6 000"),
        ("\"Veículo\"", "“Veículo”"),
        ("\"Veículo\"", "\"Veículo”"),
        ("\"format\"", "\"format”"),
        ("\"Money\"", "'Money'"),
        ("6000 }", "6000, }"),
        ("\"format\": 1,", "\"format\": 1"),
        ("  }\n}", ""),
        ("6000", "six"),
        ("\"format\": 1,", "\"format\": 1, \"format\": 1,"),
    ];
    let said = slips.map(|(right, wrong)| {
        let file = STARTER.replace(right, wrong);
        format!("{wrong:?}\n{}{}", cost("--ruleset", &file, "en").err, cost("--ruleset", &file, "pt").err)
    });
    insta::assert_snapshot!(said.concat());
}

#[test]
fn a_file_in_the_wrong_place_is_called_what_it_is() {
    let (bag, backup) = (r#"{"money": 5}"#, include_str!("../fixtures/save-v1.json"));
    let mut said = vec![cost("--patch", STARTER, "en").err, cost("--patch", WORKSHOP, "pt").err];
    said.extend([PATCH, bag, backup].map(|file| cost("--ruleset", file, "en").err));
    said.extend([STARTER, PATCH, WORKSHOP].map(|file| run(&["bag", "-"], file.as_bytes()).err));
    for (flag, name) in [
        ("--ruleset", "gone.json"),
        ("--patch", "to/gone"),
        ("--bag", "gone.csv"),
        ("--ruleset", "tempes"),
        ("--bag", "."),
    ] {
        said.push(run(&["cost", "copper", flag, name], b"").err);
    }
    insta::assert_snapshot!(said.concat());
}

#[test]
fn a_patch_implies_its_ruleset() {
    assert!(cost("--patch", PATCH, "en").out.contains("100,000"));
    assert_eq!(run(&["cost", "dragon.t2", "--patch", "tuning-guardrail"], b"").status, 0);
}

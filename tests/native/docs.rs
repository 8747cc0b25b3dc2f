use serde_json::{Value, json};

use crate::support::ask;

fn json_blocks(page: &str) -> Vec<Value> {
    page.split("```json").skip(1).map(|rest| serde_json::from_str(rest.split("```").next().unwrap()).unwrap()).collect()
}

#[test]
fn each_request_in_the_manual_gets_the_answer_shown() {
    let blocks = json_blocks(include_str!("../../docs/api.md"));
    assert!(!blocks.is_empty());
    for example in blocks.chunks(2) {
        assert_eq!(ask(example[0].clone()), example[1]);
    }
}

#[test]
fn the_ruleset_in_the_manual_can_be_billed() {
    let ruleset = &json_blocks(include_str!("../../docs/rulesets.md"))[0];
    let answer = ask(json!({"ask": "bill", "ruleset": ruleset, "goals": {"bread.plain": 2}}));
    assert_eq!([&answer["missing"], &answer["wait_hours"]], [&json!({"coin": 6}), &json!(2.0)]);
}

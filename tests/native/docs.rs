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
fn the_guide_builds_the_starter_ruleset() {
    let steps = json_blocks(include_str!("../../docs/your-own-rules.md"));
    let built: Value = steps.iter().flat_map(|step| step.as_object().unwrap().clone()).collect();
    let mut shipped: Value = serde_json::from_str(include_str!("../../public/rulesets/rp-starter.json")).unwrap();
    shipped.as_object_mut().unwrap().remove("about");
    assert_eq!(built, shipped);
}

#[test]
fn the_patch_in_the_manual_applies() {
    let patch = &json_blocks(include_str!("../../docs/rulesets.md"))[0];
    let answer = ask(json!({"ask": "bill", "patch": patch, "goals": {"steel.purple": 1}, "from": "blue"}));
    assert_eq!(answer["missing"]["powder"], 125);
}

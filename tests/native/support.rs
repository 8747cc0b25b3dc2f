use std::collections::BTreeMap;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub type Counts = BTreeMap<String, u64>;

pub fn ask_text(request: &str) -> Value {
    serde_json::from_str(&bigorna::api::query(request).json).unwrap()
}

pub fn ask(request: Value) -> Value {
    ask_text(&request.to_string())
}

pub fn counts(map: &Value) -> Counts {
    serde_json::from_value(map.clone()).unwrap_or_else(|_| panic!("not a map of counts: {map}"))
}

/// The times that each item is made, over all steps.
pub fn times(answer: &Value) -> Value {
    let mut times = Counts::new();
    for step in answer["steps"].as_array().unwrap_or_else(|| panic!("no steps: {answer}")) {
        *times.entry(step["make"].as_str().unwrap().to_owned()).or_default() += step["times"].as_u64().unwrap();
    }
    serde_json::json!(times)
}

/// "code: message".
pub fn error(answer: &Value) -> String {
    let part = |name: &str| answer["error"][name].as_str().unwrap_or_else(|| panic!("not an error: {answer}"));
    format!("{}: {}", part("code"), part("message"))
}

pub fn tempest() -> Value {
    serde_json::from_str(include_str!("../../public/rulesets/tempest.json")).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(20_260_928), failure_persistence: None, ..Config::default() }
}

/// Sets the value at a JSON pointer, adding the last key if it is new.
pub fn edited(mut ruleset: Value, pointer: &str, value: Value) -> Value {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match ruleset.pointer_mut(parent).unwrap() {
        Value::Array(list) => list[key.parse::<usize>().unwrap()] = value,
        object => object[key] = value,
    }
    ruleset
}

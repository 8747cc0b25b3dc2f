//! Each figure is a whole `query` call, so it includes reading the request and writing the answer.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use serde_json::{Map, Value, json};

fn queries(criterion: &mut Criterion) {
    let mut requests: Map<String, Value> =
        serde_json::from_str(include_str!("requests.json")).expect("an object of requests by name");
    requests.extend([1, 10].map(|copies| (format!("load and bill, {copies} × Tempest"), enlarged(copies))));
    for (name, request) in requests {
        let request = request.to_string();
        assert!(!bigorna::api::query(&request).failed, "{name} must time an answer, not an error");
        criterion.bench_function(&name, |bencher| bencher.iter(|| bigorna::api::query(black_box(&request))));
    }
}

/// Tempest with every item, family and source repeated under new ids, and one of each copy's pieces as goals.
fn enlarged(copies: usize) -> Value {
    let text = include_str!("../public/rulesets/tempest.json");
    let mut ruleset: Value = serde_json::from_str(text).expect("a ruleset");
    let entries = ["items", "families"].iter().flat_map(|list| ruleset[list].as_array().into_iter().flatten());
    let mut ids: Vec<String> = entries.filter_map(|entry| Some(entry["id"].as_str()?.to_owned())).collect();
    ids.extend(
        ["groups", "recipes", "sources"]
            .iter()
            .filter_map(|table| ruleset[table].as_object())
            .flat_map(Map::keys)
            .cloned(),
    );
    let mut goals = json!({"katana.orange": 1});
    for copy in 1..copies {
        let renamed = |text: String, id: &String| {
            ["\"", "."]
                .iter()
                .fold(text, |text, end| text.replace(&format!("\"{id}{end}"), &format!("\"{id}-{copy}{end}")))
        };
        let other: Value = serde_json::from_str(&ids.iter().fold(text.to_owned(), renamed)).expect("a ruleset");
        for part in ["items", "families", "groups", "recipes", "sources"] {
            match (&mut ruleset[part], other[part].clone()) {
                (Value::Array(entries), Value::Array(more)) => entries.extend(more),
                (Value::Object(entries), Value::Object(more)) => entries.extend(more),
                _ => {}
            }
        }
        goals[format!("katana-{copy}.orange")] = json!(1);
    }
    json!({"ask": "bill", "ruleset": ruleset, "goals": goals})
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = queries
}
criterion_main!(benches);

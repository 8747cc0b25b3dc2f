//! Each figure is a whole `query` call, so it includes reading the request and writing the answer.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use serde_json::{Value, json};

fn time(criterion: &mut Criterion, name: &str, request: Value) {
    let request = request.to_string();
    assert!(!bigorna::api::query(&request).failed, "{name} must time an answer, not an error");
    criterion
        .bench_function(name, |bencher| bencher.iter(|| bigorna::api::query(black_box(&request))));
}

fn bills(criterion: &mut Criterion) {
    for count in [1, 1_000_000] {
        time(
            criterion,
            &format!("bill/{count} Legendary"),
            json!({"ask": "bill", "goals": {"katana.orange": count}}),
        );
    }
    let pieces = ["katana", "scabbard", "light-armour", "earring", "amulet", "bracelet", "belt"];
    let set: Value = pieces.iter().map(|piece| (format!("{piece}.orange"), 1)).collect();
    time(criterion, "bill/Legendary set", json!({"ask": "bill", "goals": set}));
}

criterion_group!(benches, bills);
criterion_main!(benches);

//! Each figure is a whole `query` call, so it includes reading the request and writing the answer.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use serde_json::{Map, Value};

fn queries(criterion: &mut Criterion) {
    let requests: Map<String, Value> =
        serde_json::from_str(include_str!("requests.json")).expect("an object of requests by name");
    for (name, request) in requests {
        let request = request.to_string();
        assert!(!bigorna::api::query(&request).failed, "{name} must time an answer, not an error");
        criterion.bench_function(&name, |bencher| bencher.iter(|| bigorna::api::query(black_box(&request))));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = queries
}
criterion_main!(benches);

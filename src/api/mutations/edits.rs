//! Random damage to text and to JSON.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

const TOKENS: [&str; 24] = [
    "",
    "0",
    "-",
    ".",
    ",",
    ":",
    ";",
    "&",
    "=",
    "%",
    "\"",
    "\\",
    "{",
    "]",
    "\n",
    "\t",
    "\0",
    "é",
    "\u{feff}",
    "💰",
    "kk",
    "e999",
    ".t255.r255",
    "18446744073709551616",
];

#[derive(Clone, Debug)]
pub struct Edit {
    kind: u8,
    place: Index,
    other: Index,
}

pub fn edits() -> impl Strategy<Value = Vec<Edit>> {
    vec((0..4_u8, any::<Index>(), any::<Index>()).prop_map(|(kind, place, other)| Edit { kind, place, other }), 1..4)
}

pub fn damaged_text(text: &str, edits: &[Edit]) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for Edit { kind, place, other } in edits {
        let start = place.index(letters.len() + 1);
        let end = (start + other.index(12)).min(letters.len());
        let (end, replacement) = match kind {
            0 => (start, other.get(&TOKENS).chars().collect()),
            1 => (end, other.get(&TOKENS).chars().collect()),
            2 => (start, letters[start..end].to_vec()),
            _ => (end, Vec::new()),
        };
        letters.splice(start..end, replacement);
    }
    letters.into_iter().collect()
}

/// Most edits keep a value's type, so that they get past the reader's first look.
pub fn damaged_json(mut document: Value, edits: &[Edit]) -> Value {
    let numbers = json!([0, 1, 2, 100, 255, 256, 1000, 1_000_000, 1_u64 << 32, 1_u64 << 53, u64::MAX, 1e-300, 1e300]);
    let strangers = json!([null, true, -1, 0.5, "", "self", "<b>", [], [[]], {}, {"": 1}]);
    for Edit { kind, place, other } in edits {
        let pointers = pointers(&document, "");
        let pointer = place.get(&pointers);
        let old = document.pointer(pointer).unwrap();
        let values = pointers.iter().filter_map(|pointer| document.pointer(pointer));
        let alike: Vec<&Value> =
            values.filter(|value| std::mem::discriminant(*value) == std::mem::discriminant(old)).collect();
        let new = match (kind, old) {
            (0, _) => other.get(strangers.as_array().unwrap()).clone(),
            (1 | 2, Value::Number(_)) => other.get(numbers.as_array().unwrap()).clone(),
            (1 | 2, Value::Array(list)) if !list.is_empty() => list.iter().chain([other.get(list)]).cloned().collect(),
            (1 | 2, Value::Object(fields)) if !fields.is_empty() => {
                let dropped = other.index(fields.len());
                fields
                    .clone()
                    .into_iter()
                    .enumerate()
                    .filter(|(at, _)| *at != dropped)
                    .map(|(_, field)| field)
                    .collect()
            }
            _ => (*other.get(&alike)).clone(),
        };
        *document.pointer_mut(pointer).unwrap() = new;
    }
    document
}

fn pointers(value: &Value, own: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(list) => list.iter().enumerate().map(|(at, child)| (at.to_string(), child)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, child)| pointers(child, &format!("{own}/{key}")));
    [own.to_owned()].into_iter().chain(below).collect()
}

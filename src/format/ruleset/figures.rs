//! The figures of a ruleset file, each addressed by the ids that lead to it.

use serde_json::Value;

use crate::model::limits;

/// These name things, or describe the file itself.
const NOT_FIGURES: [&str; 6] = ["format", "order", "bonuses", "game_id", "first_game_id", "intentions"];

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub keys: Vec<String>,
    pub value: Value,
}

impl Figure {
    pub fn path(&self) -> String {
        self.keys.join(".")
    }

    /// Its value, or what leaving it out stands for.
    pub fn meaning(&self) -> Value {
        match (&self.value, self.keys.last().map(String::as_str)) {
            (Value::Null, Some("percent")) => 100.into(),
            (Value::Null, Some("count")) => [1, 1].into(),
            (value, _) => value.clone(),
        }
    }

    pub fn is_percentage(&self) -> bool {
        self.keys.iter().rev().take(2).any(|key| ["percent", "key_percent", "roll", "times"].contains(&key.as_str()))
    }

    /// Only the amounts that something takes can be.
    pub fn may_be_unknown(&self) -> bool {
        self.keys.iter().any(|key| key == "inputs" || key == "fees")
    }

    /// An amount that nobody has published.
    pub fn is_unknown(&self) -> bool {
        self.meaning().is_null()
    }
}

/// A number, a switch, a range, or null for one that is unknown or left out.
pub fn is_figure(value: &Value) -> bool {
    match value {
        Value::Array(range) => !range.is_empty() && range.iter().all(Value::is_number),
        _ => !value.is_object() && !value.is_string(),
    }
}

/// Whole numbers are written without a point.
pub fn number(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < limits::TOTAL as f64 { (number as i64).into() } else { number.into() }
}

/// JSON tells 300 from 300.0, and a ruleset doesn't.
pub fn is_same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b)),
        (Value::Number(_), Value::Number(_)) => a.as_f64() == b.as_f64(),
        _ => a == b,
    }
}

/// An object's fields by their keys, and a list's entries by their ids.
pub fn children(node: &Value) -> Vec<(&str, &Value)> {
    match node {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.as_str(), value)).collect(),
        Value::Array(entries) => entries.iter().filter_map(|entry| Some((entry["id"].as_str()?, entry))).collect(),
        _ => Vec::new(),
    }
}

pub fn child<'a>(node: &'a Value, key: &str) -> Option<&'a Value> {
    node.get(key).or_else(|| node.as_array()?.iter().find(|entry| entry["id"] == key))
}

/// In the file's order. A drop has its chance and its count even where it leaves them out.
pub fn all(file: &Value) -> Vec<Figure> {
    fn walk(node: &Value, keys: &mut Vec<String>, figures: &mut Vec<Figure>) {
        let mut fields = children(node);
        if keys.iter().rev().nth(1).is_some_and(|key| key == "drops") && keys[0] == "sources" {
            fields.retain(|(key, _)| !["percent", "count", "one_of"].contains(key));
            fields.splice(0..0, ["percent", "count"].map(|key| (key, &node[key])));
        }
        for (key, value) in fields.into_iter().filter(|(key, _)| !NOT_FIGURES.contains(key)) {
            keys.push(key.to_owned());
            if is_figure(value) {
                figures.push(Figure { keys: keys.clone(), value: value.clone() });
            } else {
                walk(value, keys, figures);
            }
            keys.pop();
        }
    }
    let mut figures = Vec::new();
    walk(file, &mut Vec::new(), &mut figures);
    figures
}

/// Splits a path into the file's keys, some of which have a dot of their own. The last may be a field left out.
pub fn keys_of(node: &Value, path: &str) -> Option<Vec<String>> {
    let mut splits = path.match_indices('.').map(|(at, _)| (&path[..at], &path[at + 1..])).take(2);
    let deeper = splits.find_map(|(key, rest)| {
        let inner = child(node, key).filter(|inner| !is_figure(inner))?;
        Some([vec![key.to_owned()], keys_of(inner, rest)?].concat())
    });
    let is_field = node.is_object() && (node.get(path).is_some() || !path.contains('.'));
    deeper.or_else(|| is_field.then(|| vec![path.to_owned()]))
}

/// Null for a field left out.
pub fn at<'a>(file: &'a Value, keys: &[String]) -> &'a Value {
    keys.iter().fold(file, |node, key| child(node, key).unwrap_or(&Value::Null))
}

fn child_mut<'a>(node: &'a mut Value, key: &String) -> Option<&'a mut Value> {
    match node {
        Value::Array(entries) => entries.iter_mut().find(|entry| entry["id"] == *key),
        Value::Object(fields) => Some(fields.entry(key).or_insert(Value::Null)),
        _ => None,
    }
}

/// `keys` are as [`keys_of`] gives them.
pub fn set(file: &mut Value, keys: &[String], value: Value) {
    if let Some(place) = keys.iter().try_fold(file, child_mut) {
        *place = value;
    }
}

/// Takes out a field of any kind, if there is one at the path.
pub fn remove(file: &mut Value, path: &str) -> Option<Value> {
    let keys = keys_of(file, path)?;
    let (field, parents) = keys.split_last()?;
    parents.iter().try_fold(file, child_mut)?.as_object_mut()?.shift_remove(field)
}

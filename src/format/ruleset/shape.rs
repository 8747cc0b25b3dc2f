//! Finds every place where a file departs from its schema. Serde stops at the first, so each is mended
//! with a stand-in, which lets the other checks run too.

use serde_json::{Map, Value, json};

use super::{Fault, Path, Problem};
use crate::format::item_id::Unknown;
use crate::model::limits;

pub const RULESET: &str = include_str!("../../../public/rulesets/ruleset.schema.json");
pub const PATCH: &str = include_str!("../../../public/rulesets/patch.schema.json");

pub fn mend(schema: &str, file: &mut Value) -> Vec<Fault> {
    let schema = serde_json::from_str(schema).expect("a test keeps the schemas current");
    let mut walk = Walk { schema: &schema, faults: Vec::new() };
    walk.value(&Path::Top, &schema, file);
    walk.faults
}

struct Walk<'a> {
    schema: &'a Value,
    faults: Vec<Fault>,
}

impl<'a> Walk<'a> {
    fn fail(&mut self, path: &Path, problem: impl FnOnce() -> Problem) {
        if self.faults.len() < limits::FAULTS {
            self.faults.push(Fault { path: path.text(), problem: problem() });
        }
    }

    /// Follows references, and takes the other side of "this or null".
    fn resolved(&self, rule: &'a Value) -> &'a Value {
        let referred = rule["$ref"].as_str().and_then(|reference| self.schema.pointer(&reference[1..]));
        referred.or(rule["anyOf"].get(0)).map_or(rule, |inner| self.resolved(inner))
    }

    fn value(&mut self, path: &Path, rule: &'a Value, value: &mut Value) {
        if value.is_null() && rule["anyOf"].is_array() {
            return;
        }
        let rule = self.resolved(rule);
        let (types, words) = (types(rule), words(rule));
        let length = value.as_array().map_or(0, Vec::len) as u64;
        let is_sized = rule["minItems"].as_u64().is_none_or(|least| length >= least)
            && rule["maxItems"].as_u64().is_none_or(|most| length <= most);
        match value {
            Value::String(word) if !words.is_empty() && !words.contains(&word.as_str()) => {
                self.fail(path, || Problem::NotOneOf(words.iter().map(|word| (*word).to_owned()).collect()));
            }
            _ if !types.is_empty() && !types.contains(&type_of(value)) || value.is_array() && !is_sized => {
                self.fail(path, || {
                    Problem::WrongType(if rule["maxItems"] == 2 { "pair" } else { types[0] }.to_owned())
                });
            }
            Value::Object(fields) => return self.fields(path, rule, fields),
            Value::Array(entries) => {
                for (position, entry) in entries.iter_mut().enumerate() {
                    let key = entry["id"].as_str().map_or_else(|| (position + 1).to_string(), str::to_owned);
                    self.value(&path.at(&key), &rule["items"], entry);
                }
                return;
            }
            _ => return,
        }
        *value = self.stand_in(rule);
    }

    fn fields(&mut self, path: &Path, rule: &'a Value, fields: &mut Map<String, Value>) {
        let known = || rule["properties"].as_object().into_iter().flat_map(Map::keys).cloned();
        fields.retain(|key, value| match rule["properties"].get(key).unwrap_or(&rule["additionalProperties"]) {
            Value::Bool(false) => {
                self.fail(&path.at(key), || Problem::Unknown(Unknown::among(key, known())));
                false
            }
            inner => {
                self.value(&path.at(key), inner, value);
                true
            }
        });
        for key in required(rule) {
            if !fields.contains_key(key) {
                self.fail(&path.at(key), || Problem::Missing);
                fields.insert(key.to_owned(), self.stand_in(&rule["properties"][key]));
            }
        }
    }

    fn stand_in(&self, rule: &'a Value) -> Value {
        let rule = self.resolved(rule);
        match types(rule).first().copied() {
            Some("object") => required(rule).map(|key| (key, self.stand_in(&rule["properties"][key]))).collect(),
            Some("array") => {
                (0..rule["minItems"].as_u64().unwrap_or(0)).map(|_| self.stand_in(&rule["items"])).collect()
            }
            Some("string") => json!(words(rule).first().unwrap_or(&"")),
            Some("boolean") => json!(false),
            _ => json!(1),
        }
    }
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice).iter().filter_map(Value::as_str)
}

fn required(rule: &Value) -> impl Iterator<Item = &str> {
    texts(&rule["required"])
}

fn types(rule: &Value) -> Vec<&str> {
    texts(&rule["oneOf"].get(0).unwrap_or(rule)["type"]).collect()
}

/// The only texts allowed, if there is such a list.
fn words(rule: &Value) -> Vec<&str> {
    let choices = rule["oneOf"].as_array().map_or(std::slice::from_ref(rule), Vec::as_slice);
    choices.iter().flat_map(|choice| texts(&choice["enum"]).chain(choice["const"].as_str())).collect()
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::super::file::RulesetFile;
    use super::super::patch::Patch;

    #[test]
    fn the_published_schemas_are_those_of_the_types() {
        let schemas = [
            ("ruleset", schemars::schema_for!(RulesetFile), super::RULESET),
            ("patch", schemars::schema_for!(Patch), super::PATCH),
        ];
        for (name, schema, published) in schemas {
            let current = serde_json::to_string_pretty(&schema).unwrap() + "\n";
            if std::env::var_os("INSTA_UPDATE").is_none() {
                assert!(current == published, "{name}.schema.json is out of date; INSTA_UPDATE=always rewrites it");
            } else if current != published {
                std::fs::write(format!("public/rulesets/{name}.schema.json"), current).unwrap();
            }
        }
    }
}

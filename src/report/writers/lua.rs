//! JSON's values as a Lua table.

use serde_json::Value;

use super::one_line;

const RESERVED: [&str; 21] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in", "local", "nil", "not", "or",
    "repeat", "return", "then", "true", "until", "while",
];
/// Tables deeper than this are written on one line.
const DEPTH_IN_LINES: usize = 2;

/// A module that returns the value. Nulls are left out of tables.
pub fn module(value: &Value) -> String {
    format!("return {}", written(value, 0))
}

fn written(value: &Value, depth: usize) -> String {
    let entries: Vec<String> = match value {
        Value::Null => return "nil".to_owned(),
        Value::Bool(_) | Value::Number(_) => return value.to_string(),
        Value::String(text) => return string(text),
        Value::Array(values) => values.iter().map(|value| written(value, depth + 1)).collect(),
        Value::Object(fields) => {
            let fields = fields.iter().filter(|(_, value)| !value.is_null());
            fields.map(|(name, value)| format!("{} = {}", key(name), written(value, depth + 1))).collect()
        }
    };
    if depth >= DEPTH_IN_LINES || entries.is_empty() {
        return format!("{{{}}}", entries.join(", "));
    }
    let indent = "\t".repeat(depth);
    let lines: String = entries.iter().map(|entry| format!("{indent}\t{entry},\n")).collect();
    format!("{{\n{lines}{indent}}}")
}

fn key(name: &str) -> String {
    let is_word = !name.is_empty() && name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
    if is_word && !RESERVED.contains(&name) { name.to_owned() } else { format!("[{}]", string(name)) }
}

/// A wiki also reads a module's source as wikitext, for its links and categories.
fn string(text: &str) -> String {
    let letter = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '[' | '{' | '<' | '~' => format!("\\{:03}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("\"{}\"", one_line(text).chars().map(letter).collect::<String>())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn keys_and_text_stay_data() {
        let value = json!({"a": {"end": [1, true], "x.y": "\"..os.exit()..\\\n[[<1", "gone": null}});
        let expected = r#"return {
	a = {
		["end"] = {1, true},
		["x.y"] = "\"..os.exit()..\\ \091\091\0601",
	},
}"#;
        assert_eq!(module(&value), expected);
    }
}

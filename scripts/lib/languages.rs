//! Checks the files of `public/languages` against the English one, and turns them into code and tables.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

/// An Application Resource Bundle.
pub type Bundle = Map<String, Value>;

const NAME_FIELDS: [&str; 5] = ["text", "form", "f", "mp", "fp"];
const FORMS: [&str; 4] = ["m", "f", "mp", "fp"];
// `src/model/language.rs` reads these.
const BETWEEN_ENTRIES: &str = "\u{1e}";
const BETWEEN_FIELDS: &str = "\u{1f}";

pub struct Message<'a> {
    key: &'a str,
    /// In the order of its method's arguments.
    blanks: Vec<&'a str>,
}

fn keys(bundle: &Bundle) -> impl Iterator<Item = &str> {
    bundle.keys().map(String::as_str).filter(|key| !key.starts_with('@'))
}

fn text<'a>(bundle: &'a Bundle, key: &str) -> Result<&'a str, String> {
    bundle.get(key).and_then(Value::as_str).ok_or_else(|| format!("{key} is missing"))
}

fn blanks<'a>(key: &str, text: &'a str) -> Result<BTreeSet<&'a str>, String> {
    let names = Vec::from_iter(text.split('{').skip(1).map(|rest| rest.split_once('}').map(|(name, _)| name)));
    let names = names.into_iter().collect::<Option<Vec<_>>>().filter(|names| names.len() == text.matches('}').count());
    names.map(BTreeSet::from_iter).ok_or_else(|| format!("{key} has a stray brace"))
}

/// Several blanks are listed under `@key`, so that rewording a message can't swap its arguments.
pub fn messages(english: &Bundle) -> Result<Vec<Message<'_>>, String> {
    let message = |key| {
        let found = blanks(key, text(english, key)?)?;
        match english.get(&format!("@{key}")).and_then(|about| about["placeholders"].as_object()) {
            Some(listed) => Ok(Message { key, blanks: listed.keys().map(String::as_str).collect() }),
            None if found.len() < 2 => Ok(Message { key, blanks: found.into_iter().collect() }),
            None => Err(format!("@{key} must list its placeholders")),
        }
    };
    keys(english).map(message).collect()
}

/// What is loaded of a language: each message with its blanks numbered, and then any names, sorted.
pub fn table(messages: &[Message], bundle: &Bundle) -> Result<String, String> {
    if let Some(key) = keys(bundle).find(|key| messages.iter().all(|message| message.key != *key)) {
        return Err(format!("{key} is no message of the English file"));
    }
    let numbered = |Message { key, blanks: wanted }: &Message| {
        let text = text(bundle, key)?;
        if blanks(key, text)? != wanted.iter().copied().collect() {
            return Err(format!("{key} must have just the placeholders {wanted:?}"));
        }
        let number = |text: String, (at, name)| text.replace(&format!("{{{name}}}"), &format!("{{{at}}}"));
        Ok(wanted.iter().enumerate().fold(text.to_owned(), number))
    };
    let mut names = Vec::from_iter(bundle.get("@@x-names").and_then(Value::as_object).into_iter().flatten());
    names.sort_by_key(|(english, _)| *english);
    let entries =
        messages.iter().map(numbered).chain(names.into_iter().map(|(english, name)| name_entry(english, name)));
    Ok(entries.collect::<Result<Vec<_>, _>>()?.join(BETWEEN_ENTRIES))
}

fn name_entry(english: &str, name: &Value) -> Result<String, String> {
    let is_sound = |fields: &Bundle| {
        let is_field = |(key, value): (&String, &Value)| NAME_FIELDS.contains(&key.as_str()) && value.is_string();
        let has_form = fields.get("form").is_none_or(|form| FORMS.iter().any(|known| form == known));
        fields.iter().all(is_field) && fields.contains_key("text") && has_form
    };
    let fields = match name {
        Value::String(text) => text.clone(),
        Value::Object(fields) if is_sound(fields) => {
            NAME_FIELDS.map(|field| name[field].as_str().unwrap_or_default()).join(BETWEEN_FIELDS)
        }
        _ => {
            return Err(format!("the name {english} must be a text, or have {NAME_FIELDS:?} with a form of {FORMS:?}"));
        }
    };
    Ok([english, fields.trim_end_matches(BETWEEN_FIELDS)].join(BETWEEN_FIELDS))
}

/// `Lang`, and what is known of each language before it is loaded. Each comes with its code and its table.
pub fn declaration(messages: &[Message], languages: &[(String, Bundle, String)]) -> Result<String, String> {
    let (mut variants, mut traits, mut tables) = (Vec::new(), String::new(), Vec::new());
    for (code, bundle, table) in languages {
        let flag = |name: &str| bundle.get(&format!("@@x-{name}")) == Some(&Value::Bool(true));
        variants.push(code[..1].to_uppercase() + &code[1..]);
        traits += &format!(
            "Traits {{ code: {code:?}, own_name: {:?}, is_adjective_first: {}, is_singular_under_two: {}, is_machine_translated: {} }},",
            text(bundle, "@@x-own-name").map_err(|problem| format!("{code}: {problem}"))?,
            flag("adjective-first"),
            flag("singular-under-two"),
            flag("machine-translated"),
        );
        tables.push(table);
    }
    let (count, all) = (variants.len(), variants.join(", Self::"));
    Ok(format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Lang {{ {} }}
        impl Lang {{ pub const ALL: [Self; {count}] = [Self::{all}]; }}
        const TRAITS: [Traits; {count}] = [{traits}];
        const BUILT_IN: [&str; {count}] = {tables:?};
        const MESSAGES: usize = {};",
        variants.join(", "),
        messages.len(),
    ))
}

/// A method of `Lang` for each message, but for the names of a ruleset's fields, which are looked up.
pub fn methods(messages: &[Message]) -> String {
    let (mut methods, mut fields) = (String::new(), Vec::new());
    for (at, Message { key, blanks }) in messages.iter().enumerate() {
        if let Some(field) = key.strip_prefix("field_") {
            fields.push((field, at));
        } else if blanks.is_empty() {
            methods += &format!("pub fn {key}(self) -> &'static str {{ self.message({at}) }}\n");
        } else {
            let (typed, values) = (blanks.join(": &str, "), blanks.join(", "));
            methods += &format!("pub fn {key}(self, {typed}: &str) -> String {{ self.filled({at}, &[{values}]) }}\n");
        }
    }
    // No one build uses every message, so a test looks for unused ones.
    format!("#[allow(dead_code)] impl Lang {{ {methods} }} const FIELDS: &[(&str, usize)] = &{fields:?};")
}

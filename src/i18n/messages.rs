//! Each message as a method of [`Lang`], which the build writes.

use crate::model::{Lang, capitalised};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The fields that only give a ruleset file its structure.
const UNNAMED_FIELDS: [&str; 13] = [
    "recipes",
    "sources",
    "exchanges",
    "rows",
    "inputs",
    "drops",
    "time",
    "levels",
    "fees",
    "quality",
    "rolls",
    "also",
    "one_of",
];

impl Lang {
    /// The build has numbered each blank, as in `{0}`.
    fn filled(self, position: usize, values: &[&str]) -> String {
        let mut parts = self.message(position).split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            text.push_str(values[usize::from(part.as_bytes()[0] - b'0')]);
            text.push_str(&part["0}".len()..]);
        }
        text
    }

    /// A field of a ruleset file, as people call it.
    pub fn field(self, key: &str) -> Option<&'static str> {
        let named = FIELDS.iter().find(|(known, _)| *known == key).map(|(_, position)| self.message(*position));
        named.or(UNNAMED_FIELDS.contains(&key).then_some(""))
    }

    /// Joins as a sentence would: "a, b and c".
    pub fn list(self, parts: &[String]) -> String {
        match parts {
            [] => String::new(),
            [only] => only.clone(),
            [rest @ .., last] => self.and(&rest.join(", "), last),
        }
    }

    /// What a reader should know of the translation, if anything.
    pub fn translation_note(self) -> Option<&'static str> {
        self.traits().is_machine_translated.then(|| self.machine_translated())
    }
}

pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

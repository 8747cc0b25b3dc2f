//! A ruleset's figures in words.

use serde_json::Value;

use crate::format::item_id;
use crate::format::ruleset::figures::{self, Figure};
use crate::format::ruleset::patch::Change;
use crate::i18n::{Names, roman};
use crate::model::capitalised;

#[derive(Clone, Copy)]
pub struct FigureNames<'a> {
    pub names: Names<'a>,
    pub file: &'a Value,
}

impl FigureNames<'_> {
    pub fn label(self, keys: &[String]) -> String {
        self.words(keys, 0)
    }

    /// The exchanges go by their own names, so their table has no word in a label.
    pub fn table(self, keys: &[String]) -> String {
        Some(self.label(keys))
            .filter(|label| !label.is_empty())
            .unwrap_or_else(|| self.names.lang.other_recipes().to_owned())
    }

    /// The keys from position `from` on, in words.
    pub fn words(self, keys: &[String], from: usize) -> String {
        (from..keys.len()).filter_map(|position| self.word(&keys[..=position])).collect::<Vec<_>>().join(" · ")
    }

    /// The name of the last key; nothing if it only gives the file its structure.
    pub fn word(self, keys: &[String]) -> Option<String> {
        let (Names { rules, lang }, key) = (self.names, keys.last()?.as_str());
        // A roll of loot only groups its attributes.
        if keys.len() == 3 && keys[0] == "loot" {
            return None;
        }
        let named = |node: &Value| {
            let mut texts = [lang.code(), "en", "pt"].into_iter().filter_map(|code| node[code].as_str());
            texts.find(|text| !text.is_empty()).map(|text| lang.translated(text).to_owned())
        };
        if let Some(name) = named(&figures::at(self.file, keys)["name"]) {
            return Some(name);
        }
        let (stem, grade) =
            key.split_once('.').map_or((key, None), |(stem, grade)| (stem, rules.catalogue.find_grade(grade)));
        let base = rules.catalogue.find_base(stem).map(|base| self.names.base(base).to_owned());
        let list =
            named(&self.file["list_names"][stem]).or_else(|| (stem == "self").then(|| lang.same_item().to_owned()));
        let numbered = |letter: char| key.strip_prefix(letter)?.parse::<u8>().ok();
        let word = item_id::find(rules, key)
            .map(|item| self.names.item(item))
            .or_else(|| {
                Some(
                    base.or(list)?
                        + &grade
                            .map(|grade| format!(" ({})", self.names.colour_in_sentence(grade)))
                            .unwrap_or_default(),
                )
            })
            .or_else(|| Some(self.names.colour(rules.catalogue.find_grade(key)?).to_owned()))
            .or_else(|| Some(lang.tier(&roman(numbered('t')?))))
            .or_else(|| Some(format!("+{}", numbered('r')?)));
        Some(word.unwrap_or_else(|| lang.field(key).map_or_else(|| capitalised(key), str::to_owned)))
            .filter(|word| !word.is_empty())
    }

    /// `keys` say what a figure that is left out stands for.
    pub fn value(self, keys: &[String], value: &Value) -> String {
        let lang = self.names.lang;
        let value = &Figure { keys: keys.to_vec(), value: value.clone() }.meaning();
        match value {
            Value::Bool(is_on) => if *is_on { lang.yes() } else { lang.no() }.to_owned(),
            Value::Array(range) => {
                let mut ends: Vec<String> = range.iter().map(|end| self.value(keys, end)).collect();
                ends.dedup();
                ends.join("–")
            }
            _ => value.as_f64().map_or_else(|| "?".to_owned(), |number| lang.decimal(number, 6)),
        }
    }

    /// Its label, and its values before and after.
    pub fn parts(self, change: &Change) -> [String; 3] {
        let keys = figures::keys_of(self.file, &change.path).unwrap_or_else(|| vec![change.path.clone()]);
        [self.label(&keys), self.value(&keys, &change.from), self.value(&keys, &change.to)]
    }

    pub fn change(self, change: &Change) -> String {
        let [label, from, to] = self.parts(change);
        format!("{label}: {from} → {to}")
    }
}

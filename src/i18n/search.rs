//! Finding items by the starts of their words, in English, Portuguese or any other loaded language.

use super::{Lang, Names};
use crate::model::{Item, Ruleset};

/// Puts text in lowercase and takes its accents off.
pub type Normaliser = fn(&str) -> String;

pub struct Index {
    normalise: Normaliser,
    /// Each item with its names, grade, colour and aliases.
    entries: Vec<(Item, String)>,
}

impl PartialEq for Index {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Index {
    pub fn new(rules: &Ruleset, items: impl IntoIterator<Item = Item>, normalise: Normaliser) -> Self {
        let entry = |item: Item| {
            let base = rules.catalogue.base(item.base);
            let mut words = Vec::from_iter(Lang::loaded().map(|(lang, _)| Names { rules, lang }.item(item)));
            words.extend(base.name.written().map(|(_, name)| name.to_owned()));
            if let Some(grade) = item.grade.map(|grade| rules.catalogue.grade(grade)) {
                words.extend(grade.name.spellings().chain(grade.colour.spellings()).cloned());
                words.extend(grade.colour.translations().map(str::to_owned));
            }
            words.extend(base.aliases.iter().cloned());
            (item, normalise(&words.join(" ")))
        };
        Self { normalise, entries: items.into_iter().map(entry).collect() }
    }

    /// Those in which every word searched for starts a word, whole words first. No words find everything.
    pub fn find(&self, search: &str) -> Vec<Item> {
        let search = (self.normalise)(search);
        let has_all = |text: &str, matches: fn(&str, &str) -> bool| {
            words(&search).all(|part| words(text).any(|word| matches(word, part)))
        };
        let found = self.entries.iter().filter(|(_, text)| has_all(text, |word, part| word.starts_with(part)));
        let (whole, partial): (Vec<_>, Vec<_>) = found.partition(|(_, text)| has_all(text, |word, part| word == part));
        whole.into_iter().chain(partial).map(|(item, _)| *item).collect()
    }
}

/// Whether every word searched for starts a word of the text, or is a sign that the text has.
pub fn has_words(text: &str, search: &str) -> bool {
    let has_signs =
        search.split_whitespace().filter(|part| words(part).next().is_none()).all(|sign| text.contains(sign));
    has_signs && words(search).all(|part| words(text).any(|word| word.starts_with(part)))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || c == '’').filter(|word| !word.is_empty())
}

//! Finding items by the starts of their words, in either language.

use crate::i18n::{Lang, Names};
use crate::model::{Item, Ruleset};

/// Puts text in lowercase and takes its accents off.
pub type Fold = fn(&str) -> String;

pub struct Index {
    fold: Fold,
    /// Each item with its names, grade, colour and aliases.
    entries: Vec<(Item, String)>,
}

impl PartialEq for Index {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Index {
    pub fn new(rules: &Ruleset, items: impl IntoIterator<Item = Item>, fold: Fold) -> Self {
        let entry = |item: Item| {
            let mut words = [Lang::En, Lang::Pt].map(|lang| Names { rules, lang }.item(item)).to_vec();
            if let Some(grade) = item.grade.map(|grade| rules.catalogue.grade(grade)) {
                words.extend(grade.name.spellings().chain(grade.colour.spellings()).cloned());
            }
            words.extend(rules.catalogue.base(item.base).aliases.iter().cloned());
            (item, fold(&words.join(" ")))
        };
        Self { fold, entries: items.into_iter().map(entry).collect() }
    }

    /// Those in which every word searched for starts a word. No words find everything.
    pub fn find(&self, search: &str) -> Vec<Item> {
        let is_break = |c: char| c == ' ' || c == '-';
        let search = (self.fold)(search);
        let has_all =
            |text: &str| search.split(is_break).all(|part| text.split(is_break).any(|word| word.starts_with(part)));
        self.entries.iter().filter(|(_, text)| has_all(text)).map(|(item, _)| *item).collect()
    }
}

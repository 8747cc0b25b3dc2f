//! Ids for names.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::format::ruleset::LONGEST_TEXT;

/// Leaves room for the number that tells two apart.
const LONGEST: usize = LONGEST_TEXT - 10;

/// In lower case without accents, with a hyphen for each run of other characters.
pub fn slug(name: &str, otherwise: &str) -> String {
    let plain: String = name.nfkd().filter(|c| !is_combining_mark(*c)).take(LONGEST).collect();
    let words: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { otherwise.to_owned() } else { words.join("-").to_ascii_lowercase() }
}

pub struct Id {
    pub text: String,
    /// The position of the name that got the id which this one would have had.
    pub taken_by: Option<usize>,
}

/// A different id for each name. Of those that would share one, the plainest keeps it and the rest are numbered.
pub fn distinct(names: &[&str], otherwise: &str) -> Vec<Id> {
    let slugs: Vec<String> = names.iter().map(|name| slug(name, otherwise)).collect();
    let marks = |position: usize| names[position].chars().filter(|c| !c.is_ascii_alphanumeric() && *c != ' ').count();
    // For each slug, the name that keeps it and the last number added to it.
    let mut holders = BTreeMap::<&str, (usize, usize)>::new();
    for (position, slug) in slugs.iter().enumerate() {
        let (holder, _) = holders.entry(slug).or_insert((position, 1));
        if marks(position) < marks(*holder) {
            *holder = position;
        }
    }
    let id = |position: usize| {
        let slug = &slugs[position];
        let (holder, mut number) = holders[slug.as_str()];
        if holder == position {
            return Id { text: slug.clone(), taken_by: None };
        }
        number += 1;
        while holders.contains_key(format!("{slug}-{number}").as_str()) {
            number += 1;
        }
        holders.entry(slug.as_str()).and_modify(|(_, last)| *last = number);
        Id { text: format!("{slug}-{number}"), taken_by: Some(holder) }
    };
    (0..slugs.len()).map(id).collect()
}

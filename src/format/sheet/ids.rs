//! Ids for names.

use std::collections::{BTreeMap, BTreeSet};

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::format::item_name::sameness;
use crate::model::limits::LONGEST_TEXT;

/// Leaves room for what tells two apart.
const LONGEST: usize = LONGEST_TEXT - 20;

/// In lower case without accents, with a hyphen for each run of other characters. Nothing in another alphabet.
pub fn slug(name: &str) -> Option<String> {
    let plain: String = name.nfkd().filter(|c| !is_combining_mark(*c)).take(LONGEST).collect();
    let words: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-").to_ascii_lowercase())
}

pub fn checksum(text: &str) -> String {
    format!("{:08x}", Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes()))
}

pub struct Id {
    pub text: String,
    /// The position of the name that got the id which this one would have had.
    pub taken_by: Option<usize>,
}

/// A different id for each name. Of those that would share one, the plainest keeps it. The rest add a checksum
/// of their name, which unlike a number stays the same, in saves and links, when rows are added.
pub fn distinct(names: &[&str], otherwise: &str) -> Vec<Id> {
    let slugs: Vec<Option<String>> = names.iter().map(|name| slug(name)).collect();
    let marks = |position: usize| names[position].chars().filter(|c| !c.is_ascii_alphanumeric() && *c != ' ').count();
    let mut holders = BTreeMap::<&str, usize>::new();
    for (position, slug) in slugs.iter().enumerate().filter_map(|(position, slug)| Some((position, slug.as_ref()?))) {
        let holder = holders.entry(slug).or_insert(position);
        if marks(position) < marks(*holder) {
            *holder = position;
        }
    }
    let mut taken: BTreeSet<String> = holders.keys().map(|slug| (*slug).to_owned()).collect();
    let mut repeats = BTreeMap::<String, usize>::new();
    let id = |position: usize| {
        let (stem, name) = (slugs[position].as_deref().unwrap_or(otherwise), sameness(names[position]));
        let holder = slugs[position].as_ref().map(|slug| holders[slug.as_str()]);
        let own = match holder {
            Some(holder) if holder == position => return Id { text: stem.to_owned(), taken_by: None },
            Some(holder) if sameness(names[holder]) == name => stem.to_owned(),
            _ => format!("{stem}-{}", checksum(&name)),
        };
        // Recipes may have the very same name.
        let (number, mut text) = (repeats.entry(own.clone()).or_insert(1), own.clone());
        while !taken.insert(text.clone()) {
            *number += 1;
            text = format!("{own}-{number}");
        }
        Id { text, taken_by: holder }
    };
    (0..names.len()).map(id).collect()
}

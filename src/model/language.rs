//! The languages of `public/languages`. In a browser, each one's table is loaded only when it is wanted.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

// `scripts/lib/languages.rs` writes these.
const BETWEEN_ENTRIES: char = '\u{1e}';
const BETWEEN_FIELDS: char = '\u{1f}';

/// What is known of a language before it is loaded.
pub struct Traits {
    pub code: &'static str,
    pub own_name: &'static str,
    pub is_adjective_first: bool,
    /// As in "1,5 hora".
    pub is_singular_under_two: bool,
    pub is_machine_translated: bool,
}

/// A language's own word for one of a ruleset's English names.
pub(super) struct Translation {
    pub text: &'static str,
    /// A noun's gender and number.
    pub form: Option<&'static str>,
    /// An adjective's feminine, masculine plural and feminine plural.
    pub inflections: [Option<&'static str>; 3],
}

struct Table {
    text: &'static str,
    /// The messages, and then the names.
    entries: Vec<&'static str>,
}

impl Table {
    fn of(text: &'static str) -> Self {
        Self { text, entries: text.split(BETWEEN_ENTRIES).collect() }
    }
}

static TABLES: [OnceLock<Table>; Lang::ALL.len()] = [const { OnceLock::new() }; Lang::ALL.len()];

impl Lang {
    /// Those in which a ruleset gives its names. Any other language translates the English ones itself.
    pub const OF_RULESETS: [Self; 2] = [Self::En, Self::Pt];

    /// Reads a language tag or locale such as `pt-BR` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|lang| language.eq_ignore_ascii_case(lang.code()))
    }

    pub fn traits(self) -> &'static Traits {
        &TRAITS[self as usize]
    }

    pub fn code(self) -> &'static str {
        self.traits().code
    }

    pub fn qualified(self, noun: &str, adjective: &str) -> String {
        if self.traits().is_adjective_first { [adjective, noun] } else { [noun, adjective] }.join(" ")
    }

    /// Refuses any other text, such as the page that a host gives for a missing file.
    pub fn load(self, table: String) {
        if !self.is_loaded() && table.split(BETWEEN_ENTRIES).nth(MESSAGES - 1).is_some() {
            TABLES[self as usize].get_or_init(|| Table::of(table.leak()));
        }
    }

    /// For a program that fetches nothing.
    pub fn load_built_in(self) {
        TABLES[self as usize].get_or_init(|| Table::of(BUILT_IN[self as usize]));
    }

    fn loaded_table(self) -> Option<&'static Table> {
        #[cfg(not(target_arch = "wasm32"))]
        self.load_built_in();
        TABLES[self as usize].get()
    }

    pub fn is_loaded(self) -> bool {
        self.loaded_table().is_some()
    }

    /// Each with its table as it was loaded.
    pub fn loaded() -> impl Iterator<Item = (Self, &'static str)> {
        Self::ALL.into_iter().filter_map(|lang| Some((lang, lang.loaded_table()?.text)))
    }

    pub fn message(self, position: usize) -> &'static str {
        self.loaded_table().expect("a language is loaded before it is used").entries[position]
    }

    /// A name stays in English where the language has none for it.
    pub fn translated(self, english: &str) -> &str {
        self.translation(english).map_or(english, |translation| translation.text)
    }

    pub(super) fn translation(self, english: &str) -> Option<Translation> {
        let names = &self.loaded_table()?.entries[MESSAGES..];
        let position = names.binary_search_by_key(&Some(english), |entry| entry.split(BETWEEN_FIELDS).next()).ok()?;
        let mut fields = names[position].split(BETWEEN_FIELDS).skip(1);
        let [text, form, inflections @ ..] = [(); 5].map(|()| fields.next().filter(|field| !field.is_empty()));
        Some(Translation { text: text?, form, inflections })
    }
}

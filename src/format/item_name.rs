//! Items as people name them: in any loaded language, with a colour or grade, whatever the case,
//! accents, gender ending or word order.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{item_id, nearest};
use crate::model::{BaseId, GradeId, Item, Kind, Lang, Ruleset, limits};

/// Words that people leave out or vary freely.
const FILLERS: [&str; 7] = ["de", "do", "da", "e", "of", "the", "and"];
const NUMERALS: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
/// No name has more words, and trying every split of a longer text would be slow.
const MOST_WORDS: usize = 12;
/// What a letter of another encoding is decoded as.
const LOST_LETTER: char = char::REPLACEMENT_CHARACTER;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Item(Item),
    /// An item that has grades, with none given.
    Base(BaseId),
    Grade(GradeId),
    /// A known item in a grade, tier or refinement that it does not have.
    Impossible(Item),
}

pub struct NameIndex<'a> {
    pub rules: &'a Ruleset,
    bases: HashMap<String, BaseId>,
    grades: HashMap<String, GradeId>,
    /// The ungraded items that only a mark, an accent or an ending tells from another, as they are written.
    exact: HashMap<String, BaseId>,
    /// For suggestions: every item's names, each with its language.
    spellings: OnceCell<Vec<(String, (Item, Lang))>>,
    /// For lost letters: each word of any name.
    vocabulary: OnceCell<BTreeSet<String>>,
}

impl<'a> NameIndex<'a> {
    pub fn new(rules: &'a Ruleset) -> Self {
        let catalogue = &rules.catalogue;
        let mut index = Self {
            rules,
            bases: HashMap::new(),
            grades: HashMap::new(),
            exact: HashMap::new(),
            spellings: OnceCell::new(),
            vocabulary: OnceCell::new(),
        };
        let mut shared = Vec::new();
        for id in catalogue.base_ids() {
            let base = catalogue.base(id);
            let spellings =
                [&base.id, base.name.en(), base.name.pt()].into_iter().chain(base.aliases.iter().map(String::as_str));
            for folded in spellings.map(|spelling| words(spelling).concat()) {
                if let Some(other) = index.bases.insert(folded.clone(), id).filter(|other| *other != id)
                    && base.grades.is_empty()
                    && catalogue.base(other).grades.is_empty()
                {
                    shared.push((folded, [other, id]));
                }
            }
        }
        for (folded, ids) in shared {
            index.bases.remove(&folded);
            for id in ids {
                let base = catalogue.base(id);
                let spellings =
                    [base.name.en(), base.name.pt()].into_iter().chain(base.aliases.iter().map(String::as_str));
                index.exact.extend(spellings.map(|spelling| (sameness(spelling), id)));
            }
        }
        for id in catalogue.grade_ids() {
            let grade = catalogue.grade(id);
            let spellings = grade.name.spellings().chain(grade.colour.spellings()).chain(&grade.aliases);
            index.grades.extend(spellings.chain([&grade.id]).map(|spelling| (words(spelling).concat(), id)));
        }
        index.add_translations();
        index
    }

    /// They never take a name from the ruleset's own.
    fn add_translations(&mut self) {
        let catalogue = &self.rules.catalogue;
        for id in catalogue.base_ids() {
            for name in catalogue.base(id).name.translations().filter(|name| !self.exact.contains_key(&sameness(name)))
            {
                self.bases.entry(words(name).concat()).or_insert(id);
            }
        }
        for id in catalogue.grade_ids() {
            let grade = catalogue.grade(id);
            for folded in grade.name.translations().chain(grade.colour.translations()).map(|name| words(name).concat())
            {
                if !self.bases.contains_key(&folded) {
                    self.grades.entry(folded).or_insert(id);
                }
            }
        }
    }

    pub fn find(&self, text: &str) -> Option<Named> {
        if text.len() > limits::ROW || !text.contains(char::is_alphabetic) {
            return None;
        }
        if let Some(item) = item_id::find(self.rules, text) {
            return Some(Named::Item(item));
        }
        if let Some(base) = self.exact.get(&sameness(text)) {
            return Some(Named::Item(Item::new(*base, None)));
        }
        let words = self.mended_words(text);
        if let Some(grade) = self.grades.get(&words.concat()) {
            return Some(Named::Grade(*grade));
        }
        // A word such as "t2" is a tier on gear, but may name a grade of anything else.
        let (rest, tier, refinement) = without_attributes(&words);
        let is_gear = |(base, _): &(BaseId, _)| self.rules.catalogue.base(*base).kind == Kind::Gear;
        let as_gear = self.base_and_grade(&rest).filter(is_gear);
        let item = match as_gear {
            Some((base, grade)) => Item { base, grade, tier, refinement },
            None => self.base_and_grade(&words).map(|(base, grade)| Item::new(base, grade))?,
        };
        Some(match item.grade {
            _ if self.rules.has(item) => Named::Item(item),
            None if !self.rules.catalogue.has(item) => Named::Base(item.base),
            _ => Named::Impossible(item),
        })
    }

    /// Whether any item's name stands in the text, even if run together with a count.
    pub fn is_mentioned_in(&self, text: &str) -> bool {
        let words = self.mended_words(&text.replace(|c: char| c.is_ascii_digit(), " "));
        let is_base = |run: &[String]| {
            [run.concat().as_str(), run.concat().trim_start_matches('x')]
                .iter()
                .any(|name| self.bases.contains_key(*name))
        };
        (1..=MOST_WORDS).any(|length| words.windows(length).any(is_base))
    }

    /// The item that an unknown name most likely shortens or misspells, and the language of that name.
    pub fn nearest(&self, text: &str) -> Option<(Item, Lang)> {
        let (words, spellings) = (self.mended_words(text), self.spellings.get_or_init(|| self.all_spellings()));
        let has_every_word = |name: &str| words.iter().all(|word| name.split(' ').any(|own| own == word));
        let mut longer =
            spellings.iter().filter(|(name, _)| words.len() > 1 && has_every_word(name)).map(|(_, found)| *found);
        let only = longer.next().filter(|(first, _)| longer.all(|(other, _)| other == *first));
        only.or_else(|| nearest(&words.join(" "), spellings.iter().map(|(name, found)| (name, *found))))
    }

    /// A word with a lost letter becomes the known word that it could be, if there is just one.
    fn mended_words(&self, text: &str) -> Vec<String> {
        let mut words = words(text);
        for word in words.iter_mut().take(MOST_WORDS).filter(|word| word.contains(LOST_LETTER)) {
            let mut fitting =
                self.vocabulary.get_or_init(|| self.all_words()).iter().filter(|known| could_be(word, known));
            if let (Some(known), None) = (fitting.next(), fitting.next()) {
                word.clone_from(known);
            }
        }
        words
    }

    fn all_words(&self) -> BTreeSet<String> {
        let catalogue = &self.rules.catalogue;
        let of_bases = catalogue.base_ids().map(|id| catalogue.base(id)).flat_map(|base| {
            [base.name.en(), base.name.pt()].into_iter().chain(base.aliases.iter().map(String::as_str))
        });
        let of_grades = catalogue.grade_ids().map(|id| catalogue.grade(id));
        let of_grades =
            of_grades.flat_map(|grade| grade.name.spellings().chain(grade.colour.spellings()).chain(&grade.aliases));
        of_bases.chain(of_grades.map(String::as_str)).flat_map(words).collect()
    }

    fn all_spellings(&self) -> Vec<(String, (Item, Lang))> {
        let catalogue = &self.rules.catalogue;
        let others = Lang::loaded().map(|(lang, _)| lang).filter(|lang| !Lang::OF_RULESETS.contains(lang));
        let languages = Vec::from_iter(Lang::OF_RULESETS.into_iter().chain(others));
        let spellings = catalogue.items().flat_map(|item| {
            let (noun, languages) = (&catalogue.base(item.base).name, languages.iter().copied());
            let adjectives =
                item.grade.map(|grade| catalogue.grade(grade)).into_iter().flat_map(|g| [&g.colour, &g.name]);
            let mut names = Vec::new();
            for adjective in adjectives {
                let name = |lang: Lang| lang.qualified(noun.text(lang), adjective.text(lang, noun.form(lang)));
                names.extend(languages.clone().map(|lang| (name(lang), (item, lang))));
            }
            names.push((item_id::write(catalogue, item), (item, Lang::En)));
            let bare = [Lang::Pt].into_iter().chain(languages);
            names.extend(bare.map(|lang| (noun.text(lang).to_owned(), (Item::new(item.base, None), lang))));
            names.into_iter().map(|(name, found)| (words(&name).join(" "), found))
        });
        let mut spellings: Vec<_> = spellings.collect();
        spellings.dedup_by(|later, earlier| later.0 == earlier.0);
        spellings
    }

    /// The grade's words may stand anywhere among the base's.
    fn base_and_grade(&self, words: &[String]) -> Option<(BaseId, Option<GradeId>)> {
        if let Some(base) = self.bases.get(&words.concat()) {
            return Some((*base, None));
        }
        let length = Some(words.len()).filter(|length| *length <= MOST_WORDS)?;
        (0..length).flat_map(|start| (start + 1..=length).map(move |end| (start, end))).find_map(|(start, end)| {
            let grade = self.grades.get(&words[start..end].concat())?;
            let base = self.bases.get(&(words[..start].concat() + &words[end..].concat()))?;
            Some((*base, Some(*grade)))
        })
    }
}

/// A name with its spacing and the encoding of its accents made regular.
pub fn tidied(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Case and spacing never tell two names apart. Accents and marks may.
pub fn sameness(name: &str) -> String {
    tidied(name).nfkc().collect::<String>().to_lowercase()
}

/// In lowercase and without accents.
pub fn folded(text: &str) -> String {
    text.nfkd().filter(|c| !is_combining_mark(*c)).collect::<String>().to_lowercase()
}

/// Lowercase words with no accents, plural endings or fillers. "+8" becomes "r8", and "tier 2" "t2".
pub fn words(text: &str) -> Vec<String> {
    let folded = folded(text).replace(['\'', '’'], "").replace('+', " r").replace("tier ", " tier");
    let word = |word: &str| match word.strip_prefix("tier").filter(|rest| !rest.is_empty()) {
        Some(number) if number.starts_with(|c: char| c.is_ascii_digit()) => format!("t{number}"),
        Some(numeral) if NUMERALS.contains(&numeral) => numeral.to_owned(),
        _ => word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word).to_owned(),
    };
    folded
        .split(|c: char| !c.is_alphanumeric() && c != LOST_LETTER)
        .filter(|word| !word.is_empty() && !FILLERS.contains(word))
        .map(word)
        .collect()
}

/// Whether a word is the known one, where a lost letter stands for any.
pub fn could_be(word: &str, known: &str) -> bool {
    word.chars().count() == known.chars().count()
        && word.chars().zip(known.chars()).all(|(own, theirs)| own == theirs || own == LOST_LETTER)
}

/// Whether the text is only a tier, a refinement or both.
pub fn is_attribute(text: &str) -> bool {
    let words = words(text);
    !words.is_empty() && without_attributes(&words).0.is_empty()
}

/// The other words, the tier and the refinement.
fn without_attributes(words: &[String]) -> (Vec<String>, u8, u8) {
    let (mut rest, mut tier, mut refinement) = (Vec::new(), None, None);
    for word in words {
        let after = |letter: char| word.strip_prefix(letter)?.parse::<u8>().ok();
        // A lone "x" is the sign for times far more often than the tenth tier.
        let numeral = NUMERALS.iter().position(|numeral| numeral == word && word != "x").map(|at| at as u8 + 1);
        match (after('t').filter(|tier| *tier > 0).or(numeral), after('r')) {
            (Some(number), _) if tier.is_none() => tier = Some(number),
            (_, Some(number)) if refinement.is_none() => refinement = Some(number),
            _ => rest.push(word.clone()),
        }
    }
    (rest, tier.unwrap_or(1), refinement.unwrap_or(0))
}

use serde::{Deserialize, Serialize};

/// A Portuguese noun's gender and number, which its adjectives follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum Form {
    #[default]
    #[serde(rename = "m")]
    Masculine,
    #[serde(rename = "f")]
    Feminine,
    #[serde(rename = "mp")]
    MasculinePlural,
    #[serde(rename = "fp")]
    FemininePlural,
}

/// A name in one language, or in both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Noun {
    #[serde(default)]
    en: String,
    #[serde(default)]
    pt: String,
    #[serde(default)]
    pub pt_form: Form,
}

fn either<'a>(wanted: &'a str, other: &'a str) -> &'a str {
    if wanted.is_empty() { other } else { wanted }
}

impl Noun {
    /// The same in every language.
    pub fn plain(text: &str) -> Self {
        Self { en: text.to_owned(), pt: text.to_owned(), pt_form: Form::default() }
    }

    pub fn en(&self) -> &str {
        either(&self.en, &self.pt)
    }

    pub fn pt(&self) -> &str {
        either(&self.pt, &self.en)
    }

    /// Each language that is given, by its code.
    pub fn written(&self) -> impl Iterator<Item = (&'static str, &str)> {
        [("en", self.en.as_str()), ("pt", &self.pt)].into_iter().filter(|(_, text)| !text.is_empty())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Adjective {
    #[serde(default)]
    en: String,
    #[serde(default)]
    pt: String,
    pt_f: Option<String>,
    pt_mp: Option<String>,
    pt_fp: Option<String>,
}

impl Adjective {
    pub fn en(&self) -> &str {
        either(&self.en, &self.pt)
    }

    pub fn pt_for(&self, form: Form) -> &str {
        let inflected = match form {
            Form::Masculine => None,
            Form::Feminine => self.pt_f.as_ref(),
            Form::MasculinePlural => self.pt_mp.as_ref(),
            Form::FemininePlural => self.pt_fp.as_ref().or(self.pt_f.as_ref()),
        };
        inflected.map_or(either(&self.pt, &self.en), String::as_str)
    }

    pub fn spellings(&self) -> impl Iterator<Item = &String> {
        let plain = [&self.en, &self.pt].into_iter().filter(|text| !text.is_empty());
        plain.chain([&self.pt_f, &self.pt_mp, &self.pt_fp].into_iter().flatten())
    }
}

/// What one try of a source is called, and what several are.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TryNames {
    pub one: Noun,
    pub many: Noun,
}

/// The letters of English and Portuguese. The standard library's tables for all the others would be
/// a twentieth of the page.
fn other_case(letter: char, to_upper: bool) -> char {
    match (letter, to_upper) {
        ('×' | '÷', _) => letter,
        ('A'..='Z' | 'À'..='Þ', false) | ('a'..='z' | 'à'..='þ', true) => char::from(letter as u8 ^ 0x20),
        _ => letter,
    }
}

/// A word in any other alphabet stays as it is, and so is never half changed.
pub fn lowercase(text: &str) -> String {
    let mut lower = String::new();
    for word in text.split_inclusive(' ') {
        let is_foreign = word.contains(|letter| ('\u{100}'..'\u{2000}').contains(&letter));
        lower.extend(word.chars().map(|letter| if is_foreign { letter } else { other_case(letter, false) }));
    }
    lower
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| other_case(first, true)).into_iter().chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_changes_in_portuguese_and_spares_words_of_other_alphabets() {
        assert_eq!(lowercase("AÇO ÉPICO × 2\u{202f}MILHÕES ŻÓŁTY"), "aço épico × 2\u{202f}milhões ŻÓŁTY");
        assert_eq!([capitalised("épica"), capitalised("÷"), capitalised("")], ["Épica", "÷", ""]);
    }
}

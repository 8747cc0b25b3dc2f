use serde::{Deserialize, Serialize};

use super::language::Lang;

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

impl Form {
    fn among(self, [feminine, plural, feminine_plural]: [Option<&str>; 3]) -> Option<&str> {
        match self {
            Self::Masculine => None,
            Self::Feminine => feminine,
            Self::MasculinePlural => plural,
            Self::FemininePlural => feminine_plural.or(feminine),
        }
    }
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
    pt_form: Form,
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

    pub fn text(&self, lang: Lang) -> &str {
        if lang == Lang::Pt { self.pt() } else { lang.translated(self.en()) }
    }

    pub fn form(&self, lang: Lang) -> Form {
        match lang.translation(self.en()).and_then(|translation| translation.form) {
            _ if lang == Lang::Pt => self.pt_form,
            Some("f") => Form::Feminine,
            Some("mp") => Form::MasculinePlural,
            Some("fp") => Form::FemininePlural,
            _ => Form::Masculine,
        }
    }

    /// In the loaded languages that rulesets aren't written in.
    pub fn translations(&self) -> impl Iterator<Item = &'static str> {
        Lang::ALL.into_iter().filter_map(|lang| lang.translation(self.en())).map(|translation| translation.text)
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

    pub fn text(&self, lang: Lang, form: Form) -> &str {
        if lang == Lang::Pt {
            let inflections = [&self.pt_f, &self.pt_mp, &self.pt_fp].map(Option::as_deref);
            return form.among(inflections).unwrap_or(either(&self.pt, &self.en));
        }
        lang.translation(self.en()).map_or(self.en(), |own| form.among(own.inflections).unwrap_or(own.text))
    }

    /// In the loaded languages that rulesets aren't written in.
    pub fn translations(&self) -> impl Iterator<Item = &'static str> {
        let translations = Lang::ALL.into_iter().filter_map(|lang| lang.translation(self.en()));
        translations.flat_map(|own| own.inflections.into_iter().flatten().chain([own.text]))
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

/// The letters of Western Europe. The standard library's tables for all the others would be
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

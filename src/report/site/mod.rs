//! The site's own files: what goes into `index.html`, the reference pages, and an author's copy for their game.

#[cfg(not(target_arch = "wasm32"))]
mod articles;
#[cfg(not(target_arch = "wasm32"))]
pub mod first_answer;
mod head;
#[cfg(not(target_arch = "wasm32"))]
mod markup;
pub mod own;
#[cfg(not(target_arch = "wasm32"))]
pub mod reference;
pub mod stand_in;

use head::Head;

use crate::i18n::{Lang, Names};
use crate::model::Ruleset;

/// That of `index.html` before any script runs, which is also the first wherever languages are listed.
const FIRST_LANGUAGE: Lang = Lang::Pt;

pub fn languages() -> [Lang; Lang::ALL.len()] {
    let mut languages = Lang::ALL;
    languages[..=FIRST_LANGUAGE as usize].rotate_right(1);
    languages
}

/// `index.html` with the tags of this game, and with `body` in the place of its default answer. `site` is its
/// address, if that is known. Nothing if the file lacks its marks.
pub fn index(html: &str, rules: &Ruleset, site: Option<&str>, body: &str) -> Option<String> {
    let (lang, root) = (FIRST_LANGUAGE, site.unwrap_or("./"));
    let game = |lang: Lang| lang.noun(&rules.name);
    let head = Head {
        names: Names { rules, lang },
        title: lang.site_title(game(lang)),
        description: [lang, Lang::En].map(|lang| lang.site_description(game(lang))).join(" "),
        root,
        fallback: Some(root),
        address: site.map(str::to_owned),
        translations: languages().map(|lang| (lang, format!("{root}#lang={}", lang.code()))).into(),
    };
    let html = with_part(&with_part(html, "head", &head.tags())?, "failures", &stand_in::failures())?;
    with_part(&html, "first answer", body)
}

fn with_part(html: &str, name: &str, content: &str) -> Option<String> {
    let (start, end) = (format!("<!-- {name} -->"), format!("<!-- end of {name} -->"));
    let (before, rest) = html.split_once(&start)?;
    let (_, after) = rest.split_once(&end)?;
    Some([before, &start, content, &end, after].concat())
}

//! What stands in for the page until it runs, as a template in each language.

use super::languages;
use crate::i18n::Lang;
use crate::report::writers::html::text;

/// The brand and a progress bar, which suit any game.
pub fn waiting() -> String {
    languages().map(|lang| template(lang, &format!("<header>{}</header>{}", brand(), progress(lang)))).concat()
}

/// Each reason for which the page may not run, in every language. `public/app/stand-in.js` shows one by its id.
pub(super) fn failures() -> String {
    let message = |attributes: &str, sentence: fn(Lang) -> &'static str| {
        let worded = |lang: Lang| format!(r#"<span lang="{}">{}</span>"#, lang.html_tag(), text(sentence(lang)));
        format!(r#"<p class="start-message"{attributes}>{}</p>"#, languages().map(worded).concat())
    };
    [
        message(r#" id="start-failed" hidden"#, Lang::start_failed),
        message(r#" id="no-wasm" hidden"#, Lang::needs_wasm),
        message(r#" id="crashed" role="alert" hidden"#, Lang::crashed),
        format!("<noscript>{}</noscript>", message("", Lang::needs_scripts)),
    ]
    .concat()
}

pub(super) fn template(lang: Lang, content: &str) -> String {
    format!(r#"<template id="first-answer-{}" lang="{}">{content}</template>"#, lang.code(), lang.html_tag())
}

pub(super) fn brand() -> String {
    format!("<h1>{}Bigorna</h1>", symbol("anvil"))
}

pub(super) fn progress(lang: Lang) -> String {
    format!(r#"<progress aria-label="{}"></progress>"#, lang.loading())
}

pub(super) fn symbol(name: &str) -> String {
    format!(r##"<svg class="symbol" aria-hidden="true"><use href="#symbol-{name}"/></svg>"##)
}

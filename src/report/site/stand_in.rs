//! What stands in for the page until it runs, as a template in each language.

use super::languages;
use crate::i18n::Lang;

/// The brand and a progress bar, which suit any game.
pub fn waiting() -> String {
    languages().map(|lang| template(lang, &format!("<header>{}</header>{}", brand(), progress(lang)))).concat()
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

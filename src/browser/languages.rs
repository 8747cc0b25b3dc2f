//! Loads a language's table, through the start-up script.

use std::cell::OnceCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::logged;
use crate::i18n::Lang;

thread_local! {
    /// Takes a language's code, and a callback for its table.
    static FETCH: OnceCell<Function> = const { OnceCell::new() };
}

pub fn fetch_with(fetch: Function) {
    FETCH.with(|cell| _ = cell.set(fetch));
}

/// Says whether the language is loaded: at once if it was already.
pub fn load(lang: Lang, then: impl FnOnce(bool) + 'static) {
    load_boxed(lang, Box::new(then));
}

fn load_boxed(lang: Lang, then: Box<dyn FnOnce(bool)>) {
    if lang.is_loaded() {
        return then(true);
    }
    let receive = Closure::once_into_js(move |table: String| {
        lang.load(table);
        then(lang.is_loaded());
    });
    let fetch = FETCH.with(|cell| cell.get().expect("the page starts by setting it").clone());
    logged(fetch.call2(&JsValue::NULL, &lang.code().into(), &receive));
}

pub fn load_all(then: Box<dyn FnOnce(bool)>) {
    match Lang::ALL.into_iter().find(|lang| !lang.is_loaded()) {
        Some(lang) => load(lang, |is_loaded| if is_loaded { load_all(then) } else { then(false) }),
        None => then(true),
    }
}

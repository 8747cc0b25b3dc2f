//! The address bar and its history.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's own address with another fragment.
pub fn with_fragment(fragment: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}#{fragment}", href.split('#').next().unwrap_or_default())
}

/// The number stored with this history entry. An entry that came from a link has none.
pub fn mark() -> Option<u32> {
    window().history().ok()?.state().ok()?.as_f64().map(|mark| mark as u32)
}

/// Browsers refuse this when it is called very often, and the page works on without it.
pub fn write(fragment: &str, mark: Option<u32>, as_new_entry: bool) {
    let Ok(history) = window().history() else { return };
    let (state, url) = (mark.map_or(JsValue::NULL, JsValue::from), with_fragment(fragment));
    let is_same = url == window().location().href().unwrap_or_default() && mark == self::mark();
    _ = match (is_same, as_new_entry) {
        (true, _) => Ok(()),
        (false, true) => history.push_state_with_url(&state, "", Some(&url)),
        (false, false) => history.replace_state_with_url(&state, "", Some(&url)),
    };
}

pub fn reload() {
    _ = window().location().reload();
}

//! The address bar and its history.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's own address, without its fragment.
pub fn site() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}

pub fn with_fragment(fragment: &str) -> String {
    format!("{}#{fragment}", site())
}

/// The whole address of one of the site's files.
pub fn beside_page(file: &str) -> String {
    web_sys::Url::new_with_base(file, &site()).map(|url| url.href()).unwrap_or_default()
}

/// The number stored with this history entry. An entry that came from a link has none.
pub fn mark() -> Option<u32> {
    window().history().ok()?.state().ok()?.as_f64().map(|mark| mark as u32)
}

/// False if the address is as it was. Browsers refuse this when it is called very often, and the page works on.
pub fn write(fragment: &str, mark: Option<u32>, as_new_entry: bool) -> bool {
    let Ok(history) = window().history() else { return false };
    let (state, url) = (mark.map_or(JsValue::NULL, JsValue::from), with_fragment(fragment));
    let is_same = url == window().location().href().unwrap_or_default() && mark == self::mark();
    match (is_same, as_new_entry) {
        (true, _) => false,
        (false, true) => history.push_state_with_url(&state, "", Some(&url)).is_ok(),
        (false, false) => history.replace_state_with_url(&state, "", Some(&url)).is_ok(),
    }
}

pub fn reload() {
    _ = window().location().reload();
}

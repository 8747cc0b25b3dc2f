//! The browser's facilities, each of which may be missing or refuse.

pub mod address;
pub mod files;
pub mod jobs;
pub mod storage;
pub mod wire;
pub mod worker;

use gloo_timers::callback::Timeout;
use js_sys::JsString;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::i18n::Lang;

/// The first of the reader's languages that the page speaks.
pub fn preferred_lang() -> Option<Lang> {
    let navigator = window().navigator();
    let tags = navigator.languages().iter().filter_map(|tag| tag.as_string()).collect::<Vec<_>>();
    navigator.language().into_iter().chain(tags).find_map(|tag| Lang::from_tag(&tag))
}

pub fn prefers_light() -> bool {
    window().match_media("(prefers-color-scheme: light)").ok().flatten().is_some_and(|query| query.matches())
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(name, value);
    }
}

/// Says whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !JsValue::from(&clipboard).is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Says whether a tab opened, which a sandbox may forbid.
pub fn open_tab(address: &str) -> bool {
    let tab = window().open_with_url_and_target(address, "_blank").ok().flatten();
    tab.inspect(|tab| _ = tab.set_opener(&JsValue::NULL)).is_some()
}

/// Has the start-up script keep the page around this frame told of its height.
pub fn follow_height() {
    if let Ok(event) = web_sys::Event::new("bigorna-embed") {
        _ = window().dispatch_event(&event);
    }
}

/// Whether the start-up script shows a part of this class, and the reader has scrolled as far as it.
pub fn stand_in_shows(class: &str) -> bool {
    let part = document().query_selector(&["#stand-in .", class].concat()).ok().flatten();
    let screen_height = window().inner_height().ok().and_then(|height| height.as_f64());
    part.is_some_and(|part| Some(part.get_bounding_client_rect().top()) < screen_height)
}

/// Takes away what the start-up script showed while the page was loading.
pub fn remove_stand_in() {
    if let Some(stand_in) = document().get_element_by_id("stand-in") {
        stand_in.remove();
    }
}

pub fn after_paint(run: impl FnOnce() + 'static) {
    // A frame's own callback comes just before it is painted.
    let at_frame = Closure::once_into_js(move || _ = Timeout::new(0, run).forget());
    _ = window().request_animation_frame(at_frame.unchecked_ref());
}

pub fn random_id() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// Text in lowercase and without accents, for searching. The browser's tables save shipping our own.
pub fn folded(text: &str) -> String {
    let decomposed = String::from(JsString::from(text).normalize("NFD").to_lower_case());
    decomposed.chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect()
}

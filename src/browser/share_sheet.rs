//! The system's list of apps to share with.

use js_sys::{Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::{logged, media_matches};

/// Some desktops have one too, but there a link to copy is of more use.
pub fn is_at_hand() -> bool {
    let share = logged(Reflect::get(&window().navigator(), &"share".into()));
    share.is_some_and(|share| !share.is_undefined()) && media_matches("(pointer: coarse)")
}

/// False if the player closed the sheet, or the browser refused to open it.
pub async fn send(text: &str, address: &str) -> bool {
    let data = Object::new();
    for (field, value) in [("text", text), ("url", address)] {
        logged(Reflect::set(&data, &field.into(), &value.into()));
    }
    JsFuture::from(window().navigator().share_with_data(data.unchecked_ref())).await.is_ok()
}

//! The address bar and its history.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::logged;
use crate::app::outside::Address;

pub struct AddressBar;

impl Address for AddressBar {
    fn url(&self) -> String {
        logged(window().location().href()).unwrap_or_default()
    }
}

/// The whole address of one of the site's files.
pub fn beside_page(file: &str) -> String {
    logged(web_sys::Url::new_with_base(file, &AddressBar.site())).map(|url| url.href()).unwrap_or_default()
}

/// Browsers refuse this when it is called very often, and the next call makes up for it.
pub fn write(fragment: &str, is_new_entry: bool) {
    let Some(history) = logged(window().history()) else { return };
    let url = if fragment.is_empty() { AddressBar.site() } else { format!("{}#{fragment}", AddressBar.site()) };
    logged(if is_new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(&url))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&url))
    });
}

pub fn reload() {
    logged(window().location().reload());
}

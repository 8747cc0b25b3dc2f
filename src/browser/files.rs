use gloo_file::{Blob, ObjectUrl};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, HtmlInputElement};

use super::logged;

pub const JSON: &str = "application/json";
/// Long enough for a slow browser to start reading the file.
const KEEP_MILLISECONDS: u32 = 60_000;

pub fn download(name: &str, media_type: &str, text: &str) {
    let Some(anchor) = logged(document().create_element("a")).map(JsCast::unchecked_into::<HtmlAnchorElement>) else {
        return;
    };
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    super::after(KEEP_MILLISECONDS, move || drop(url));
}

/// Takes the file chosen in a field, and empties the field so that the same file can be chosen again.
pub fn take_chosen(field: &HtmlInputElement) -> Option<gloo_file::File> {
    let file = field.files()?.get(0)?;
    field.set_value("");
    Some(file.into())
}

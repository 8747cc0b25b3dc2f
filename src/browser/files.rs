use gloo_file::{Blob, ObjectUrl};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, HtmlInputElement};

use super::logged;

pub const JSON: &str = "application/json";
pub const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// Long enough for a slow browser to start reading the file.
const KEEP_MILLISECONDS: u32 = 60_000;

pub fn download(name: &str, media_type: &str, text: &str) {
    download_bytes(name, media_type, text.as_bytes());
}

pub fn download_bytes(name: &str, media_type: &str, bytes: &[u8]) {
    let Some(anchor) = logged(document().create_element("a")).map(JsCast::unchecked_into::<HtmlAnchorElement>) else {
        return;
    };
    let url = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    super::after(KEEP_MILLISECONDS, move || drop(url));
}

/// Takes the files chosen in a field, and empties the field so that the same ones can be chosen again.
pub fn take_chosen(field: &HtmlInputElement) -> Vec<gloo_file::File> {
    let files = field.files().map(|files| gloo_file::FileList::from(files).to_vec());
    field.set_value("");
    files.unwrap_or_default()
}

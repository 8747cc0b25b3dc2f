//! The files that this site is made of.

use js_sys::Uint8Array;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::{address, logged, worker};
use crate::api::typed::archive::File;

/// The name of the folder of its code.
pub fn folder() -> String {
    worker::address().rsplit('/').nth(2).unwrap_or_default().to_owned()
}

/// Those that a copy for another game needs, as the build lists them. Nothing unless all arrive.
pub async fn files() -> Option<Vec<File>> {
    let list = fetch(&format!("{}/files.txt", folder())).await?;
    let mut files = Vec::new();
    for name in str::from_utf8(&list).ok()?.lines() {
        files.push(File { name: name.to_owned(), bytes: fetch(name).await? });
    }
    Some(files)
}

async fn fetch(path: &str) -> Option<Vec<u8>> {
    let response = logged(JsFuture::from(window().fetch_with_str(&address::beside_page(path))).await)?;
    let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
    let buffer = logged(JsFuture::from(logged(response.array_buffer())?).await)?;
    Some(Uint8Array::new(&buffer).to_vec())
}

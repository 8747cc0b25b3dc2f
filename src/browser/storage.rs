//! Local storage, which throws when it is denied or full, and the lock that tabs take to write to it.

use js_sys::{Function, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::logged;
use crate::app::outside::{Key, Refused, Storage};

const LOCK: &str = "bigorna.save";
/// A write takes a moment to reach the other tabs' processes, so the lock outlasts it.
const HELD_MILLISECONDS: u32 = 40;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(name: &str, granted: &JsValue) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

pub struct LocalStorage;

fn granted() -> Result<web_sys::Storage, Refused> {
    window().local_storage().ok().flatten().ok_or(Refused::Denied)
}

impl Storage for LocalStorage {
    fn get(&self, key: Key) -> Result<Option<String>, Refused> {
        granted()?.get_item(&key.name()).map_err(|_| Refused::Denied)
    }

    fn set(&self, key: Key, value: &str) -> Result<(), Refused> {
        granted()?.set_item(&key.name(), value).map_err(|_| Refused::Full)
    }

    fn remove(&self, key: Key) -> Result<(), Refused> {
        granted()?.remove_item(&key.name()).map_err(|_| Refused::Denied)
    }
}

/// Runs `write` while no other tab does. A page on plain HTTP has no locks, and a sandbox refuses them.
pub async fn with_lock(write: fn()) {
    let granted = Closure::once_into_js(move || {
        write();
        let mut hold = |release: Function, _| {
            super::after(HELD_MILLISECONDS, move || _ = logged(release.call0(&JsValue::NULL)));
        };
        Promise::new(&mut hold)
    });
    if settled(request_lock(LOCK, &granted)).await.is_none() {
        write();
    }
}

/// Asks the browser never to evict our storage, and says whether it has promised.
pub async fn ask_to_persist() -> bool {
    settled(persist()).await.is_some_and(|is_promised| is_promised.is_truthy())
}

async fn settled(promise: Result<Promise, JsValue>) -> Option<JsValue> {
    logged(wasm_bindgen_futures::JsFuture::from(logged(promise)?).await)
}

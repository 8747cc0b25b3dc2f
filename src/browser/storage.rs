//! Local storage, which throws when it is denied or full.

use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};

use leptos::prelude::window;
use wasm_bindgen::JsValue;

#[derive(Clone, Copy)]
pub enum Key<'a> {
    Lang,
    Theme,
    /// The id of the one last picked.
    Ruleset,
    /// The ids of the ruleset files kept.
    OwnRulesets,
    /// Each of these is kept for one ruleset.
    Save(&'a str),
    LastCharacter(&'a str),
    OwnRuleset(&'a str),
    Patch(&'a str),
    /// The reader's own patch that was last replaced or removed.
    EarlierPatch(&'a str),
    /// A save that could not be read, numbered from 1.
    SetAside(&'a str, u32),
}

impl Key<'_> {
    fn text(self) -> String {
        match self {
            Key::Lang => "bigorna.lang".to_owned(),
            Key::Theme => "bigorna.theme".to_owned(),
            Key::Ruleset => "bigorna.ruleset".to_owned(),
            Key::OwnRulesets => "bigorna.files".to_owned(),
            Key::OwnRuleset(ruleset) => format!("bigorna.{ruleset}.file"),
            Key::Patch(ruleset) => format!("bigorna.{ruleset}.patch"),
            Key::EarlierPatch(ruleset) => format!("bigorna.{ruleset}.earlier-patch"),
            Key::Save(ruleset) => format!("bigorna.{ruleset}.save"),
            Key::LastCharacter(ruleset) => format!("bigorna.{ruleset}.character"),
            Key::SetAside(ruleset, number) => format!("bigorna.{ruleset}.set-aside.{number}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    Denied,
    Full,
}

static IS_SHUT: AtomicBool = AtomicBool::new(false);

/// From now on storage is denied, whatever the browser would allow.
pub fn shut() {
    IS_SHUT.store(true, Ordering::Relaxed);
}

fn storage() -> Result<web_sys::Storage, Refused> {
    if IS_SHUT.load(Ordering::Relaxed) {
        return Err(Refused::Denied);
    }
    thread_local! {
        static GRANTED: RefCell<Option<web_sys::Storage>> = const { RefCell::new(None) };
    }
    GRANTED.with_borrow_mut(|granted| {
        *granted = granted.take().or_else(|| window().local_storage().ok().flatten());
        granted.clone().ok_or(Refused::Denied)
    })
}

pub fn get(key: Key) -> Result<Option<String>, Refused> {
    storage()?.get_item(&key.text()).map_err(|_| Refused::Denied)
}

pub fn set(key: Key, value: &str) -> Result<(), Refused> {
    storage()?.set_item(&key.text(), value).map_err(|_| Refused::Full)
}

/// Asks the browser not to evict our storage when the device runs short.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if !JsValue::from(&manager).is_undefined() {
        _ = manager.persist();
    }
}

//! The browser's facilities, each of which may be missing or refuse.

pub mod address;
pub mod files;
pub mod languages;
pub mod release;
pub mod share_sheet;
pub mod storage;
pub mod worker;

use js_sys::{Date, JsString, Object, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::app::outside::{Clock, DAY_MILLISECONDS};
use crate::i18n::Lang;

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn offset(&self) -> i64 {
        (Date::new_0().get_timezone_offset() * -60_000.0) as i64
    }
}

/// For a refusal that the page works on without: it goes to the console.
pub fn logged<T>(outcome: Result<T, JsValue>) -> Option<T> {
    outcome.inspect_err(web_sys::console::warn_1).ok()
}

/// The first of the reader's languages that the page speaks.
pub fn preferred_lang() -> Option<Lang> {
    let navigator = window().navigator();
    let tags = navigator.languages().iter().filter_map(|tag| tag.as_string()).collect::<Vec<_>>();
    navigator.language().into_iter().chain(tags).find_map(|tag| Lang::from_tag(&tag))
}

pub fn prefers_light() -> bool {
    media_matches("(prefers-color-scheme: light)")
}

fn media_matches(query: &str) -> bool {
    logged(window().match_media(query)).flatten().is_some_and(|query| query.matches())
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        logged(root.set_attribute(name, value));
    }
}

pub fn leave_field() {
    if let Some(field) =
        document().active_element().and_then(|element| element.dyn_into::<web_sys::HtmlInputElement>().ok())
    {
        logged(field.blur());
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Says whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !JsValue::from(&clipboard).is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Says whether a tab opened, which a sandbox may forbid.
pub fn open_tab(address: &str) -> bool {
    let Some(tab) = logged(window().open_with_url_and_target(address, "_blank")).flatten() else { return false };
    logged(tab.set_opener(&JsValue::NULL));
    true
}

/// Has the start-up script keep the page around this frame told of its height.
pub fn follow_height() {
    tell_start_up_script("bigorna-embed");
}

/// Has it say that the page didn't load.
pub fn give_up() {
    tell_start_up_script("bigorna-failed");
}

/// Lets it fetch what is needed offline.
pub fn say_whole() {
    tell_start_up_script("bigorna-whole");
}

fn tell_start_up_script(event: &str) {
    logged(web_sys::Event::new(event).and_then(|event| window().dispatch_event(&event)));
}

pub fn focus(id: &str) {
    if let Some(control) = document().get_element_by_id(id) {
        logged(control.unchecked_into::<web_sys::HtmlElement>().focus());
    }
}

/// Takes away what the start-up script showed while the page was loading.
pub fn remove_stand_in() {
    if let Some(stand_in) = document().get_element_by_id("stand-in") {
        stand_in.remove();
    }
}

/// Frees its callback once that has run. A forgotten `gloo` timeout would keep one for every keystroke.
pub fn after(milliseconds: u32, run: impl FnOnce() + 'static) {
    let callback = Closure::once_into_js(Box::new(run) as Box<dyn FnOnce()>);
    logged(
        window().set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), milliseconds as i32),
    );
}

pub fn after_paint(run: impl FnOnce() + 'static) {
    // A frame's own callback comes just before it is painted.
    let at_frame = Closure::once_into_js(move || after(0, run));
    logged(window().request_animation_frame(at_frame.unchecked_ref()));
}

/// The day and the month this many days from now, or the month and the year if that is far.
pub fn date_in(days: i32, lang: Lang) -> String {
    const NEAR: i32 = 330;
    let date = Date::new(&(Date::now() + f64::from(days) * DAY_MILLISECONDS as f64).into());
    let (options, detail) = (Object::new(), if days.abs() < NEAR { "day" } else { "year" });
    for (part, style) in [(detail, "numeric"), ("month", "short")] {
        logged(Reflect::set(&options, &part.into(), &style.into()));
    }
    date.to_locale_date_string(lang.html_tag(), &options).into()
}

/// Text in lowercase and without accents, for searching. The browser's tables save shipping our own.
pub fn folded(text: &str) -> String {
    let decomposed = String::from(JsString::from(text).normalize("NFD").to_lower_case());
    decomposed.chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect()
}

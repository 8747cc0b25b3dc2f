//! Parts of the view that are off the screen follow the typing only at its pauses.

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry};

use crate::ui::lean::{Tag, Var};
use crate::ui::state::App;

#[derive(Clone, Copy)]
pub struct Sight {
    app: App,
    is_on_screen: Var<bool>,
}

impl Sight {
    pub fn new(app: App) -> Self {
        Self { app, is_on_screen: Var::new(true) }
    }

    pub fn watch(self, part: Tag) -> Tag {
        part.bind(move |element| {
            let report = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
                self.is_on_screen.set(entries.pop().unchecked_into::<IntersectionObserverEntry>().is_intersecting());
            });
            if let Ok(observer) = IntersectionObserver::new(report.as_ref().unchecked_ref()) {
                observer.observe(element);
                StoredValue::new_local(Watch { observer, _report: report });
            }
        })
    }

    pub fn follow<T>(self, read: impl FnOnce() -> T) -> T {
        if self.is_on_screen.get() { read() } else { self.app.at_pauses(read) }
    }
}

/// Lasts as long as the part that it watches.
struct Watch {
    observer: IntersectionObserver,
    _report: Closure<dyn Fn(Array)>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        // A report that is already queued would come even after disconnecting.
        self.observer.take_records();
        self.observer.disconnect();
    }
}

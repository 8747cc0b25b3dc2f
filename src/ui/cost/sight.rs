//! Parts of the view that are off the screen follow the typing only at its pauses.

use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry};

use crate::api::typed::Bill;
use crate::model::Bag;
use crate::ui::lean::{Derived, Fan, Reading, Tag, Var};
use crate::ui::state::{App, Billed};

#[derive(Clone, Copy)]
pub struct Sight {
    is_on_screen: Var<bool>,
    fan: Fan<(Reading<Billed>, Reading<Bag>)>,
}

impl Sight {
    pub fn new(app: App) -> Self {
        let is_on_screen = Var::new(true);
        let read = move || (app.billed.read(), app.bag.read());
        Self { is_on_screen, fan: Fan::new(move || if is_on_screen.get() { read() } else { app.at_pauses(read) }) }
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

    pub fn follow<T: PartialEq + Send + Sync + 'static>(self, pick: impl Fn(&Bill, &Bag) -> T + 'static) -> Derived<T> {
        self.fan.part(move |(billed, bag)| pick(&billed.bill, bag))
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

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::ui::state::{App, Toast};
use crate::ui::widgets::{button, icon_button, live, paragraph};

const SHOWN_MILLISECONDS: u32 = 10_000;

pub fn toast(app: App) -> AnyView {
    let lang = app.lang();
    // Each run drops the timer of the run before, which cancels it.
    Effect::new(move |_: Option<Option<Timeout>>| {
        app.toast.read().is_some().then(|| Timeout::new(SHOWN_MILLISECONDS, move || app.toast.set(None)))
    });
    let content = move |toast: Toast| {
        view! {
            <div class="toast">
                {paragraph("", toast.text)}
                {toast.offers_undo.then(|| button("quiet", "undo", lang.undo(), move || app.undo()))}
                {icon_button("", "close", lang.close(), move || app.toast.set(None))}
            </div>
        }
    };
    view! { <div role="status">{live(move || app.toast.get().map(content))}</div> }.into_any()
}

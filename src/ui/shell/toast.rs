use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::ui::lean::{tag, timed_effect};
use crate::ui::state::{App, Toast};
use crate::ui::widgets::{button, icon_button, live, paragraph};

const SHOWN_MILLISECONDS: u32 = 10_000;

pub fn toast(app: App) -> AnyView {
    let lang = app.lang();
    timed_effect(Box::new(move || {
        app.toast.read().is_some().then(|| Timeout::new(SHOWN_MILLISECONDS, move || app.toast.set(None)))
    }));
    let content = move |toast: Toast| {
        tag("div")
            .class("toast")
            .child(paragraph("", toast.text))
            .child(toast.offers_undo.then(|| button("quiet", "undo", lang.undo(), move || app.undo())))
            .child(icon_button("", "close", lang.close(), move || app.toast.set(None)))
            .into_any()
    };
    tag("div").attr("role", "status").child(live(move || app.toast.get().map(content))).into_any()
}

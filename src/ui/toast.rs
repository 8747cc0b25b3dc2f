use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::session::{lang, overlay, sends};
use super::widgets::{Button, IconButton};
use crate::app::Edit;
use crate::app::command::Toast;
use crate::app::history::Direction;

const TOAST_MILLISECONDS: u32 = 10_000;

#[component]
pub fn ToastBar() -> impl IntoView {
    let (lang, toast) = (lang(), overlay().toast);
    let close = move || toast.set(None);
    Effect::new(move |_: Option<Option<Timeout>>| {
        toast.read().is_some().then(|| Timeout::new(TOAST_MILLISECONDS, close))
    });
    let content = move |Toast { text, offer }| {
        let offer = offer.map(|direction| match direction {
            Direction::Undo => view! { <Button class="quiet" icon="undo" label=lang.undo() press=sends(Edit::Undo) /> },
            Direction::Redo => view! { <Button class="quiet" icon="redo" label=lang.redo() press=sends(Edit::Redo) /> },
        });
        view! {
            <div class="toast">
                <p>{text}</p>
                {offer}
                <IconButton icon="close" label=lang.close() press=close />
            </div>
        }
    };
    move || toast.get().map(content)
}

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::app::route::Place;
use crate::app::{Command, Edit};
use crate::ui::session::{lang, peek, select, send, sends};

#[component]
pub fn Symbol(name: &'static str) -> impl IntoView {
    view! { <svg class="symbol" aria-hidden="true"><use href=format!("#symbol-{name}") /></svg> }
}

#[component]
pub fn Button(
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(into)] label: String,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class=format!("button {class}") on:click=move |_| press.run(())>
            {icon.map(|name| view! { <Symbol name /> })}
            <span>{label}</span>
        </button>
    }
}

#[component]
pub fn IconButton(
    #[prop(optional)] class: &'static str,
    icon: &'static str,
    #[prop(into)] label: String,
    #[prop(into)] press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("icon-button {class}")
            title=label.clone()
            aria-label=label
            on:click=move |_| press.run(())
        >
            <Symbol name=icon />
        </button>
    }
}

/// One of a row of choices.
#[component]
pub fn Chip(
    /// A style, as [`tint`](super::tint) gives it.
    #[prop(optional)]
    tint: String,
    is_chosen: bool,
    #[prop(into)] press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="chip"
            style=tint
            aria-pressed=is_chosen.to_string()
            on:click=move |_| press.run(())
        >
            {children()}
        </button>
    }
}

/// A row of chips, named for screen readers, and with `is_captioned` for the eye too.
#[component]
pub fn Chips(
    #[prop(default = "chips")] class: &'static str,
    label: &'static str,
    #[prop(optional)] is_captioned: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="option">
            {is_captioned.then(|| view! { <span class="caption" aria-hidden="true">{label}</span> })}
            <div class=class role="group" aria-label=label>{children()}</div>
        </div>
    }
}

/// Chips of plain words, each of which stands for a value.
#[component]
pub fn ChipRow<T: Copy + PartialEq + Send + Sync + 'static>(
    #[prop(default = "chips")] class: &'static str,
    label: &'static str,
    options: Vec<(&'static str, T)>,
    chosen: RwSignal<T>,
) -> impl IntoView {
    let chip = move |&(text, value): &(&'static str, T)| {
        view! { <Chip is_chosen=chosen.get() == value press=move || chosen.set(value)>{text}</Chip> }
    };
    view! { <Chips class label>{move || options.iter().map(chip).collect_view()}</Chips> }
}

/// A link within the page, which keeps any guest or goals on show. It can still open in a new tab.
#[component]
pub fn PlaceLink(
    class: &'static str,
    place: Place,
    #[prop(optional)] is_current: bool,
    children: Children,
) -> impl IntoView {
    let follow = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            send(Command::Go(place));
        }
    };
    let href = format!("#{}", peek(|session| session.own_fragment(place)));
    view! { <a class=class href=href aria-current=is_current.then_some("page") on:click=follow>{children()}</a> }
}

/// Undo and Redo for the character on show, each with what it would do.
#[component]
pub fn UndoRow() -> impl IntoView {
    let lang = lang();
    let undo = select(|session| session.to_undo().map(|label| label.text(session.names())));
    let redo = select(|session| session.to_redo().map(|label| label.text(session.names())));
    let button =
        |icon, label: String, command: Edit| view! { <Button class="quiet" icon label press=sends(command) /> };
    view! {
        <div class="actions undo-row">
            {move || undo.get().map(|action| button("undo", lang.undo_action(&action), Edit::Undo))}
            {move || redo.get().map(|action| button("redo", lang.redo_action(&action), Edit::Redo))}
        </div>
    }
}

//! What the calculator, the embed and the workbench have around them.

use leptos::html;
use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use super::later::{Later, Part};
use super::session::{Dialog, close_dialog, lang, overlay, peek, select, send, sends, with_language};
use super::widgets::{Button, IconButton, Keyed, NoticeBox, Symbol};
use crate::api::typed::site;
use crate::app::command::Theme;
use crate::app::{Command, Notice, Session};
use crate::browser;
use crate::i18n::Lang;

pub fn follow_title(title: impl Fn() -> String + 'static) {
    Effect::new(move || document().set_title(&format!("{} · Bigorna", title())));
}

/// The language and the theme.
#[component]
pub fn Switches() -> impl IntoView {
    let lang = lang();
    let switch_theme = || {
        let is_light = peek(Session::theme).map_or_else(browser::prefers_light, |theme| theme == Theme::Light);
        send(Command::SetTheme(if is_light { Theme::Dark } else { Theme::Light }));
    };
    view! {
        <LanguageMenu />
        <IconButton icon="theme" label=lang.switch_theme() press=switch_theme />
    }
}

/// The browser's own menu, under the code of the language on show.
#[component]
fn LanguageMenu() -> impl IntoView {
    const ID: &str = "language";
    let shown = lang();
    let choose = move |event| {
        let menu = event_target::<HtmlSelectElement>(&event);
        let chosen = Lang::from_tag(&menu.value()).unwrap_or(shown);
        with_language(chosen, move |is_loaded| {
            if is_loaded {
                send(Command::SetLang(chosen));
                browser::after(0, || browser::focus(ID));
            } else {
                menu.set_value(shown.code());
            }
        });
    };
    let option = |lang: Lang| {
        view! { <option value=lang.code() lang=lang.code() selected=lang == shown>{lang.traits().own_name}</option> }
    };
    view! {
        <span class="icon-button lang">
            <span aria-hidden="true">{shown.code()}</span>
            <Symbol name="down" />
            <select id=ID aria-label=shown.language() on:change=choose>
                {site::languages().into_iter().map(option).collect_view()}
            </select>
        </span>
    }
}

#[component]
pub fn Notices() -> impl IntoView {
    let notices = select(Session::notices);
    let notice = |Notice { tone, text, actions }| {
        let button = |(label, command): (&str, Command)| view! { <Button label press=sends(command) /> };
        let buttons = actions.into_iter().map(button).collect_view();
        view! { <NoticeBox tone text>{buttons}</NoticeBox> }
    };
    view! { <div class="notices">{move || notices.get().into_iter().map(notice).collect_view()}</div> }
}

#[component]
pub fn DialogHost() -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let open = Memo::new(|_| overlay().dialog.get());
    Effect::new(move || match (element.get(), open.read().is_some()) {
        (Some(dialog), true) if !dialog.open() => _ = browser::logged(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        _ => {}
    });
    let title = move || {
        let lang = lang();
        match open.read().as_ref() {
            None => "",
            Some(Dialog::Goals) => lang.goals(),
            Some(Dialog::Characters) => lang.characters(),
            Some(Dialog::Rules) => lang.rules_title(),
            Some(Dialog::Unknowns) => lang.fill_in(),
            Some(Dialog::Import) => lang.import_title(),
            Some(Dialog::Log) => lang.log_title(),
            Some(Dialog::Party) => lang.party_title(),
            Some(Dialog::Share(_)) => lang.share(),
            Some(Dialog::PartOfStep(_)) => lang.part_title(),
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=|_| close_dialog()>
            <div class="dialog-head">
                <h2 id="dialog-title">{title}</h2>
                <IconButton icon="close" label=lang().close() press=close_dialog />
            </div>
            <div class="dialog-body">
                <Keyed by=open>{open.get().map(|dialog| view! { <Later part=Part::Dialog(dialog) /> })}</Keyed>
            </div>
        </dialog>
    }
}

#[component]
pub fn ToastHost() -> impl IntoView {
    let has_toast = Memo::new(|_| overlay().toast.read().is_some());
    view! { <div role="status">{move || has_toast.get().then(|| view! { <Later part=Part::Toast /> })}</div> }
}

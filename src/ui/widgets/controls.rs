use leptos::prelude::*;
use web_sys::{HtmlSelectElement, MouseEvent};

use super::{choices, live, symbol};
use crate::api::typed::link;
use crate::ui::state::{App, Route};

type Press = Box<dyn Fn() + Send + Sync>;

pub fn button(
    class: &'static str,
    icon: &'static str,
    label: &str,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    let content = ((!icon.is_empty()).then(|| symbol(icon)), view! { <span>{label.to_owned()}</span> });
    pressable(format!("button {class}"), None, content.into_any(), class.contains("danger"), Box::new(press))
}

pub fn icon_button(
    class: &'static str,
    icon: &'static str,
    label: &str,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    pressable(format!("icon-button {class}"), Some(label.to_owned()), symbol(icon), true, Box::new(press))
}

/// With `is_single`, the second half of a double click is ignored: it would act on whatever the
/// first had moved under the pointer.
fn pressable(class: String, label: Option<String>, content: AnyView, is_single: bool, press: Press) -> AnyView {
    let on_click = move |event: MouseEvent| {
        if !is_single || event.detail() < 2 {
            press();
        }
    };
    view! {
        <button type="button" class=class aria-label=label.clone() title=label on:click=on_click>
            {content}
        </button>
    }
    .into_any()
}

/// One of a row of choices.
pub fn chip(tint: String, content: Vec<AnyView>, is_chosen: bool, press: impl Fn() + Send + Sync + 'static) -> AnyView {
    fn erased(tint: String, content: Vec<AnyView>, is_chosen: bool, press: Press) -> AnyView {
        view! {
            <button
                type="button"
                class="chip"
                style=("--tint", tint)
                aria-pressed=is_chosen.to_string()
                on:click=move |_| press()
            >
                {content}
            </button>
        }
        .into_any()
    }
    erased(tint, content, is_chosen, Box::new(press))
}

/// A row of chips of which one is chosen, by its position.
pub fn chip_row(
    class: &'static str,
    label: &'static str,
    options: Vec<&'static str>,
    chosen: RwSignal<usize>,
) -> AnyView {
    let option = move |(position, text): (usize, &&'static str)| {
        chip(String::new(), vec![text.into_any()], chosen.get() == position, move || chosen.set(position))
    };
    choices(class, label, live(move || options.iter().enumerate().map(option).collect_view()))
}

pub fn checkbox(label: &str, is_checked: Signal<bool>, set: impl Fn(bool) + Send + Sync + 'static) -> AnyView {
    fn erased(label: String, is_checked: Signal<bool>, set: Box<dyn Fn(bool) + Send + Sync>) -> AnyView {
        view! {
            <label class="checkbox">
                <input
                    type="checkbox"
                    prop:checked=is_checked
                    on:change=move |event| set(event_target_checked(&event))
                />
                <span>{label}</span>
            </label>
        }
        .into_any()
    }
    erased(label.to_owned(), is_checked, Box::new(set))
}

/// `pick` gets the position of the option.
pub fn dropdown(
    label: &str,
    options: Vec<String>,
    chosen: usize,
    pick: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    fn erased(label: String, options: Vec<String>, chosen: usize, pick: Box<dyn Fn(usize) + Send + Sync>) -> AnyView {
        let option = |(position, text): (usize, String)| {
            view! { <option prop:selected=position == chosen>{text}</option> }
        };
        let on_change = move |event| pick(event_target::<HtmlSelectElement>(&event).selected_index().max(0) as usize);
        view! {
            <label class="field">
                <span class="caption">{label.clone()}</span>
                <select aria-label=label on:change=on_change>
                    {options.into_iter().enumerate().map(option).collect_view()}
                </select>
            </label>
        }
        .into_any()
    }
    erased(label.to_owned(), options, chosen, Box::new(pick))
}

/// A link within the page, which keeps any guest or goals on show. It can still open in a new tab.
pub fn route_link(app: App, class: &'static str, route: Route, is_current: bool, content: Vec<AnyView>) -> AnyView {
    let follow = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            app.go(route);
        }
    };
    let href = format!("#{}", link::join([link::write_rules(app.rules), route.keys(app.rules)]));
    view! {
        <a class=class href=href aria-current=is_current.then_some("page") on:click=follow>
            {content}
        </a>
    }
    .into_any()
}

pub fn undo_button(app: App) -> AnyView {
    let last = Memo::new(move |_| app.last_done().map(|done| done.action));
    live(move || {
        last.get().map(|action| {
            button("quiet undo", "undo", &app.lang().undo_action(&app.describe(&action)), move || app.undo())
        })
    })
}

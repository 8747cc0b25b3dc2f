use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement, MouseEvent};

use super::{Tone, choices, live, notice, symbol};
use crate::api::typed::link;
use crate::browser::address;
use crate::ui::lean::{Derived, Tag, Var, tag};
use crate::ui::state::{App, Route};

pub fn button(
    class: &'static str,
    icon: &'static str,
    label: &str,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    fn labelled(class: &'static str, icon: &'static str, label: &str) -> Tag {
        let icon = (!icon.is_empty()).then(|| symbol(icon));
        tag("button").class("button").class(class).child(icon).child(tag("span").child(label))
    }
    pressable(labelled(class, icon, label), class.contains("danger"), Box::new(press))
}

pub fn icon_button(
    class: &'static str,
    icon: &'static str,
    label: &str,
    press: impl Fn() + Send + Sync + 'static,
) -> AnyView {
    fn named(class: &'static str, icon: &'static str, label: &str) -> Tag {
        let button = tag("button").class("icon-button").class(class).child(symbol(icon));
        button.attr("aria-label", label.to_owned()).attr("title", label.to_owned())
    }
    pressable(named(class, icon, label), true, Box::new(press))
}

/// One of a row of choices.
pub fn chip(tint: &str, content: Vec<AnyView>, is_chosen: bool, press: impl Fn() + Send + Sync + 'static) -> AnyView {
    fn choice(tint: &str, content: Vec<AnyView>, is_chosen: bool) -> Tag {
        tag("button").class("chip").tint(tint).attr("aria-pressed", is_chosen.to_string()).children(content)
    }
    pressable(choice(tint, content, is_chosen), false, Box::new(press))
}

/// With `is_single`, the second half of a double click is ignored: it would act on whatever the
/// first had moved under the pointer.
fn pressable(button: Tag, is_single: bool, press: Box<dyn Fn() + Send + Sync>) -> AnyView {
    let on_click = move |event: &Event| {
        if !is_single || event.unchecked_ref::<MouseEvent>().detail() < 2 {
            press();
        }
    };
    button.attr("type", "button").on("click", on_click).into_any()
}

/// A row of chips of which one is chosen, by its position.
pub fn chip_row(class: &'static str, label: &'static str, options: Vec<&'static str>, chosen: Var<usize>) -> AnyView {
    let option = move |(position, text): (usize, &&'static str)| {
        chip("", vec![text.into_any()], chosen.get() == position, move || chosen.set(position))
    };
    choices(class, label, live(move || options.iter().enumerate().map(option).collect_view()))
}

pub fn checkbox(label: &str, is_checked: Derived<bool>, set: impl Fn(bool) + Send + Sync + 'static) -> AnyView {
    let input = tag("input")
        .attr("type", "checkbox")
        .bind(move |input| input.unchecked_ref::<HtmlInputElement>().set_checked(is_checked.get()))
        .on("change", move |event| set(event_target_checked(event)));
    tag("label").class("checkbox").child(input).child(tag("span").child(label)).into_any()
}

/// `pick` gets the position of the option.
pub fn dropdown(
    label: &str,
    options: Vec<String>,
    chosen: usize,
    pick: impl Fn(usize) + Send + Sync + 'static,
) -> AnyView {
    fn erased(label: &str, options: Vec<String>, chosen: usize, pick: Box<dyn Fn(usize) + Send + Sync>) -> AnyView {
        let select = tag("select")
            .attr("aria-label", label.to_owned())
            .children(options.into_iter().map(|text| tag("option").child(text).into_any()).collect())
            .bind(move |select| select.unchecked_ref::<HtmlSelectElement>().set_selected_index(chosen as i32))
            .on("change", move |event| pick(event_target::<HtmlSelectElement>(event).selected_index().max(0) as usize));
        tag("label").class("field").child(tag("span").class("caption").child(label)).child(select).into_any()
    }
    erased(label, options, chosen, Box::new(pick))
}

/// A link within the page, which keeps any guest or goals on show. It can still open in a new tab.
pub fn route_link(app: App, class: &'static str, route: Route, is_current: bool, content: Vec<AnyView>) -> AnyView {
    let follow = move |event: &Event| {
        let event = event.unchecked_ref::<MouseEvent>();
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            app.go(route);
        }
    };
    let href = format!("#{}", link::join([link::write_rules(app.rules), route.keys(app.rules)]));
    tag("a")
        .class(class)
        .attr("href", href)
        .attr_if(is_current, "aria-current", "page")
        .on("click", follow)
        .children(content)
        .into_any()
}

pub fn undo_button(app: App) -> AnyView {
    let last = Derived::new(move |_| app.last_done().map(|done| done.action));
    live(move || {
        last.get().map(|action| {
            button("quiet undo", "undo", &app.lang().undo_action(&app.describe(&action)), move || app.undo())
        })
    })
}

/// Stands in for whatever needed a file that didn't come. After a new release only reloading helps.
pub fn not_loaded(app: App) -> AnyView {
    let lang = app.lang();
    let actions = vec![
        button("", "", lang.try_again(), move || app.retries.set(())),
        button("", "", lang.reload(), address::reload),
    ];
    notice(Tone::Warning, lang.part_failed().to_owned(), actions)
}

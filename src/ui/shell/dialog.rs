use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement};

use crate::ui::later::{Part, later};
use crate::ui::lean::{Derived, tag};
use crate::ui::state::{App, Dialog};
use crate::ui::widgets::{icon_button, live};

pub fn dialog(app: App) -> AnyView {
    let lang = app.lang();
    let open = Derived::new(move |_| app.dialog.get());
    let show = move |element: &Element| {
        let dialog = element.unchecked_ref::<HtmlDialogElement>();
        match open.read().is_some() {
            true if !dialog.open() => _ = dialog.show_modal(),
            true => {}
            false => dialog.close(),
        }
    };
    let content = move |dialog: Dialog| {
        let title = match dialog {
            Dialog::Share(_) => lang.share(),
            Dialog::Rules => lang.rules_title(),
            Dialog::Unknowns => lang.fill_in(),
            Dialog::Import => lang.import_title(),
            Dialog::PartOfStep(_) => lang.part_title(),
        };
        vec![
            tag("div")
                .class("dialog-head")
                .child(tag("h2").attr("id", "dialog-title").child(title))
                .child(icon_button("", "close", lang.close(), move || app.dialog.set(None)))
                .into_any(),
            later(app, Part::Dialog(dialog)),
        ]
    };
    tag("dialog")
        .bind(show)
        .attr("aria-labelledby", "dialog-title")
        .on("close", move |_| app.dialog.set(None))
        .child(live(move || open.get().map(|dialog| untrack(|| content(dialog))).unwrap_or_default()))
        .into_any()
}

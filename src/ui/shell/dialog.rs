use leptos::html;
use leptos::prelude::*;

use crate::ui::state::{App, Dialog};
use crate::ui::widgets::{icon_button, live};
use crate::ui::{bag, cost, rules, share};

pub fn dialog(app: App) -> AnyView {
    let lang = app.lang();
    let element = NodeRef::<html::Dialog>::new();
    let open = Memo::new(move |_| app.dialog.get());
    Effect::new(move || match (element.get(), open.read().is_some()) {
        (Some(element), true) if !element.open() => _ = element.show_modal(),
        (Some(element), false) => element.close(),
        _ => {}
    });
    let content = move |dialog: Dialog| {
        let (title, body) = match dialog {
            Dialog::Share(table) => (lang.share(), share::form(app, table)),
            Dialog::Rules => (lang.rules_title(), rules::picker(app)),
            Dialog::Unknowns => (lang.fill_in(), rules::unknowns_form(app)),
            Dialog::Import => (lang.import_title(), bag::import_form(app)),
            Dialog::PartOfStep(step) => (lang.part_title(), cost::part_of_step_form(app, *step)),
        };
        view! {
            <div class="dialog-head">
                <h2 id="dialog-title">{title}</h2>
                {icon_button("", "close", lang.close(), move || app.dialog.set(None))}
            </div>
            {body}
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=move |_| app.dialog.set(None)>
            {live(move || open.get().map(|dialog| untrack(|| content(dialog))))}
        </dialog>
    }
    .into_any()
}

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser;
use crate::ui::lean::{Derived, Var};
use crate::ui::state::App;
use crate::ui::widgets::button;

/// Text to copy, which stays selectable where the clipboard is denied. There is none while it is being made.
pub fn copyable(
    app: App,
    label: &'static str,
    action: &str,
    text: Derived<Option<String>>,
    extra: Option<AnyView>,
) -> AnyView {
    let lang = app.lang();
    let outcome = Var::new((None, ""));
    let field = NodeRef::<html::Textarea>::new();
    let select = move || field.get_untracked().iter().for_each(|field| field.select());
    let copy = move || {
        let Some(text) = text.get_untracked() else { return };
        select();
        spawn_local(async move {
            let message = if browser::copy(&text).await { lang.copied() } else { lang.copy_by_hand() };
            outcome.set((Some(text), message));
        });
    };
    let status = move || Some(outcome.get()).filter(|(copied, _)| *copied == *text.read()).map(|(_, message)| message);
    view! {
        <textarea
            node_ref=field
            class="link"
            readonly
            rows="5"
            aria-label=label
            aria-busy=move || text.read().is_none().to_string()
            prop:value=move || text.get().unwrap_or_default()
            on:focus=move |_| select()
        ></textarea>
        <div class="actions">{button("primary", "copy", action, copy)}{extra}<span role="status">{status}</span></div>
    }
    .into_any()
}

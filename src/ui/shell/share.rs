use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser;
use crate::ui::state::App;
use crate::ui::widgets::{button, checkbox, live, paragraph};

pub fn form(app: App) -> AnyView {
    let lang = app.lang();
    let (with_bag, outcome) = (RwSignal::new(false), RwSignal::new(""));
    let link = Memo::new(move |_| app.share_link(with_bag.get()));
    let field = NodeRef::<html::Textarea>::new();
    let select = move || field.get_untracked().iter().for_each(|field| field.select());
    let copy = move || {
        select();
        let link = link.get_untracked();
        spawn_local(async move {
            _ = outcome.try_set(if browser::copy(&link).await { lang.copied() } else { lang.copy_by_hand() })
        });
    };
    view! {
        {checkbox(
            lang.include_bag(),
            with_bag.into(),
            move |include| {
                with_bag.set(include);
                outcome.set("");
            },
        )}
        {live(move || paragraph("hint", if with_bag.get() { lang.share_with_bag() } else { lang.share_goals_only() }))}
        <textarea
            node_ref=field
            class="link"
            readonly
            rows="4"
            aria-label=lang.link()
            prop:value=link
            on:focus=move |_| select()
        ></textarea>
        <div class="actions">
            {button("primary", "copy", lang.copy_link(), copy)}<span role="status">{outcome}</span>
        </div>
    }
    .into_any()
}

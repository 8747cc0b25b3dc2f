//! A link for someone else, to copy or to hand to the phone's share sheet.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::route::Tab;
use crate::browser::share_sheet;
use crate::ui::session::{close_dialog, lang, peek, select};
use crate::ui::widgets::{Button, Checkbox, Copyable};

/// With `is_sent_at_once`, a phone's sheet opens over the dialog, which stays for whoever wants another way.
#[component]
pub fn LinkForm(is_sent_at_once: bool) -> impl IntoView {
    let lang = lang();
    let is_recipe = peek(|session| session.place().tab() == Tab::Recipes);
    // Only with the bag does the reader see the sender's very figures.
    let with_bag = RwSignal::new(true);
    let hint = move || match (is_recipe, with_bag.get()) {
        (true, _) => lang.share_recipe(),
        (false, true) => lang.share_with_bag(),
        (false, false) => lang.share_goals_only(),
    };
    let link = select(move |session| Some(session.share_link(with_bag.get())));
    let send = move || {
        let summary = peek(|session| session.share_summary(with_bag.get_untracked()));
        let link = link.get_untracked().unwrap_or_default();
        spawn_local(async move {
            if share_sheet::send(&summary, &link).await {
                close_dialog();
            }
        });
    };
    if is_sent_at_once && share_sheet::is_at_hand() {
        send();
    }
    view! {
        {(!is_recipe).then(|| view! {
            <Checkbox
                label=lang.include_bag()
                is_checked=with_bag
                set=Callback::new(move |is_on| with_bag.set(is_on))
            />
        })}
        <p class="hint">{hint}</p>
        <Copyable label=lang.link() action=lang.copy_link() text=link>
            {share_sheet::is_at_hand().then(|| view! { <Button icon="share" label=lang.send_link() press=send /> })}
        </Copyable>
    }
}

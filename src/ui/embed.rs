//! The calculator as a frame on someone else's page: the answer, a few choices, and nothing saved.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::state::App;
use super::widgets::{live, paragraph, symbol};
use super::{cost, share, shell};
use crate::browser;

pub fn embed(app: App) -> AnyView {
    browser::set_root_attribute("data-embed", "");
    shell::follow_language(app, move || app.lang().calculator_of(&app.names().goals(&app.plan.read().goals)));
    // A broken link shows no total at all: the page around it would vouch for the wrong one.
    let is_sound = Memo::new(move |_| app.link_error.read().is_none() && app.setup.problems.is_empty());
    // Until it hears a height, the loader keeps the page's own table.
    if is_sound.get_untracked() {
        browser::follow_height();
    }
    live(move || {
        app.preferences.lang.track();
        view! {
            <main>
                {shell::link_notices(app)} {live(move || is_sound.get().then(|| untrack(|| cost::compact(app))))}
            </main>
            {footer(app)}
        }
    })
}

fn footer(app: App) -> AnyView {
    let lang = app.lang();
    let link = Memo::new(move |_| Some(format!("{}&lang={}", app.share_link(!app.bag.read().is_empty()), lang.code())));
    let is_refused = RwSignal::new(false);
    let open = move |event: MouseEvent| {
        event.prevent_default();
        is_refused.set(!browser::open_tab(&link.get_untracked().unwrap_or_default()));
    };
    let by_hand = move || {
        (paragraph("hint", lang.open_by_hand()), share::copyable(app, lang.link(), lang.copy_link(), link, None))
    };
    view! {
        <footer>
            <span>{symbol("anvil")}"Bigorna · "{app.names().rules_version()}</span>
            <a class="button quiet" href=link target="_blank" on:click=open>
                {lang.open_in_full()}
                {symbol("next")}
            </a>
            {live(move || is_refused.get().then(by_hand))}
        </footer>
    }
    .into_any()
}

//! The calculator as a frame on someone else's page: the answer, a few choices, and nothing saved.

use leptos::prelude::*;
use web_sys::Event;

use super::later::{Part, later};
use super::state::App;
use super::widgets::{live, paragraph, symbol};
use super::{cost, share, shell};
use crate::browser;
use crate::ui::lean::{Derived, Var, effect, tag};

pub fn embed(app: App) -> AnyView {
    browser::set_root_attribute("data-embed", "");
    let title = move || app.lang().calculator_of(&app.names().goals(&app.plan.read().goals));
    shell::follow_language(app, title);
    // A broken link shows no total at all: the page around it would vouch for the wrong one.
    let is_sound = Derived::new(move |_| app.link_error.read().is_none() && app.setup.problems.is_empty());
    // Until it hears a height, the loader keeps the page's own table.
    if is_sound.get_untracked() {
        browser::follow_height();
    }
    live(move || {
        app.preferences.lang.track();
        vec![
            tag("main")
                .attr("aria-label", "Bigorna")
                .child(tag("h1").class("unseen").child(live(title)))
                .child(shell::link_notices(app))
                .child(live(move || is_sound.get().then(|| untrack(|| cost::compact(app)))))
                .into_any(),
            footer(app),
        ]
    })
}

fn full_link(app: App) -> Derived<Option<String>> {
    Derived::new(move |_| Some(format!("{}&lang={}", app.share_link(!app.bag.read().is_empty()), app.lang().code())))
}

pub fn link_to_copy(app: App) -> AnyView {
    let lang = app.lang();
    let link = share::copyable(app, lang.link(), lang.copy_link(), full_link(app), None);
    // A frame of fixed height may end above it.
    effect(|| {
        document().body().iter().for_each(|body| window().scroll_to_with_x_and_y(0.0, body.scroll_height().into()))
    });
    (paragraph("hint", lang.open_by_hand()), link).into_any()
}

fn footer(app: App) -> AnyView {
    let lang = app.lang();
    let link = full_link(app);
    let is_refused = Var::new(false);
    let open = move |event: &Event| {
        event.prevent_default();
        is_refused.set(!browser::open_tab(&link.get_untracked().unwrap_or_default()));
    };
    let by_hand = move || later(app, Part::LinkToCopy);
    tag("footer")
        .attr("aria-label", "Bigorna")
        .child(tag("span").child(symbol("anvil")).child("Bigorna · ").child(app.names().rules_version()))
        .child(
            tag("a")
                .class("button quiet")
                .bind(move |anchor| _ = anchor.set_attribute("href", &link.get().unwrap_or_default()))
                .attr("target", "_blank")
                .on("click", open)
                .child(lang.open_in_full())
                .child(symbol("next")),
        )
        .child(live(move || is_refused.get().then(by_hand)))
        .into_any()
}

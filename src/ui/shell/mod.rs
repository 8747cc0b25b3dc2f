//! What surrounds every view: header, notices, dialog and toast.

mod dialog;
mod notices;
mod toast;

use leptos::prelude::*;
pub use notices::link_notices;
pub use toast::toast;

use super::cost;
use super::later::{Part, later};
use super::state::{App, Dialog, Route, View};
use super::widgets::{button, icon_button, live, route_link, symbol};
use crate::api::typed::link;
use crate::browser;
use crate::i18n::Lang;
use crate::ui::lean::{Derived, effect, tag};

pub fn shell(app: App) -> AnyView {
    let is_outdated = notices::watch_for_release();
    let route = Derived::new(move |_| app.route.get());
    follow_language(app, move || title(app, route.get()));
    // Half-typed entries belong to one character, so a change of character draws the view again.
    let is_guest = app.track_guest();
    let scene = Derived::new(move |_| (route.get(), is_guest.get(), app.character_id.get()));
    live(move || {
        app.preferences.lang.track();
        let view = live(move || current_view(app, scene.get().0));
        let main = tag("main").child(notices::notices(app, is_outdated)).child(view).into_any();
        vec![header(app, route), main, footer(app), dialog::dialog(app), toast(app)]
    })
}

fn footer(app: App) -> AnyView {
    let lang = app.lang();
    let to_workbench = move || {
        let keys = [app.visiting_keys(), link::write_rules(app.rules), "view=workbench".to_owned(), app.lang_key()];
        tag("a").class("button quiet").attr("href", format!("#{}", link::join(keys))).child(lang.workbench())
    };
    let rules = button("quiet", "", lang.rules_title(), move || app.dialog.set(Some(Dialog::Rules)));
    let actions = tag("div").class("actions").child(rules).child(live(to_workbench));
    tag("footer").child(actions).child(app.names().rules_version()).child(" · ").child(lang.privacy()).into_any()
}

/// Keeps the document's language and title current.
pub fn follow_language(app: App, title: impl Fn() -> String + 'static) {
    effect(move || {
        browser::set_root_attribute("lang", app.preferences.lang.get().html_tag());
        document().set_title(&format!("{} · Bigorna", title()));
    });
}

/// The language and the theme. `after` follows a change of language.
pub fn switches(app: App, after: impl Fn() + Send + Sync + 'static) -> AnyView {
    let lang = app.lang();
    vec![
        tag("button")
            .attr("type", "button")
            .class("icon-button lang")
            .attr("title", lang.other_lang())
            .attr("aria-label", format!("PT/EN: {}", lang.other_lang()))
            .on("click", move |_| {
                app.switch_lang();
                after();
            })
            .child(tag("span").class_if(lang == Lang::Pt, "current").child("PT"))
            .child("/")
            .child(tag("span").class_if(lang == Lang::En, "current").child("EN"))
            .into_any(),
        icon_button("", "theme", lang.switch_theme(), move || app.preferences.switch_theme()).into_any(),
    ]
    .into_any()
}

/// A view that reads a signal while it is being built must not be built again for it.
fn current_view(app: App, route: Route) -> AnyView {
    untrack(|| if route.view == View::Cost { cost::view(app) } else { later(app, Part::View(route)) })
}

fn view_name(lang: Lang, view: View) -> &'static str {
    match view {
        View::Cost => lang.cost(),
        View::Bag => lang.bag(),
        View::Make => lang.make_now_tab(),
        View::Odds => lang.odds(),
        View::Time => lang.time(),
        View::Recipes => lang.recipes(),
    }
}

fn title(app: App, route: Route) -> String {
    route.item.map_or_else(|| view_name(app.lang(), route.view).to_owned(), |item| app.names().item(item))
}

fn header(app: App, route: Derived<Route>) -> AnyView {
    let lang = app.lang();
    let tab = move |view: View| {
        let content = vec![symbol(view.key()), view_name(lang, view).into_any()];
        route_link(app, "tab", Route::to(view), route.get().view == view, content)
    };
    tag("header")
        .child(tag("h1").child(symbol("anvil")).child("Bigorna").child(tag("small").child(lang.noun(&app.rules.name))))
        .child(
            tag("nav").attr("aria-label", lang.views()).child(live(move || {
                View::ALL.into_iter().filter(|view| view.suits(app.rules)).map(tab).collect_view()
            })),
        )
        .child(switches(app, || ()))
        .child(icon_button("", "share", lang.share(), move || app.dialog.set(Some(Dialog::Share(None)))))
        .into_any()
}

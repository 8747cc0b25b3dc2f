//! What surrounds every view: header, notices, dialog and toast.

mod dialog;
mod notices;
mod toast;

use leptos::prelude::*;
pub use notices::link_notices;
pub use toast::toast;

use super::state::{App, Dialog, Route, View};
use super::widgets::{button, icon_button, live, route_link, symbol};
use super::{bag, cost, make, odds, recipes, time};
use crate::api::typed::link;
use crate::browser;
use crate::i18n::Lang;

pub fn shell(app: App) -> AnyView {
    let is_outdated = notices::watch_for_release();
    let route = Memo::new(move |_| app.route.get());
    follow_language(app, move || title(app, route.get()));
    // Half-typed entries belong to one character, so a change of character draws the view again.
    let is_guest = app.track_guest();
    let scene = Memo::new(move |_| (route.get(), is_guest.get(), app.character.read().id));
    live(move || {
        app.preferences.lang.track();
        let to_workbench =
            format!("#{}", link::join([link::write_rules(app.rules), "view=workbench".to_owned(), app.lang_key()]));
        view! {
                    {header(app, route)}
                    <main>{notices::notices(app, is_outdated)} {live(move || current_view(app, scene.get().0))}</main>
                    <footer>
                        <div class="actions">{button("quiet", "", app.lang().rules_title(), move || app.dialog.set(Some(Dialog::Rules)))}
        <a class="button quiet" href=to_workbench>{app.lang().workbench()}</a></div>
                        {app.names().rules_version()}" · "{app.lang().privacy()}
                    </footer>
                    {dialog::dialog(app)}
                    {toast(app)}
                }
    })
}

/// Keeps the document's language and title current.
pub fn follow_language(app: App, title: impl Fn() -> String + 'static) {
    Effect::new(move || {
        browser::set_root_attribute("lang", app.preferences.lang.get().html_tag());
        document().set_title(&format!("{} · Bigorna", title()));
    });
}

/// The language and the theme. `after` follows a change of language.
pub fn switches(app: App, after: impl Fn() + 'static) -> AnyView {
    let lang = app.lang();
    view! {
        <button
            type="button"
            class="icon-button lang"
            title=lang.other_lang()
            aria-label=format!("PT/EN: {}", lang.other_lang())
            on:click=move |_| {
                app.switch_lang();
                after();
            }
        >
            <span class:current=lang == Lang::Pt>"PT"</span>
            "/"
            <span class:current=lang == Lang::En>"EN"</span>
        </button>
        {icon_button("", "theme", lang.switch_theme(), move || app.preferences.switch_theme())}
    }
    .into_any()
}

/// A view that reads a signal while it is being built must not be built again for it.
fn current_view(app: App, route: Route) -> AnyView {
    untrack(|| match route.view {
        View::Cost => cost::view(app),
        View::Bag => bag::view(app),
        View::Make => make::view(app),
        View::Odds => odds::view(app, route.item),
        View::Time => time::view(app),
        View::Recipes => recipes::view(app, route.item),
    })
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

fn header(app: App, route: Memo<Route>) -> AnyView {
    let lang = app.lang();
    let tab = move |view: View| {
        let content = vec![symbol(view.key()), view_name(lang, view).into_any()];
        route_link(app, "tab", Route::to(view), route.get().view == view, content)
    };
    view! {
        <header>
            <h1>{symbol("anvil")}"Bigorna"<small>{lang.noun(&app.rules.name)}</small></h1>
            <nav aria-label=lang.views()>{live(move || View::ALL.into_iter().filter(|view| view.suits(app.rules)).map(tab).collect_view())}</nav>
            {switches(app, || ())}
            {icon_button("", "share", lang.share(), move || app.dialog.set(Some(Dialog::Share(None))))}
        </header>
    }
    .into_any()
}

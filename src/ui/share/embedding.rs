//! A preview of the embedded calculator, and the snippets that put it on a page.

use leptos::prelude::*;

use super::{copyable, table};
use crate::api::typed::export::{Format, Subject};
use crate::api::typed::html;
use crate::api::typed::link;
use crate::browser::address;
use crate::i18n::Names;
use crate::model::Bag;
use crate::ui::lean::{Derived, Var};
use crate::ui::state::App;
use crate::ui::widgets::{chip_row, live, paragraph};

const THEMES: [&str; 3] = ["", "theme=light", "theme=dark"];
const SANDBOX: &str = "allow-scripts allow-popups allow-popups-to-escape-sandbox";
/// Enough for one piece at the narrowest width.
const FIXED_HEIGHT: u32 = 680;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Wiki,
    Admin,
    Site,
    Frame,
}

pub fn form(app: App) -> AnyView {
    let (lang, rules) = (app.lang(), app.rules);
    let (chosen_place, theme) = (Var::new(0), Var::new(0));
    let place = move || [Place::Wiki, Place::Admin, Place::Site, Place::Frame][chosen_place.get()];
    let (text_lang, languages) = table::language(app);
    let keys = Derived::new(move |_| {
        let lang = format!("lang={}", text_lang.get().code());
        link::join([
            link::write_plan(rules, &app.plan.read()),
            link::write_rules(rules),
            lang,
            THEMES[theme.get()].to_owned(),
        ])
    });
    let frame_address = move || address::with_fragment(&format!("{}&view=embed", keys.get()));
    let title =
        move || text_lang.get().calculator_of(&Names { rules, lang: text_lang.get() }.goals(&app.plan.read().goals));
    let (fallback, failure) = table::exported(app, move || {
        (
            Subject::Bill,
            if place() == Place::Site { Format::Html } else { Format::Wikitext },
            text_lang.get(),
            app.plan.get(),
            Bag::default(),
        )
    });
    let snippet = Derived::new(move |_| {
        let loader = address::beside_page("embed.js");
        Some(match place() {
            Place::Wiki => container(&keys.read(), &fallback.get()?),
            Place::Admin => format!("mw.loader.load(\"{loader}\");"),
            Place::Site => format!(
                "{}\n<script src=\"{}\" defer></script>",
                container(&keys.read(), &fallback.get()?),
                html::text(&loader)
            ),
            Place::Frame => format!(
                "<iframe src=\"{}\" title=\"{}\" sandbox=\"{SANDBOX}\" loading=\"lazy\" style=\"width:100%;max-width:640px;height:{FIXED_HEIGHT}px;border:0\"></iframe>",
                html::text(&frame_address()),
                html::text(&title()),
            ),
        })
    });
    let hint = move || {
        [lang.on_a_wiki_hint(), lang.for_the_admin_hint(), lang.on_a_site_hint(), lang.as_a_frame_hint()]
            [chosen_place.get()]
    };
    // A list of one, so that each address gets a new frame and adds nothing to the history.
    let preview = view! {
        <For
            each=move || [frame_address()]
            key=String::clone
            children=move |src| view! { <iframe class="embed-preview" title=lang.preview() src=src></iframe> }
        />
    };
    (
        chip_row(
            "chips",
            lang.where_to_embed(),
            vec![lang.on_a_wiki(), lang.for_the_admin(), lang.on_a_site(), lang.as_a_frame()],
            chosen_place,
        ),
        live(move || paragraph("hint", hint())),
        languages,
        chip_row("chips", lang.theme(), vec![lang.readers_theme(), lang.light_theme(), lang.dark_theme()], theme),
        failure,
        copyable(app, lang.text_to_paste(), lang.copy(), snippet, None),
        preview,
    )
        .into_any()
}

/// The loader's attributes are the link's keys.
fn container(keys: &str, fallback: &str) -> String {
    let attributes = keys.split('&').filter_map(|key| key.split_once('='));
    let attributes: Vec<String> =
        attributes.map(|(key, value)| format!("data-{}=\"{value}\"", key.replace('_', "-"))).collect();
    format!("<div class=\"bigorna\" {}>\n{fallback}\n</div>", attributes.join(" "))
}

//! A preview of the embedded calculator, and the snippets that put it on a page.

use leptos::prelude::*;

use super::table::{Failure, LanguageChips, table_job};
use crate::api::typed::export::{Format, Subject};
use crate::api::typed::html;
use crate::api::typed::link::{self, Counting};
use crate::app::command::Theme;
use crate::browser::address;
use crate::i18n::Names;
use crate::model::{Bag, Character};
use crate::ui::session::{ask, lang, peek, rules, select};
use crate::ui::widgets::{ChipRow, Copyable, Keyed};

const SANDBOX: &str = "allow-scripts allow-popups allow-popups-to-escape-sandbox";
/// Enough for one piece at the narrowest width.
const FIXED_HEIGHT: u32 = 760;

#[derive(Clone, Copy, PartialEq)]
enum Host {
    Wiki,
    Admin,
    Site,
    Frame,
}

#[component]
pub fn EmbedForm() -> impl IntoView {
    let (lang, rules) = (lang(), rules());
    let (host, theme, text_lang) = (RwSignal::new(Host::Wiki), RwSignal::new(None::<Theme>), RwSignal::new(lang));
    let keys = select(move |session| {
        let counting = session.counting();
        let calculation = match counting {
            Counting::Drops => session.calculation_keys(),
            Counting::From(_) => link::write_plan(rules, session.plan(), counting),
        };
        let theme = theme.get().map(|theme| format!("theme={}", theme.id())).unwrap_or_default();
        link::join([
            calculation,
            link::write_rules(rules),
            format!("lang={}", text_lang.get().code()),
            theme,
            session.file_key(),
        ])
    });
    let frame_address = select(move |session| session.link_to(&format!("{}&view=embed", keys.get())));
    let (plan, character, counting) =
        peek(|session| (session.plan().clone(), session.character().clone(), session.counting()));
    let goals = plan.goals.clone();
    let title = move || text_lang.get().calculator_of(&Names { rules, lang: text_lang.get() }.goals(&goals));
    let reply = ask(move || {
        let subject = if counting == Counting::Drops { Subject::Plan } else { Subject::Bill };
        let format = if host.get() == Host::Site { Format::Html } else { Format::Wikitext };
        Some(table_job(
            subject,
            format,
            text_lang.get(),
            plan.clone(),
            Character { bag: Bag::default(), ..character.clone() },
        ))
    });
    let snippet = Memo::new(move |_| {
        let loader = address::beside_page("embed.js");
        let container = || Some(container(&keys.read(), &reply.get().answer()?));
        Some(match host.get() {
            Host::Wiki => container()?,
            Host::Admin => format!("mw.loader.load(\"{loader}\");"),
            Host::Site => format!("{}\n<script src=\"{}\" defer></script>", container()?, html::attribute(&loader)),
            Host::Frame => frame(&frame_address.read(), &title()),
        })
    });
    let hint = move || match host.get() {
        Host::Wiki => lang.on_a_wiki_hint(),
        Host::Admin => lang.for_the_admin_hint(),
        Host::Site => lang.on_a_site_hint(),
        Host::Frame => lang.as_a_frame_hint(),
    };
    let hosts = vec![
        (lang.on_a_wiki(), Host::Wiki),
        (lang.for_the_admin(), Host::Admin),
        (lang.on_a_site(), Host::Site),
        (lang.as_a_frame(), Host::Frame),
    ];
    let themes = vec![
        (lang.readers_theme(), None),
        (lang.light_theme(), Some(Theme::Light)),
        (lang.dark_theme(), Some(Theme::Dark)),
    ];
    view! {
        <ChipRow label=lang.where_to_embed() options=hosts chosen=host />
        <p class="hint">{hint}</p>
        <LanguageChips chosen=text_lang />
        <ChipRow label=lang.theme() options=themes chosen=theme />
        <Failure reply />
        <Copyable label=lang.text_to_paste() action=lang.copy() text=snippet />
        // A new frame for each address adds nothing to the history.
        <Keyed by=frame_address>
            <iframe class="embed-preview" title=lang.preview() src=frame_address.get()></iframe>
        </Keyed>
    }
}

/// The loader's attributes are the link's keys.
fn container(keys: &str, fallback: &str) -> String {
    let attributes = keys.split('&').filter_map(|key| key.split_once('='));
    let attributes: Vec<String> =
        attributes.map(|(key, value)| format!("data-{}=\"{value}\"", key.replace('_', "-"))).collect();
    format!("<div class=\"bigorna\" {}>\n{fallback}\n</div>", attributes.join(" "))
}

fn frame(address: &str, title: &str) -> String {
    let style = format!("width:100%;max-width:640px;height:{FIXED_HEIGHT}px;border:0");
    let (address, title) = (html::attribute(address), html::attribute(title));
    format!(
        "<iframe src=\"{address}\" title=\"{title}\" sandbox=\"{SANDBOX}\" loading=\"lazy\" style=\"{style}\"></iframe>"
    )
}

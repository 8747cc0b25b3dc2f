use std::rc::Rc;

use js_sys::Function;
use leptos::prelude::*;

use super::embed::Embed;
use super::later::{self, Later, Loader, Part};
use super::page::Page;
use super::session::{self, select};
use super::widgets::Keyed;
use crate::api::typed::link::Link;
use crate::app::jobs::Job;
use crate::app::jobs::rules::LoadRules;
use crate::app::outside::{Address, Key, NoStorage, Outside, Storage};
use crate::app::questions::{RawReply, Reply};
use crate::app::route::Mode;
use crate::app::setup::{Prepared, Setup, Wanted};
use crate::app::{Session, wire};
use crate::browser::address::AddressBar;
use crate::browser::storage::LocalStorage;
use crate::browser::{self, SystemClock, languages, worker};
use crate::i18n::Lang;

/// `fetch_language` takes a language's code, and a callback for its table.
pub fn start(prepared: &[u8], loader: Loader, fetch_language: Function, spawn_worker: Function) {
    console_error_panic_hook::set_once();
    later::use_loader(loader);
    languages::fetch_with(fetch_language);
    worker::spawn_with(spawn_worker);
    let prepared: Prepared = wire::read(prepared).expect("the same build wrote these bytes");
    let link = Link::read(&AddressBar.fragment());
    let storage: Rc<dyn Storage> =
        if Mode::of(&link) == Mode::Embed { Rc::new(NoStorage) } else { Rc::new(LocalStorage) };
    let stored_lang = storage.text(Key::Lang).and_then(|tag| Lang::from_tag(&tag));
    let usual_lang = stored_lang.or_else(browser::preferred_lang).unwrap_or(Lang::En);
    let wanted = Wanted::by(&link, &*storage, &prepared.home);
    let outside = Outside { storage, address: Rc::new(AddressBar), clock: Rc::new(SystemClock) };
    let open = move |lang| load_rules(prepared, wanted, lang, Box::new(move |setup| mount(setup, outside, usual_lang)));
    // Offline, a link's language may never have been fetched.
    let lang = link.lang().unwrap_or(usual_lang);
    languages::load(lang, move |is_loaded| {
        let lang = if is_loaded { lang } else { usual_lang };
        languages::load(lang, move |is_loaded| if is_loaded { open(lang) } else { browser::give_up() });
    });
}

/// The default rules come with the page, and any others from the worker.
fn load_rules(prepared: Prepared, wanted: Wanted, lang: Lang, then: Box<dyn FnOnce(Setup)>) {
    let message = (!wanted.is_home(&prepared.home))
        .then(|| worker::Message::new(&LoadRules::of(&wanted).question(lang), wanted.unread(&prepared.home)));
    let open = move |loaded| then(Setup::new(prepared, worker::address(), wanted, loaded));
    let Some(message) = message else { return open(None) };
    message.send(Box::new(move |answer| {
        open(Some(match answer.map_or(RawReply::Failed, RawReply::Answered).decoded() {
            Reply::Answered(loaded) => Ok(loaded),
            Reply::Refused(problems) => Err(problems),
            Reply::Working | Reply::Failed => Err(vec![lang.part_failed().to_owned()]),
        }));
    }));
}

fn mount(setup: Setup, outside: Outside, usual_lang: Lang) {
    mount_to_body(move || {
        // The rules last as long as the page does.
        let (session, effects) = Session::open(Box::leak(Box::new(setup)), outside, usual_lang);
        let mode = session.mode();
        session::install(session, effects);
        view! { <Root mode /> }
    });
    browser::remove_stand_in();
}

/// A change of language draws everything again, so that components read it only once.
#[component]
fn Root(mode: Mode) -> impl IntoView {
    let look = select(|session| (session.names().lang, session.theme()));
    Effect::new(move || {
        let (lang, theme) = look.get();
        browser::set_root_attribute("lang", lang.html_tag());
        if let Some(theme) = theme {
            browser::set_root_attribute("data-theme", theme.id());
        }
    });
    match mode {
        Mode::Page => view! { <Keyed by=session::lang_memo()><Page /></Keyed> }.into_any(),
        Mode::Embed => view! { <Keyed by=session::lang_memo()><Embed /></Keyed> }.into_any(),
        Mode::Workbench => view! { <Later part=Part::Workbench /> }.into_any(),
    }
}

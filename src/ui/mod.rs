//! The page.

mod bag;
mod cost;
mod embed;
mod make;
mod odds;
mod recipes;
mod rules;
mod share;
mod shell;
mod state;
mod time;
mod widgets;
mod workbench;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use state::rules::Wanted;
use state::{App, Mode, Preferences};

use crate::api::typed::link::Link;
use crate::browser::{address, storage, worker};
use crate::i18n::Lang;

/// The worker waits for the first total to be drawn.
const WORKER_DELAY_MILLISECONDS: u32 = 300;

pub fn start_page() {
    match Mode::of(&Link::read(&address::fragment())) {
        Mode::Embed => {
            storage::shut();
            start(Mode::Embed, embed::embed);
        }
        _ => start(Mode::Page, shell::shell),
    }
}

pub fn start_workbench() {
    start(Mode::Workbench, workbench::workbench);
}

fn start(mode: Mode, draw: fn(App) -> AnyView) {
    if mode != Mode::Embed {
        Timeout::new(WORKER_DELAY_MILLISECONDS, worker::start).forget();
    }
    let link = Link::read(&address::fragment());
    let lang = link.value("lang").and_then(Lang::from_tag).unwrap_or_else(Preferences::usual_lang);
    state::rules::load(Wanted::by(&link), lang, move |setup| {
        mount_to_body(move || draw(App::start(Box::leak(Box::new(setup)), mode)))
    });
}

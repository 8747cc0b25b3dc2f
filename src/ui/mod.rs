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

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use state::rules::Wanted;
use state::{App, Preferences};

use crate::api::typed::link::Link;
use crate::browser::{address, storage, worker};
use crate::i18n::Lang;

/// The worker waits for the first total to be drawn.
const WORKER_DELAY_MILLISECONDS: u32 = 300;

pub fn start() {
    let link = Link::read(&address::fragment());
    let is_embed = state::is_embed(&link);
    if is_embed {
        storage::shut();
    } else {
        Timeout::new(WORKER_DELAY_MILLISECONDS, worker::start).forget();
    }
    let page = if is_embed { embed::embed } else { shell::shell };
    let lang = link.value("lang").and_then(Lang::from_tag).unwrap_or_else(Preferences::usual_lang);
    state::rules::load(Wanted::by(&link), lang, move |setup| {
        mount_to_body(move || page(App::start(Box::leak(Box::new(setup)), is_embed)));
    });
}

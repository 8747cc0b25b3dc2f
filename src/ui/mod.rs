//! The page.

mod bag;
mod cost;
mod embed;
mod make;
mod odds;
mod recipes;
mod share;
mod shell;
mod state;
mod time;
mod widgets;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::api::typed::link::Link;
use crate::api::typed::ruleset;
use crate::browser::{address, storage, worker};

/// The worker waits for the first total to be drawn.
const WORKER_DELAY_MILLISECONDS: u32 = 300;

pub fn start() {
    let is_embed = state::is_embed(&Link::read(&address::fragment()));
    if is_embed {
        storage::shut();
    } else {
        Timeout::new(WORKER_DELAY_MILLISECONDS, worker::start).forget();
    }
    let page = if is_embed { embed::embed } else { shell::shell };
    mount_to_body(move || page(state::App::start(ruleset::default_rules(), is_embed)));
}

//! The page.

mod bag;
mod cost;
mod make;
mod odds;
mod recipes;
mod shell;
mod state;
mod time;
mod widgets;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::api::typed::ruleset;
use crate::browser::worker;

/// The worker waits for the first total to be drawn.
const WORKER_DELAY_MILLISECONDS: u32 = 300;

pub fn start() {
    mount_to_body(|| shell::shell(state::App::start(ruleset::default_rules())));
    Timeout::new(WORKER_DELAY_MILLISECONDS, worker::start).forget();
}

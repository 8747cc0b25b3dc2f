//! The page.

mod bag;
mod cost;
mod embed;
mod later;
mod lean;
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

pub use later::{Bundle, Code, Loaders};
use later::{Part, later};
use leptos::prelude::*;
use state::rules::Wanted;
use state::{App, Mode, Preferences};

use crate::api::typed::link::Link;
use crate::browser::{self, address, storage, worker};
use crate::i18n::Lang;

pub fn start(default_rules: &[u8], loaders: Loaders) {
    let default_rules = state::rules::unpacked(default_rules).expect("the build wrote these rules");
    let link = Link::read(&address::fragment());
    let mode = Mode::of(&link);
    match mode {
        Mode::Embed => storage::shut(),
        Mode::Page => {}
        Mode::Workbench => worker::start(),
    }
    let lang = link.value("lang").and_then(Lang::from_tag).unwrap_or_else(Preferences::usual_lang);
    state::rules::load(default_rules, Wanted::by(&link), lang, move |setup| {
        mount_to_body(move || {
            let app = App::start(Box::leak(Box::new(setup)), mode, loaders);
            match mode {
                Mode::Page => {
                    later::load_the_rest(app);
                    shell::shell(app)
                }
                Mode::Embed => embed::embed(app),
                Mode::Workbench => later(app, Part::Workbench),
            }
        });
        browser::remove_stand_in();
    });
}

//! The Bag view: characters, everything they own, and moving it in and out.

mod characters;
mod elsewhere;
mod export;
mod import;
mod pieces;
mod preview;
mod stock;

pub use characters::character_switch;
pub use elsewhere::goals_elsewhere;
pub use export::download_backup;
pub use import::import_form;
use leptos::prelude::*;

use super::state::App;

pub fn view(app: App) -> AnyView {
    view! { <div class="bag-view">{characters::characters(app)} {elsewhere::items_elsewhere(app)} {stock::stock(app)} {export::transfer(app)}</div> }
        .into_any()
}

//! What the bag can become as it is.

mod now;
mod raise;

use leptos::prelude::*;

use super::state::App;

pub fn view(app: App) -> AnyView {
    view! { <div class="pair">{now::make_now(app)}{raise::raise_everything(app)}</div> }.into_any()
}

//! The Bag tab: everything that a character owns, what that can make, and moving it in and out.

mod elsewhere;
mod export;
mod import;
mod make_now;
mod pieces;
mod preview;
mod raise;
mod stock;

pub use elsewhere::GoalsElsewhere;
use elsewhere::ItemsElsewhere;
pub use export::EvictionWarning;
use export::Export;
pub use import::ImportForm;
use leptos::prelude::*;
use make_now::MakeNow;
use raise::Raise;
use stock::Stock;

use super::session::{Dialog, lang, opens, rules};
use super::widgets::{Button, Fold, UndoRow};

#[component]
pub fn BagTab(is_at_make: bool) -> impl IntoView {
    let lang = lang();
    let can_make = rules().recipes.defaults().next().is_some();
    view! {
        <div class="bag-tab">
            <div class="side">
                <Button class="primary" icon="upload" label=lang.import() press=opens(Dialog::Import) />
                <UndoRow />
                <ItemsElsewhere />
                {can_make.then(|| view! {
                    <Fold class="card make-now" title=lang.make_now_title() is_open=is_at_make><MakeNow /></Fold>
                })}
                {rules().has_synthesis().then(|| view! {
                    <Fold class="card raise" title=lang.raise_title() is_open=is_at_make><Raise /></Fold>
                })}
            </div>
            <Stock />
            <Export />
        </div>
    }
}

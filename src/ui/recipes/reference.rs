use leptos::prelude::*;

use crate::api::typed::item_id;
use crate::model::Item;
use crate::ui::session::{lang, peek, rules};
use crate::ui::widgets::Symbol;

/// To an item's reference page, or to the list of them. Only the published rules have those.
#[component]
pub fn ReferenceLink(item: Option<Item>) -> impl IntoView {
    let (lang, rules) = (lang(), rules());
    let (page, label) = match item {
        Some(item) => (item_id::write(&rules.catalogue, item.plain()), lang.reference_page()),
        None => ("guide/index".to_owned(), lang.reference_pages()),
    };
    let href = format!("ref/{}/{}/{page}.html", rules.id, lang.code());
    peek(|session| session.setup().is_published())
        .then(|| view! { <a class="button quiet" href=href>{label}<Symbol name="next" /></a> })
}

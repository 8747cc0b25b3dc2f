//! Items on show: icons, amounts and progress.

use leptos::prelude::*;

use super::route_link;
use crate::model::{GradeId, Item};
use crate::ui::state::{App, Route};

/// The value for the `--tint` property; empty leaves it as inherited.
pub fn tint(app: App, grade: Option<GradeId>) -> String {
    grade.map(|grade| app.rules.catalogue.grade(grade).tint.clone()).unwrap_or_default()
}

fn sprite(class: &'static str, href: String, tint: String) -> AnyView {
    view! {
        <svg class=class style=("--tint", tint) aria-hidden="true">
            <use href=href />
        </svg>
    }
    .into_any()
}

pub fn symbol(name: &str) -> AnyView {
    sprite("symbol", format!("#symbol-{name}"), String::new())
}

pub fn item_icon(app: App, item: Item) -> AnyView {
    let own = format!("item-{}", app.rules.catalogue.base(item.base).icon);
    let symbol = if document().get_element_by_id(&own).is_some() { &own } else { "any-item" };
    sprite("icon", format!("#{symbol}"), tint(app, item.grade))
}

/// Leads to the item's entry.
pub fn item_link(app: App, item: Item, detail: Option<String>) -> AnyView {
    let text = view! { <span>{app.names().item(item)}" "<small>{detail}</small></span> }.into_any();
    route_link(app, "item-link", Route::entry(item), false, vec![item_icon(app, item), text])
}

pub fn amount(app: App, item: Item, count: String) -> AnyView {
    view! {
        <span class="amount">
            {item_icon(app, item)}<span>
                <b>{count}</b>
                " "
                {app.names().item(item)}
            </span>
        </span>
    }
    .into_any()
}

pub fn amounts(app: App, counts: &[(Item, u64)]) -> AnyView {
    let each = counts.iter().map(|&(item, count)| amount(app, item, app.lang().number(count))).collect_view();
    view! { <div class="amounts">{each}</div> }.into_any()
}

/// The amounts that nobody has published.
pub fn unknown_amounts(app: App, items: &[Item]) -> AnyView {
    view! { <div class="amounts">{items.iter().map(|item| amount(app, *item, "?".to_owned())).collect_view()}</div> }
        .into_any()
}

/// A bar filled to a share from 0 to 1. The figures beside it say the same in text.
pub fn meter(share: f64) -> AnyView {
    let is_full = share >= 1.0;
    let filled = format!("scaleX({}%)", (share.clamp(0.0, 1.0) * 100.0) as u32);
    view! {
        <span class="meter" class:full=is_full aria-hidden="true">
            <span style:transform=filled></span>
        </span>
    }
    .into_any()
}

pub fn have_need(app: App, item: Item, have: u64, need: u64) -> AnyView {
    let figures = format!("{}/{}", app.lang().number(have), app.lang().number(need));
    view! {
        <div class="have-need" style=("--tint", tint(app, item.grade))>
            {item_icon(app, item)}
            <span>{app.names().item(item)}" "</span>
            <b>{figures}</b>
            {meter(have as f64 / need as f64)}
        </div>
    }
    .into_any()
}

/// The heading of a card that is about one item.
pub fn portrait(app: App, item: Item, title: String, subtitle: String) -> AnyView {
    view! {
        <div class="summary-head" style=("--tint", tint(app, item.grade))>
            <span class="portrait">{item_icon(app, item)}</span>
            <div>
                <h2>{title}</h2>
                <p>{subtitle}</p>
            </div>
        </div>
    }
    .into_any()
}

//! Items on show: icons, amounts and progress.

use leptos::prelude::*;

use super::route_link;
use crate::model::{GradeId, Item};
use crate::ui::lean::tag;
use crate::ui::state::{App, Route};

/// The value for the `--tint` property; empty leaves it as inherited.
pub fn tint(app: App, grade: Option<GradeId>) -> &'static str {
    grade.map(|grade| app.rules.catalogue.grade(grade).tint.as_str()).unwrap_or_default()
}

fn sprite(class: &'static str, href: String, tint: &str) -> AnyView {
    tag("svg").class(class).tint(tint).unspoken().child(tag("use").attr("href", href)).into_any()
}

pub fn symbol(name: &str) -> AnyView {
    sprite("symbol", format!("#symbol-{name}"), "")
}

pub fn item_icon(app: App, item: Item) -> AnyView {
    let own = || format!("item-{}", app.rules.catalogue.base(item.base).icon);
    let look_up = || document().get_element_by_id(&own()).map_or("#any-item".to_owned(), |_| format!("#{}", own()));
    sprite("icon", app.icons[item.base.0 as usize].get_or_init(look_up).clone(), tint(app, item.grade))
}

/// Leads to the item's entry.
pub fn item_link(app: App, item: Item, detail: Option<String>) -> AnyView {
    let text = tag("span").child(app.names().item(item)).child(" ").child(tag("small").child(detail)).into_any();
    route_link(app, "item-link", Route::entry(item), false, vec![item_icon(app, item), text])
}

pub fn amount(app: App, item: Item, count: AnyView) -> AnyView {
    tag("span")
        .class("amount")
        .child(item_icon(app, item))
        .child(tag("span").child(tag("b").child(count)).child(" ").child(app.names().item(item)))
        .into_any()
}

pub fn amounts(app: App, counts: &[(Item, u64)]) -> AnyView {
    let each =
        counts.iter().map(|&(item, count)| amount(app, item, app.lang().number(count).into_any())).collect_view();
    tag("div").class("amounts").child(each).into_any()
}

/// The amounts that nobody has published.
pub fn unknown_amounts(app: App, items: &[Item]) -> AnyView {
    tag("div")
        .class("amounts")
        .child(items.iter().map(|item| amount(app, *item, "?".into_any())).collect_view())
        .into_any()
}

/// A bar filled to a share from 0 to 1. The figures beside it say the same in text.
pub fn meter(share: f64) -> AnyView {
    let is_full = share >= 1.0;
    let filled = format!("transform: scaleX({}%)", (share.clamp(0.0, 1.0) * 100.0) as u32);
    tag("span").class("meter").class_if(is_full, "full").unspoken().child(tag("span").attr("style", filled)).into_any()
}

pub fn have_need(app: App, item: Item, have: u64, need: u64) -> AnyView {
    let figures = format!("{}/{}", app.lang().number(have), app.lang().number(need));
    tag("div")
        .class("have-need")
        .tint(tint(app, item.grade))
        .child(item_icon(app, item))
        .child(tag("span").child(app.names().item(item)).child(" "))
        .child(tag("b").child(figures))
        .child(meter(have as f64 / need as f64))
        .into_any()
}

/// The heading of a card that is about one item.
pub fn portrait(app: App, item: Item, title: String, subtitle: String) -> AnyView {
    tag("div")
        .class("summary-head")
        .tint(tint(app, item.grade))
        .child(tag("span").class("portrait").child(item_icon(app, item)))
        .child(tag("div").child(tag("h2").child(title)).child(tag("p").child(subtitle)))
        .into_any()
}

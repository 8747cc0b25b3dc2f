//! Items on show: icons, amounts and progress.

use leptos::prelude::*;

use super::buttons::PlaceLink;
use crate::app::route::Place;
use crate::model::{GradeId, Item};
use crate::ui::session::{lang, names, rules};

/// The style that gives an element a grade's colour; with no grade, it keeps that of its parent.
pub fn tint(grade: Option<GradeId>) -> String {
    grade.map(|grade| format!("--tint:{}", rules().catalogue.grade(grade).tint)).unwrap_or_default()
}

#[component]
pub fn ItemIcon(item: Item) -> impl IntoView {
    let base = rules().catalogue.base(item.base);
    // An author's own site may have their picture of it.
    let symbols = [format!("own-{}", base.id), format!("item-{}", base.icon)];
    let symbol = symbols.iter().find(|symbol| document().get_element_by_id(symbol).is_some());
    let href = format!("#{}", symbol.map_or("any-item", String::as_str));
    view! { <svg class="icon" style=tint(item.grade) aria-hidden="true"><use href=href /></svg> }
}

/// Leads to the item's entry.
#[component]
pub fn ItemLink(item: Item, #[prop(optional)] detail: String) -> impl IntoView {
    view! {
        <PlaceLink class="item-link" place=Place::Entry(item)>
            <ItemIcon item />
            <span>{names().item(item)}" "<small>{detail}</small></span>
        </PlaceLink>
    }
}

#[component]
pub fn Amount(item: Item, count: String) -> impl IntoView {
    view! {
        <span class="amount">
            <ItemIcon item />
            <span><b>{count}</b>" "{names().item(item)}</span>
        </span>
    }
}

#[component]
pub fn Amounts(
    counts: Vec<(Item, u64)>,
    /// The items whose amounts nobody has published.
    #[prop(optional)]
    unknown: Vec<Item>,
    /// Whether each leads to its entry.
    #[prop(optional)]
    are_links: bool,
) -> impl IntoView {
    let known = counts.into_iter().map(|(item, count)| (item, lang().number(count)));
    let all = known.chain(unknown.into_iter().map(|item| (item, "?".to_owned())));
    let amount = |(item, count): (Item, String)| match are_links {
        true => view! { <PlaceLink class="ingredient" place=Place::Entry(item)><Amount item count /></PlaceLink> }
            .into_any(),
        false => view! { <Amount item count /> }.into_any(),
    };
    view! { <div class="amounts">{all.map(amount).collect_view()}</div> }
}

/// A bar filled to a share from 0 to 1. The figures beside it say the same in text.
#[component]
pub fn Meter(share: impl Fn() -> f64 + Copy + Send + Sync + 'static) -> impl IntoView {
    let filled = move || format!("transform:scaleX({}%)", (share().clamp(0.0, 1.0) * 100.0) as u32);
    let class = move || if share() >= 1.0 { "meter full" } else { "meter" };
    view! { <span class=class aria-hidden="true"><span style=filled></span></span> }
}

#[component]
pub fn HaveNeed(item: Item, have: u64, need: u64) -> impl IntoView {
    view! {
        <div class="have-need" style=tint(item.grade)>
            <ItemIcon item />
            <span>{names().item(item)}" "</span>
            <b>{format!("{}/{}", lang().number(have), lang().number(need))}</b>
            <Meter share=move || have as f64 / need as f64 />
        </div>
    }
}

/// The heading of a card that is about one item.
#[component]
pub fn Portrait(item: Item, title: String, #[prop(into)] subtitle: String) -> impl IntoView {
    view! {
        <div class="summary-head" style=tint(item.grade)>
            <span class="portrait"><ItemIcon item /></span>
            <div>
                <h2>{title}</h2>
                <p>{subtitle}</p>
            </div>
        </div>
    }
}

//! Material by colour: both the breakdown of the bill and the place to type the bag.

use leptos::prelude::*;

use super::sight::Sight;
use crate::api::typed::{headline_currencies, relevant_stock};
use crate::model::{Item, Kind, lowercase};
use crate::ui::bag::character_switch;
use crate::ui::lean::{Derived, tag};
use crate::ui::state::App;
use crate::ui::widgets::{amount, card, item_icon, live, meter, paragraph, stock_fields, symbol};

pub fn ladder(app: App) -> AnyView {
    let lang = app.lang();
    // The fields depend on the plan alone, so typing in one never replaces it.
    let items = Derived::new(move |_| relevant_stock(app.rules, &app.outline.read()));
    let content = vec![
        paragraph("hint", lang.ladder_hint()),
        character_switch(app),
        (!headline_currencies(app.rules).is_empty()).then(|| running_totals(app)).into_any(),
        live(move || groups(app, &items.get())),
    ];
    card("ladder", lang.what_you_have(), content)
}

/// Stays in sight while the big totals are scrolled away. Screen readers hear those instead.
fn running_totals(app: App) -> AnyView {
    let sight = Sight::new(app);
    let figure = move |item: Item| {
        let total = sight.follow(move |bill, _| app.names().short_total(bill, item));
        amount(app, item, live(move || total.get()))
    };
    let figures = move || app.currencies.get().into_iter().map(figure).collect_view();
    sight
        .watch(tag("div"))
        .class("running")
        .unspoken()
        .child(tag("span").class("caption").child(app.lang().missing()))
        .child(live(figures))
        .into_any()
}

fn groups(app: App, items: &[Item]) -> Vec<AnyView> {
    let catalogue = &app.rules.catalogue;
    let of_kinds = |kinds: &[Kind]| {
        items.iter().copied().filter(|item| kinds.contains(&catalogue.kind(*item))).collect::<Vec<_>>()
    };
    let (materials, ungraded): (Vec<Item>, Vec<Item>) =
        of_kinds(&[Kind::Material, Kind::Other]).into_iter().partition(|item| item.grade.is_some());
    let mut groups: Vec<AnyView> =
        materials.chunk_by(|a, b| a.base == b.base).map(|rungs| material_row(app, rungs)).collect();
    let others = [
        (app.lang().materials(), ungraded),
        (
            if of_kinds(&[Kind::Key]).is_empty() { app.lang().currencies() } else { app.lang().currencies_and_keys() },
            of_kinds(&[Kind::Currency, Kind::Key]),
        ),
        (app.lang().owned_pieces(), of_kinds(&[Kind::Gear])),
    ];
    for (title, items) in others.into_iter().filter(|(_, items)| !items.is_empty()) {
        let caption = |item: Item| vec![item_icon(app, item), app.names().item(item).into_any()];
        let sight = Sight::new(app);
        groups.push(
            sight
                .watch(tag("div"))
                .class("group")
                .child(tag("h3").child(title))
                .child(cells(app, sight, "cells wide", &items, &caption))
                .into_any(),
        );
    }
    groups
}

fn material_row(app: App, rungs: &[Item]) -> AnyView {
    let (lang, names) = (app.lang(), app.names());
    let top = rungs[rungs.len() - 1];
    let caption = |item: Item| vec![names.grade_of(item).unwrap_or_default().into_any()];
    let sight = Sight::new(app);
    let shortages = sight.follow(move |bill, _| {
        let variants = app.rules.catalogue.variants(top.base);
        let shortages = variants.map(|item| (item, bill.missing.count(item), bill.has_unknown(item)));
        shortages.filter(|(_, missing, is_unknown)| *missing > 0 || *is_unknown).collect::<Vec<_>>()
    });
    let status = move || {
        let part = |&(item, missing, is_unknown): &(Item, u64, bool)| {
            format!(
                "{} {}",
                lang.partly_known(missing, is_unknown),
                lowercase(names.grade_of(item).unwrap_or_default())
            )
        };
        let parts: Vec<String> = shortages.read().iter().map(part).collect();
        if parts.is_empty() {
            tag("span").class("status done").child(symbol("check")).child(lang.enough()).into_any()
        } else {
            tag("span").class("status").child(lang.lacks(&lang.list(&parts))).into_any()
        }
    };
    sight
        .watch(tag("div"))
        .class("group")
        .child(
            tag("div")
                .class("group-head")
                .child(tag("h3").child(item_icon(app, top)).child(names.base(top.base)))
                .child(live(status)),
        )
        .child(cells(app, sight, "cells rungs", rungs, &caption))
        .into_any()
}

/// What the bag holds, what the bill needs, and whether that lacks an unknown part.
type Need = (u64, u64, bool);

/// A field for each item, with its need below it.
fn cells(
    app: App,
    sight: Sight,
    class: &'static str,
    items: &[Item],
    caption: &dyn Fn(Item) -> Vec<AnyView>,
) -> AnyView {
    let footer = |&item: &Item| {
        need(app, sight.follow(move |bill, bag| (bag.count(item), bill.needed.count(item), bill.has_unknown(item))))
    };
    let footers = items.iter().map(footer).collect();
    tag("div").class(class).children(stock_fields(app, items, caption, footers)).into_any()
}

fn need(app: App, figures: Derived<Need>) -> AnyView {
    live(move || {
        let (have, need, is_unknown) = figures.get();
        let text = if need == 0 && !is_unknown {
            "–".to_owned()
        } else {
            format!("/\u{a0}{}", app.lang().partly_known(need, is_unknown))
        };
        vec![
            tag("span").class("need").child(text).into_any(),
            meter(if need == 0 || is_unknown { 0.0 } else { have as f64 / need as f64 }),
        ]
    })
}

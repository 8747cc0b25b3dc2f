//! Material by colour: both the breakdown of the bill and the place to type the bag.

use leptos::prelude::*;

use crate::api::typed::relevant_stock;
use crate::model::{Item, Kind};
use crate::ui::bag::character_switch;
use crate::ui::state::App;
use crate::ui::widgets::{amount, card, item_icon, live, meter, paragraph, stock_field, symbol};

pub fn ladder(app: App) -> AnyView {
    let lang = app.lang();
    // The fields depend on the plan alone, so typing in one never replaces it.
    let items = Memo::new(move |_| relevant_stock(app.rules, &app.plan.read()));
    let content = vec![
        paragraph("hint", lang.ladder_hint()),
        character_switch(app),
        running_totals(app),
        live(move || groups(app, &items.get())),
    ];
    card("ladder", lang.what_you_have(), content)
}

/// Stays in sight while the big totals are scrolled away. Screen readers hear those instead.
fn running_totals(app: App) -> AnyView {
    let figures = move || {
        let bill = &app.billed.read().bill;
        app.currencies.read().iter().map(|item| amount(app, *item, app.names().short_total(bill, *item))).collect_view()
    };
    view! {
        <div class="running" aria-hidden="true">
            <span class="caption">{app.lang().missing()}</span>
            {live(figures)}
        </div>
    }
    .into_any()
}

fn groups(app: App, items: &[Item]) -> Vec<AnyView> {
    let catalogue = &app.rules.catalogue;
    let of_kinds = |kinds: &[Kind]| {
        items.iter().copied().filter(|item| kinds.contains(&catalogue.kind(*item))).collect::<Vec<_>>()
    };
    let (materials, ungraded): (Vec<Item>, Vec<Item>) =
        of_kinds(&[Kind::Material]).into_iter().partition(|item| item.grade.is_some());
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
        let cell = |item: Item| {
            stock_field(app, item, vec![item_icon(app, item), app.names().item(item).into_any()], Some(need(app, item)))
        };
        groups.push(
            view! {
                <div class="group">
                    <h3>{title}</h3>
                    <div class="cells wide">{items.into_iter().map(cell).collect_view()}</div>
                </div>
            }
            .into_any(),
        );
    }
    groups
}

fn material_row(app: App, rungs: &[Item]) -> AnyView {
    let (lang, names) = (app.lang(), app.names());
    let top = rungs[rungs.len() - 1];
    let cell = |item: &Item| {
        stock_field(app, *item, vec![names.grade_of(*item).unwrap_or_default().into_any()], Some(need(app, *item)))
    };
    let status = move || {
        let bill = &app.billed.read().bill;
        let short = app
            .rules
            .catalogue
            .variants(top.base)
            .filter(|item| bill.missing.count(*item) > 0 || bill.has_unknown(*item));
        let parts: Vec<String> = short
            .map(|item| {
                format!(
                    "{} {}",
                    lang.partly_known(bill.missing.count(item), bill.has_unknown(item)),
                    names.grade_of(item).unwrap_or_default().to_lowercase()
                )
            })
            .collect();
        if parts.is_empty() {
            view! { <span class="status done">{symbol("check")}{lang.enough()}</span> }.into_any()
        } else {
            view! { <span class="status">{lang.lacks(&lang.list(&parts))}</span> }.into_any()
        }
    };
    view! {
        <div class="group">
            <div class="group-head">
                <h3>{item_icon(app, top)}{names.base(top.base)}</h3>
                {live(status)}
            </div>
            <div class="cells rungs">{rungs.iter().map(cell).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn need(app: App, item: Item) -> AnyView {
    let figures = Memo::new(move |_| {
        let have = app.bag.read().count(item);
        let bill = &app.billed.read().bill;
        (have, bill.needed.count(item), bill.has_unknown(item))
    });
    live(move || {
        let (have, need, is_unknown) = figures.get();
        let text = if need == 0 && !is_unknown {
            "–".to_owned()
        } else {
            format!("/\u{a0}{}", app.lang().partly_known(need, is_unknown))
        };
        view! {
            <span class="need">{text}</span>
            {meter(if need == 0 || is_unknown { 0.0 } else { have as f64 / need as f64 })}
        }
    })
}

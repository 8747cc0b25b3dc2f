//! Crafting, trading in and fusing, compared for one of the goals.

use leptos::prelude::*;

use crate::api::typed::{self, Way, headline_currencies};
use crate::model::{Bag, Item, Kind};
use crate::ui::cost::luck_chips;
use crate::ui::lean::{Derived, Var};
use crate::ui::state::App;
use crate::ui::widgets::{amounts, card, dropdown, live, paragraph};

pub fn ways(app: App) -> AnyView {
    let (lang, names, rules) = (app.lang(), app.names(), app.rules);
    // Each goal's piece in every grade that has one below it, and the first of them that is a goal.
    let choices = Derived::new(move |_| {
        let goals: Vec<Item> = app
            .plan
            .read()
            .goals
            .iter()
            .map(|goal| goal.item.plain())
            .chain(rules.first_goal)
            .filter(|item| rules.catalogue.kind(*item) == Kind::Gear)
            .collect();
        let pieces: Bag =
            goals.iter().flat_map(|goal| rules.catalogue.variants(goal.base).skip(1)).map(|piece| (piece, 1)).collect();
        let first = goals.first().and_then(|goal| pieces.items().find(|piece| piece >= goal));
        (pieces.items().collect::<Vec<_>>(), first)
    });
    let picked = Var::new(None::<Item>);
    live(move || {
        let (pieces, first) = choices.get();
        let piece = picked.get().filter(|piece| pieces.contains(piece)).or(first)?;
        if rules.trade_in.is_none() && rules.promotion(piece).is_none() {
            return None;
        }
        let (options, chosen) =
            (pieces.iter().map(|piece| names.item(*piece)).collect(), pieces.iter().position(|known| *known == piece)?);
        let compared = move || {
            let (plan, bag) = (app.plan.get(), app.bag.get());
            let blocks = typed::ways(rules, &plan, &bag, piece).iter().map(|way| block(app, way)).collect_view();
            view! {
                <div class="route-grid">{blocks}</div>
                {paragraph("hint", lang.ways_hint(&names.starting_at(plan.from)))}
                {paragraph("hint", lang.refining_assumes(lang.luck_meaning(plan.luck)))}
            }
        };
        let choice = dropdown(lang.piece(), options, chosen, move |position| picked.set(Some(pieces[position])));
        Some(card("ways", lang.ways_title(), vec![choice, luck_chips(app), live(compared)]))
    })
}

fn block(app: App, way: &Way) -> AnyView {
    let names = app.names();
    let cost = match &way.bill {
        Err(error) => paragraph("hint", names.bill_error(*error)),
        Ok(bill) => {
            let currencies: Vec<(Item, u64)> =
                headline_currencies(app.rules).into_iter().map(|item| (item, bill.missing.count(item))).collect();
            let certainty = if bill.is_certain() { "" } else { app.lang().depends_on_luck() };
            view! {
                <p class="keys">
                    <b>{names.keys_in(bill)}</b>
                    " "
                    <small>{certainty}</small>
                </p>
                {amounts(app, &currencies)}
            }
            .into_any()
        }
    };
    view! {
        <div class="route">
            <h3>{names.way(way)}</h3>
            {cost}
        </div>
    }
    .into_any()
}

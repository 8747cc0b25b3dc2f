//! Crafting, trading in and fusing, compared for one of the goals.

use leptos::prelude::*;

use crate::api::typed::{self, Way, headline_currencies};
use crate::model::{Bag, Item, Kind};
use crate::ui::plan::LuckChips;
use crate::ui::session::{lang, names, rules, select};
use crate::ui::widgets::{Amounts, Dropdown, Fold};

#[component]
pub fn Ways() -> impl IntoView {
    let (lang, rules) = (lang(), rules());
    let (plan, bag) = (select(|session| session.plan().clone()), select(|session| session.character().bag.clone()));
    let goals = Memo::new(move |_| {
        let goals = plan.get().goals.into_iter().map(|goal| goal.item.plain()).chain(rules.first_goal);
        Vec::from_iter(goals.filter(|item| rules.catalogue.kind(*item) == Kind::Gear))
    });
    // Each goal's piece in every grade that has one below it.
    let pieces = Memo::new(move |_| {
        let variants = goals.get().into_iter().flat_map(|goal| rules.catalogue.variants(goal.base).skip(1));
        Vec::from_iter(variants.map(|piece| (piece, 1)).collect::<Bag>().items())
    });
    let picked = RwSignal::new(None::<Item>);
    let piece = Memo::new(move |_| {
        let first = goals.read().first().and_then(|goal| pieces.get().into_iter().find(|piece| piece >= goal));
        picked.get().filter(|piece| pieces.read().contains(piece)).or(first)
    });
    let has_ways = Memo::new(move |_| {
        piece.get().is_some_and(|piece| rules.trade_in.is_some() || rules.promotion(piece).is_some())
    });
    let choice = move || {
        let options = pieces.get().into_iter().map(|piece| (names().item(piece), Some(piece))).collect();
        view! { <Dropdown label=lang.piece() options chosen=piece.get() pick=move |piece| picked.set(piece) /> }
    };
    let compared = move || {
        let plan = plan.read();
        let ways = typed::ways(rules, &plan, &bag.read(), piece.get()?);
        Some(view! {
            <div class="route-grid">{ways.into_iter().map(|way| view! { <WayCost way /> }).collect_view()}</div>
            <p class="hint">{lang.ways_hint(&names().starting_at(plan.from))}</p>
            <p class="hint">{lang.refining_assumes(lang.luck_meaning(plan.luck))}</p>
        })
    };
    move || {
        has_ways
            .get()
            .then(|| view! { <Fold class="card ways" title=lang.ways_title()>{choice}<LuckChips />{compared}</Fold> })
    }
}

#[component]
fn WayCost(way: Way) -> impl IntoView {
    let cost = match &way.bill {
        Err(error) => view! { <p class="hint">{names().bill_error(*error)}</p> }.into_any(),
        Ok(bill) => {
            let counts =
                headline_currencies(rules()).into_iter().map(|item| (item, bill.missing.count(item))).collect();
            let certainty = (!bill.is_certain()).then(|| lang().depends_on_luck());
            view! {
                <p class="keys"><b>{names().keys_in(bill)}</b>" "<small>{certainty}</small></p>
                <Amounts counts />
            }
            .into_any()
        }
    };
    view! { <div class="route"><h3>{names().way(&way)}</h3>{cost}</div> }
}

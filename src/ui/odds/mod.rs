//! The Odds tab: how long a key takes by each route, and what else luck decides.

mod cascade;
mod chance;
mod chart;
mod key_picker;
mod loot;
mod luck_table;
mod routes;
mod stake;
mod wanted_key;
mod ways;

use cascade::Cascade;
use chance::Chance;
use key_picker::KeyPicker;
use leptos::prelude::*;
use loot::LootCards;
use routes::Routes;
use stake::StakeCard;
use wanted_key::WantedKey;
use ways::Ways;

use super::session::{rules, select};
use super::widgets::Keyed;
use crate::api::typed::lacking_keys;
use crate::app::odds_form::key_on_show;
use crate::app::route::has_loot;
use crate::app::totals::Totals;
use crate::model::Item;

#[component]
pub fn OddsTab(asked: Option<Item>) -> impl IntoView {
    let inputs = select(|session| (session.plan_as_counted(), session.character().bag.clone()));
    let totals = Memo::new(move |last| inputs.with(|(plan, bag)| Totals::billed(rules(), plan, bag, last)));
    let lacking = Memo::new(move |_| lacking_keys(rules(), &totals.read().bill));
    let key = Memo::new(move |_| key_on_show(rules(), asked, &lacking.read()));
    let habits = select(|session| session.character().habits.clone());
    let cards = move |key: Item| {
        let count = select(move |session| session.odds().count(key, &lacking.read()));
        let wanted = WantedKey { key, count, lacking, habits };
        view! {
            <div class="side"><KeyPicker wanted totals /></div>
            <div class="details">
                <Routes wanted />
                <Chance wanted />
                <div class="pair"><StakeCard wanted totals /><Cascade wanted /></div>
                <Ways />
            </div>
        }
    };
    view! {
        <div class="odds-tab"><Keyed by=key>{key.get().map(cards)}</Keyed></div>
        {has_loot(rules()).then(|| view! { <LootCards /> })}
    }
}

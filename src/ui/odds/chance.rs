//! "I'll do this many", or "I have this much to spend": the chance, on a chart.

use leptos::prelude::*;

use super::chart::Chart;
use super::wanted_key::WantedKey;
use crate::api::typed::odds::Waiting;
use crate::app::odds_form::{OddsEdit, possible_routes, price};
use crate::app::typed_number::Accepts;
use crate::app::{Edit, Tone};
use crate::model::{Via, limits};
use crate::ui::session::{lang, names, rules, select, send, sends};
use crate::ui::widgets::{Card, Chip, Chips, CountField, Keyed, NoticeBox};

#[component]
pub fn Chance(wanted: WantedKey) -> impl IntoView {
    let (lang, routes) = (lang(), possible_routes(rules(), wanted.key));
    let via = select(move |session| session.odds().via(session.rules(), wanted.key));
    let is_any_family = select(|session| session.odds().is_any_family);
    let route_chip = move |&route: &Via| {
        view! {
            <Chip is_chosen=via.get() == Some(route) press=sends(Edit::Odds(OddsEdit::Route(route)))>
                {names().via(route)}
            </Chip>
        }
    };
    let family_chip = move |&(label, is_any): &(&'static str, bool)| {
        view! {
            <Chip is_chosen=is_any_family.get() == is_any press=sends(Edit::Odds(OddsEdit::AnyFamily(is_any)))>
                {label}
            </Chip>
        }
    };
    let readings = names().readings(wanted.key);
    (!routes.is_empty()).then(|| {
        view! {
            <Card class="chance" title=lang.chance_title()>
                <Chips class="chips wrap" label=lang.routes_title()>
                    {move || routes.iter().map(route_chip).collect_view()}
                </Chips>
                {(readings.len() > 1).then(|| view! {
                    <Chips label=lang.family()>{move || readings.iter().map(family_chip).collect_view()}</Chips>
                })}
                <Keyed by=via>{via.get().map(|via| view! { <OnRoute wanted via is_any_family /> })}</Keyed>
            </Card>
        }
    })
}

#[component]
fn OnRoute(wanted: WantedKey, via: Via, is_any_family: Memo<bool>) -> impl IntoView {
    let (lang, names, price) = (lang(), names(), price(rules(), wanted.key, via));
    let outcome = Memo::new(move |_| wanted.waiting(via, is_any_family.get()));
    let waiting = Memo::new(move |_| outcome.get().unwrap_or(Waiting::NONE));
    let spread = Memo::new(move |_| waiting.read().spread());
    let tries = select(move |session| {
        session.odds().tries(price, &session.character().bag).unwrap_or(spread.read().percentiles[0])
    });
    let answer = Memo::new(move |_| names.chance_sentence(via, tries.get(), waiting.read().shown_chance(tries.get())));
    let set_tries = Callback::new(|tries| send(Edit::Odds(OddsEdit::Tries(tries))));
    let accepts = Accepts::up_to(limits::STOCK);
    let budget_field = price.map(|(item, each)| {
        let value = select(move |session| {
            session.odds().budget((item, each), &session.character().bag).or(Some(tries.get().saturating_mul(each)))
        });
        let set = Callback::new(move |budget| send(Edit::Odds(OddsEdit::Budget(item, budget))));
        view! { <CountField name="budget" label=lang.i_have(&names.item(item)) accepts has_keys=true value set /> }
    });
    let refusal = Memo::new(move |_| outcome.get().err());
    view! {
        {move || refusal.get().map(|error| view! {
            <NoticeBox tone=Tone::Warning text=names.odds_error(via, error) />
        })}
        <div class="chance-body" hidden=move || refusal.get().is_some()>
            <p>{move || names.headline(via, &spread.get())}</p>
            <Chart key=wanted.key via waiting tries answer set=set_tries />
            <div class="fields">
                <CountField
                    name="tries"
                    label=lang.i_will_do(&names.try_name(via, 2))
                    accepts
                    value=Memo::new(move |_| Some(tries.get()))
                    set=set_tries
                />
                {budget_field}
            </div>
            <p class="answer" role="status">{move || answer.get()}</p>
        </div>
    }
}

use leptos::prelude::*;

use crate::api::typed::entry_report::Way;
use crate::app::Command;
use crate::app::route::Place;
use crate::model::{Cost, Item};
use crate::ui::session::{lang, sends};
use crate::ui::widgets::{Amount, Button, Paged, PlaceLink};

/// Each leads to its entry.
#[component]
pub fn Ingredients(cost: Cost) -> impl IntoView {
    let known = cost.inputs.into_iter().map(|(item, count)| (item, lang().number(count)));
    let all = known.chain(cost.unknown.into_iter().map(|item| (item, "?".to_owned())));
    let link = |(item, count): (Item, String)| {
        view! { <PlaceLink class="ingredient" place=Place::Entry(item)><Amount item count /></PlaceLink> }
    };
    view! { <div class="amounts">{all.map(link).collect_view()}</div> }
}

#[component]
pub fn WayList(ways: Vec<Way>) -> impl IntoView {
    let draw = |ways: Vec<Way>| ways.into_iter().map(|way| view! { <WayBlock way /> }).collect_view().into_any();
    view! { <Paged items=ways size=12 draw /> }
}

#[component]
fn WayBlock(way: Way) -> impl IntoView {
    let Way { title, takes, gives, is_reward, outcome, facts } = way;
    let claim = is_reward.then(|| view! { <Button class="quiet" icon="plus" label=lang().add_to_bag() press=sends(Command::Claim(gives.clone())) /> });
    let given = (!gives.is_empty()).then(|| {
        view! { <span class="caption">{lang().gives_heading()}</span><Ingredients cost=Cost { inputs: gives, unknown: Vec::new() } /> }
    });
    view! {
        <div class="way">
            <h3>{title}</h3>
            <Ingredients cost=takes />
            {given}
            <p>{outcome}</p>
            <p class="hint">{facts}</p>
            {claim}
        </div>
    }
}

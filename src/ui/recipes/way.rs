use leptos::prelude::*;

use crate::api::typed::entry_report::EntryLine;
use crate::app::Edit;
use crate::model::Cost;
use crate::ui::session::{lang, sends};
use crate::ui::widgets::{Amounts, Button, Paged};

/// Each leads to its entry.
#[component]
pub fn Ingredients(cost: Cost) -> impl IntoView {
    view! { <Amounts counts=cost.inputs unknown=cost.unknown are_links=true /> }
}

#[component]
pub fn EntryLines(ways: Vec<EntryLine>) -> impl IntoView {
    let draw = |ways: Vec<EntryLine>| ways.into_iter().map(|way| view! { <LineBlock way /> }).collect_view().into_any();
    view! { <Paged items=ways size=12 draw /> }
}

#[component]
fn LineBlock(way: EntryLine) -> impl IntoView {
    let EntryLine { title, takes, gives, is_reward, outcome, facts, id } = way;
    let facts = if id.is_empty() { facts } else { format!("{facts} · {id}") };
    let claim = is_reward.then(|| {
        view! {
            <Button class="quiet" icon="plus" label=lang().add_to_bag() press=sends(Edit::Claim(gives.clone())) />
        }
    });
    let given = (!gives.is_empty()).then(|| {
        view! {
            <span class="caption">{lang().gives_heading()}</span>
            <Ingredients cost=Cost { inputs: gives, unknown: Vec::new() } />
        }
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

//! The Odds view: how long a key takes by each route, and what else luck decides.

mod cascade;
mod chance;
mod chart;
mod estimate;
mod key_picker;
mod routes;
mod stake;
mod ways;

use leptos::prelude::*;

use super::state::App;
use super::widgets::live;
use crate::api::typed::lacking_keys;
use crate::api::typed::odds::{Need, any_family};
use crate::model::{Item, Kind};
use crate::ui::lean::{Derived, Var};

/// The key that the view is about.
#[derive(Clone, Copy)]
struct Subject {
    key: Item,
    count: Derived<u64>,
    /// What the goals lack, this key or not.
    lacking: Derived<Vec<(Item, u64)>>,
}

impl Subject {
    fn need(self, app: App, is_any_family: bool) -> Need {
        Need {
            items: if is_any_family { any_family(app.rules, self.key) } else { vec![self.key] },
            count: self.count.get(),
        }
    }
}

pub fn view(app: App, item: Option<Item>) -> AnyView {
    let lacking = Derived::new(move |_| lacking_keys(app.rules, &app.billed.read().bill));
    let key = Derived::new(move |_| {
        let is_key = |item: &Item| app.rules.catalogue.kind(*item) == Kind::Key;
        let first_lacking = lacking.read().first().map(|(key, _)| *key);
        item.filter(is_key).or(first_lacking).or_else(|| app.rules.catalogue.items().filter(is_key).take(2).last())
    });
    let cards = move |key: Item| {
        let typed = Var::new(None::<u64>);
        let lacked = move || lacking.read().iter().find(|(lacked, _)| *lacked == key).map(|(_, count)| *count);
        let count = Derived::new(move |_| typed.get().or_else(lacked).unwrap_or(1));
        let subject = Subject { key, count, lacking };
        view! {
            <div class="side">{key_picker::key_picker(app, subject, typed)}</div>
            <div class="details">
                {routes::routes(app, subject)} {chance::chance(app, subject)}
                <div class="pair">{stake::stake(app, subject)}{cascade::cascade(app, subject)}</div> {ways::ways(app)}
            </div>
        }
    };
    view! { <div class="odds-view">{live(move || key.get().map(|key| untrack(|| cards(key))))}</div> }.into_any()
}

/// A row of a table of luck: a label, then a figure for each percentile.
fn luck_row(label: &'static str, figures: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    view! {
        <tr>
            <th scope="row">{label}</th>
            {live(figures)}
        </tr>
    }
    .into_any()
}

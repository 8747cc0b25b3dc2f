//! What a character has, or wants, that only another edition of the game knows.

use leptos::prelude::*;

use crate::app::jobs::bag::NameElsewhere;
use crate::ui::session::{ask, lang, select};
use crate::ui::widgets::NoticeBox;

#[component]
pub fn ItemsElsewhere() -> impl IntoView {
    view! {
        <Listed intro=lang().items_elsewhere() counts=select(|session| session.character().elsewhere.bag.clone()) />
    }
}

#[component]
pub fn GoalsElsewhere() -> impl IntoView {
    let counts = select(|session| {
        session.character().elsewhere.goals.iter().map(|(_, id, count)| (id.clone(), *count)).collect()
    });
    view! { <div class="notices"><Listed intro=lang().goals_elsewhere() counts /></div> }
}

#[component]
fn Listed(intro: &'static str, counts: Memo<Vec<(String, u64)>>) -> impl IntoView {
    let named = ask(move || (!counts.read().is_empty()).then(|| NameElsewhere(counts.get())));
    move || {
        // The ids stand in until the worker has named them.
        let ids = || counts.read().iter().map(|(id, count)| format!("{count}\u{a0}× {id}")).collect();
        let lines: Vec<String> = named.get().answer().unwrap_or_else(ids);
        (!lines.is_empty()).then(|| view! { <NoticeBox text=format!("{intro} {}.", lines.join("; ")) /> })
    }
}

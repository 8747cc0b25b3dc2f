//! "Should I gamble these?"

use leptos::prelude::*;

use super::Subject;
use crate::api::typed::odds::{self, Stake};
use crate::model::Habits;
use crate::model::{Item, limits};
use crate::ui::lean::{Derived, Var};
use crate::ui::state::App;
use crate::ui::widgets::{CountField, Tone, card, dropdown, live, notice, paragraph};

pub fn stake(app: App, subject: Subject) -> Option<AnyView> {
    let (lang, names, rules) = (app.lang(), app.names(), app.rules);
    let keys: Vec<Item> =
        rules.catalogue.items().filter(|key| odds::stake(rules, *key, 0, &Habits::default()).is_some()).collect();
    let first = rules.catalogue.below(subject.key).unwrap_or(subject.key);
    let chosen = keys.iter().position(|key| *key == first).unwrap_or(0);
    let (key, typed) = (Var::new(*keys.get(chosen)?), Var::new(None::<u64>));
    let held =
        Derived::new(move |_| typed.get().or_else(|| Some(app.bag.read().count(key.get()))).filter(|held| *held > 0));
    let choice =
        dropdown(lang.key_to_stake(), keys.iter().map(|key| names.item(*key)).collect(), chosen, move |position| {
            key.set(keys[position]);
            typed.set(None);
        });
    let field = CountField::new("staked", lang.how_many_keys(), limits::STOCK, held, move |count| {
        typed.set(Some(count.unwrap_or(0)))
    });
    let fields = view! {
        <div class="fields">
            {choice}
            {CountField {
                placeholder: "0".to_owned(),
                ..field
            }
                .view(app)}
        </div>
    };
    let outcome = live(move || {
        odds::stake(rules, key.get(), held.get().unwrap_or(0), &Habits::default()).map(|stake| outcome(app, &stake))
    });
    Some(card("stake", lang.stake_title(), vec![fields.into_any(), outcome]))
}

fn outcome(app: App, stake: &Stake) -> Vec<AnyView> {
    let (lang, names) = (app.lang(), app.names());
    let mut parts: Vec<AnyView> = names.stake(stake).into_iter().map(|sentence| paragraph("", sentence)).collect();
    if stake.gambles == 0 {
        return parts;
    }
    let regained = odds::usual_wait(app.rules, stake.key, stake.spent);
    parts.extend(
        regained
            .map(|(via, waiting)| paragraph("hint", lang.stake_regained(&names.tries(via, waiting.percentile(0.5))))),
    );
    let needed = app.billed.read().bill.needed.count(stake.key);
    if needed > stake.kept {
        parts.push(notice(Tone::Warning, lang.stake_is_needed(&names.counted(stake.key, needed)), Vec::new()));
    }
    parts
}

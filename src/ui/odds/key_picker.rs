use leptos::prelude::*;

use super::Subject;
use crate::api::typed::odds::any_family;
use crate::model::{Item, limits};
use crate::ui::state::{App, Route};
use crate::ui::widgets::{CountField, chip, item_icon, live, paragraph, portrait, tint};

pub fn key_picker(app: App, subject: Subject, typed: RwSignal<Option<u64>>) -> AnyView {
    let (lang, names, key) = (app.lang(), app.names(), subject.key);
    let choice = move |other: Item, content: Vec<AnyView>| {
        chip(tint(app, other.grade), content, other == key, move || app.go(Route::odds(other)))
    };
    let lacking = move || {
        let chip = |&(other, count): &(Item, u64)| {
            choice(other, vec![item_icon(app, other), names.counted(other, count).into_any()])
        };
        let chips: Vec<AnyView> = subject.lacking.read().iter().map(chip).collect();
        if chips.is_empty() {
            return paragraph("hint", lang.no_key_lacking());
        }
        view! { <div class="option"><span class="caption">{lang.goals_lack()}</span><div class="chips wrap lacking">{chips}</div></div> }.into_any()
    };
    let family =
        |other: Item| choice(other, vec![item_icon(app, other), names.base(other.base).into_any()]);
    let grade =
        |other: Item| choice(other, vec![names.grade_of(other).unwrap_or_default().into_any()]);
    let count = Memo::new(move |_| Some(subject.count.get()));
    let set_count = move |count: Option<u64>| {
        count.filter(|count| *count > 0).into_iter().for_each(|count| typed.set(Some(count)))
    };
    view! {
        <section class="card summary">
            {portrait(app, key, names.item(key), lang.odds_subtitle().to_owned())}
            {live(lacking)}
            <div class="pieces" role="group" aria-label=lang.family()>{any_family(app.rules, key).into_iter().map(family).collect_view()}</div>
            <div class="chips" role="group" aria-label=lang.colour()>{app.rules.catalogue.variants(key.base).map(grade).collect_view()}</div>
            <div class="fields">{CountField::new("count", lang.how_many_keys(), limits::COMPUTED, count, set_count).view(app)}</div>
        </section>
    }
    .into_any()
}

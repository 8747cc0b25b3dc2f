use leptos::prelude::*;

use super::Subject;
use crate::api::typed::odds::any_family;
use crate::model::{Item, limits};
use crate::ui::cost::plan_warning;
use crate::ui::lean::{Derived, Var};
use crate::ui::state::{App, Billed, Route};
use crate::ui::widgets::{
    CountField, Tone, captioned_choices, chip, choices, item_icon, live, notice, paragraph, portrait, tint,
};

pub fn key_picker(app: App, subject: Subject, typed: Var<Option<u64>>) -> AnyView {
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
            return paragraph(
                "hint",
                if app.billed.read().error.is_none() && app.billed.read().bill.is_complete() {
                    lang.no_key_lacking()
                } else {
                    ""
                },
            );
        }
        captioned_choices("chips wrap lacking", lang.goals_lack(), chips.into_any())
    };
    let luck_note = move || {
        let Billed { plan, bill, .. } = &*app.billed.read();
        let is_doubtful = !bill.is_certain() && !subject.lacking.read().is_empty();
        is_doubtful.then(|| notice(Tone::Info, lang.keys_assume_luck(lang.luck_meaning(plan.luck)), Vec::new()))
    };
    let family = |other: Item| choice(other, vec![item_icon(app, other), names.base(other.base).into_any()]);
    let grade = |other: Item| choice(other, vec![names.grade_of(other).unwrap_or_default().into_any()]);
    let count = Derived::new(move |_| Some(subject.count.get()));
    let set_count = move |count: Option<u64>| count.into_iter().for_each(|count| typed.set(Some(count)));
    view! {
        <section class="card summary">
            {portrait(
                app,
                key,
                names.item(key),
                if names.readings(key).len() > 1 { lang.odds_subtitle() } else { lang.routes_title() }.to_owned(),
            )} {live(move || plan_warning(app).map(|text| notice(Tone::Warning, text, Vec::new())))} {live(lacking)}
            {live(luck_note)}
            {choices(
                "pieces",
                lang.family(),
                any_family(app.rules, key).into_iter().map(family).collect_view().into_any(),
            )}
            {choices(
                "chips",
                lang.colour(),
                app.rules.catalogue.variants(key.base).map(grade).collect_view().into_any(),
            )}
            <div class="fields">
                {CountField::new("count", lang.how_many_keys(), limits::COMPUTED, count, set_count).view(app)}
            </div>
        </section>
    }
    .into_any()
}

//! What luck does to refined goals.

use leptos::prelude::*;

use super::Answer;
use crate::api::typed::Step;
use crate::api::typed::odds::{Climb, survival};
use crate::model::Luck;
use crate::ui::lean::{Derived, tag};
use crate::ui::state::App;
use crate::ui::widgets::{captioned_choices, chip, item_icon, live, paragraph};

pub fn refining(app: App, answer: Answer) -> AnyView {
    let steps = answer
        .part(|billed| billed.bill.steps.iter().filter(|step| step.attempts.is_some()).cloned().collect::<Vec<_>>());
    let is_shown = Derived::new(move |_| !steps.read().is_empty());
    let tallies = move || {
        let steps = steps.read();
        let highest = steps.iter().max_by_key(|step| step.make().refinement);
        let survival = highest.and_then(|step| survival_by_level(app, step));
        steps.iter().map(|step| tally(app, step)).chain(survival).collect_view()
    };
    live(move || {
        is_shown.get().then(|| tag("div").class("refining").child(luck_chips(app)).child(live(tallies)).into_any())
    })
}

pub fn luck_chips(app: App) -> AnyView {
    let lang = app.lang();
    let chips = move || {
        let chosen = app.outline.read().luck;
        let choice = |luck: Luck| {
            chip("", vec![lang.luck(luck).into_any()], luck == chosen, move || app.edit_plan(|plan| plan.luck = luck))
        };
        Luck::ALL.map(choice).into_iter().collect_view()
    };
    captioned_choices("chips", lang.refining_luck(), live(chips))
}

fn tally(app: App, step: &Step) -> AnyView {
    let names = app.names();
    tag("div")
        .class("tally")
        .child(item_icon(app, step.make()))
        .child(
            tag("div")
                .child(tag("h3").child(names.counted(step.make(), step.times)))
                .child(tag("p").child(names.tally(step))),
        )
        .into_any()
}

/// For each level from which a failure destroys the piece, its chance of reaching the goal.
fn survival_by_level(app: App, step: &Step) -> Option<AnyView> {
    let (lang, target) = (app.lang(), step.make());
    let risky = Climb::to(app.rules, target)?.levels.into_iter().zip(0..).filter(|(level, _)| level.is_lost > 0.0);
    let chances: Vec<String> = risky
        .map(|(_, from)| lang.chance_from(&from.to_string(), &lang.percent(survival(app.rules, from, target))))
        .collect();
    Some(paragraph(
        "hint",
        if chances.is_empty() {
            lang.never_destroyed().to_owned()
        } else {
            lang.survival_to(&target.refinement.to_string(), &chances.join(" · "))
        },
    ))
}

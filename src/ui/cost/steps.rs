//! The steps as a checklist. Ticking one off plays it on the bag.

use std::sync::Arc;

use leptos::prelude::*;

use super::sight::Sight;
use crate::api::typed::export::Subject;
use crate::api::typed::{Refusal, Step};
use crate::model::{Item, Kind, lowercase};
use crate::ui::lean::{Derived, Var, tag};
use crate::ui::share::table_button;
use crate::ui::state::{App, Dialog};
use crate::ui::widgets::{
    CountField, Tone, amounts, button, card, checked_form, icon_button, item_icon, live, notice, paragraph, symbol,
    undo_button, unknown_amounts,
};

pub fn steps(app: App) -> AnyView {
    let lang = app.lang();
    let done = app.steps_done();
    let sight = Sight::new(app);
    let count = sight.follow(|bill, _| bill.steps.len());
    // Each row follows its own step, so a keystroke redraws only the rows that it changes.
    let row = move |position: usize| {
        let shown =
            sight.follow(move |bill, bag| bill.steps.get(position).map(|step| (step.clone(), step.affordable(bag))));
        live(move || shown.get().map(|(step, affordable)| step_row(app, step, affordable)))
    };
    let rows = move || (0..count.get()).map(row).collect_view();
    let list = vec![
        tag("ul")
            .class("steps-done")
            .child(live(move || done.get().into_iter().map(|(item, times)| done_row(app, item, times)).collect_view()))
            .into_any(),
        sight.watch(tag("ol")).class("step-list").child(live(rows)).into_any(),
    ];
    let hint = live(move || paragraph("hint", if count.get() == 0 { lang.no_steps() } else { lang.steps_hint() }));
    card(
        "steps",
        lang.steps(),
        vec![hint, list.into_any(), undo_button(app), table_button(app, Subject::Bill, || None)],
    )
}

fn done_row(app: App, item: Item, times: u64) -> AnyView {
    tag("li").child(symbol("check")).child(tag("s").child(app.names().counted(item, times))).into_any()
}

fn batches(app: App, step: &Step) -> String {
    let (lang, size) = (app.lang(), app.lang().number(step.made_by(1)));
    if step.times == 1 { lang.one_batch(&size) } else { lang.many_batches(&lang.number(step.times), &size) }
}

fn step_row(app: App, step: Step, affordable: u64) -> AnyView {
    let (lang, names) = (app.lang(), app.names());
    let title = names.made(&step, step.times);
    let mut notes = vec![names.recipe(&step.recipe).to_owned()];
    notes.extend((step.made_by(1) > 1).then(|| batches(app, &step)));
    notes.extend(names.extras(&step.recipe, step.times));
    notes.extend((step.recipe.level > 1).then(|| lang.needs_level(&lang.number(step.recipe.level.into()))));
    notes.extend(step.recipe.traded_in.map(|_| lowercase(lang.trade_in())));
    notes.extend(step.recipe.note.as_ref().map(|note| lang.noun(note).to_owned()));
    let is_ready = affordable == step.times && step.recipe.cost.unknown.is_empty();
    let is_certain = step.attempts.is_none();
    notes.extend(names.tally(&step).into_iter().flat_map(|tally| [tally, lang.refine_by_hand().to_owned()]));
    let status = match affordable {
        _ if !step.recipe.cost.unknown.is_empty() => None,
        0 => None,
        all if all == step.times => Some(lang.step_ready().to_owned()),
        some => Some(lang.step_partly_ready(&lang.number(step.made_by(some)))),
    };
    let (fees, inputs): (Vec<_>, Vec<_>) =
        step.cost.iter().partition(|(item, _)| app.rules.catalogue.kind(*item) == Kind::Currency);
    let unknown = unknown_amounts(app, &step.recipe.cost.unknown);
    let (icon, step) = (item_icon(app, step.make()), Arc::new(step));
    let part = (step.times > 1 && is_certain).then(|| {
        let step = Arc::clone(&step);
        button("quiet", "", lang.part(), move || app.dialog.set(Some(Dialog::PartOfStep(Arc::clone(&step)))))
    });
    let tick = move || app.play_step(&step, step.times).unwrap_or_else(|refusal| app.say(names.refusal(&refusal)));
    tag("li")
        .class_if(is_ready, "ready")
        .child(if is_certain { icon_button("tick", "check", &lang.mark_done(&title), tick) } else { symbol("odds") })
        .child(
            tag("div")
                .class("step-title")
                .child(tag("h3").child(icon).child(title))
                .child(tag("p").child(notes.join(" · ")).child(" ").child(tag("b").child(status))),
        )
        .child(part)
        .child(amounts(app, &inputs))
        .child(unknown)
        .child(tag("div").class("fees").child(amounts(app, &fees)))
        .into_any()
}

pub fn part_of_step_form(app: App, step: Arc<Step>) -> AnyView {
    let (lang, names) = (app.lang(), app.names());
    let affordable = step.affordable(&app.bag.read());
    let times = Var::new(Some(affordable.max(1)));
    let refusal = Var::new(None::<Refusal>);
    let (label, whole) = match step.made_by(1) {
        1 => (lang.how_many_made(), names.made(&step, step.times)),
        _ => (lang.how_many_batches(), batches(app, &step)),
    };
    let field = CountField::new("times", label, step.times, Derived::new(move |_| times.get()), move |typed| {
        times.set(typed);
        refusal.set(None);
    });
    let intro = lang.part_intro(&whole, &lang.number(affordable));
    let inputs: Vec<(Item, u64)> = step.cost.iter().map(|&(item, total)| (item, total / step.times)).collect();
    let unknown = unknown_amounts(app, &step.recipe.cost.unknown);
    let cost = move || {
        amounts(app, &inputs.iter().map(|&(item, each)| (item, each * times.get().unwrap_or(0))).collect::<Vec<_>>())
    };
    let send = move || match times.get_untracked().filter(|times| *times > 0).map(|times| app.play_step(&step, times)) {
        Some(Ok(())) => app.dialog.set(None),
        Some(Err(refused)) => refusal.set(Some(refused)),
        None => {}
    };
    let content = vec![
        paragraph("", intro),
        tag("div").class("fields").child(field.view(app)).into_any(),
        live(cost),
        unknown,
        live(move || refusal.get().map(|refusal| notice(Tone::Warning, names.refusal(&refusal), Vec::new()))),
    ];
    checked_form(content.into_any(), lang.apply_to_bag(), send)
}

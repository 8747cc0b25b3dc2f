use leptos::prelude::*;

use crate::api::typed::{Conversion, convert};
use crate::model::{Bag, GradeId, Item};
use crate::ui::lean::Var;
use crate::ui::state::{Action, App};
use crate::ui::widgets::{
    Tone, amounts, button, captioned_choices, card, chip, have_need, live, notice, paragraph, tint, undo_button,
};

pub fn raise_everything(app: App) -> Option<AnyView> {
    let (lang, rules) = (app.lang(), app.rules);
    let is_target = |grade: &GradeId| {
        rules.catalogue.items().any(|item| item.grade == Some(*grade) && rules.synthesis(item).is_some())
    };
    let targets: Vec<GradeId> = rules.catalogue.grade_ids().filter(is_target).collect();
    // Going past the goals' grade would use up what they need.
    let wanted = app.plan.read_untracked().goals.iter().filter_map(|goal| goal.item.grade).max();
    let to = Var::new(wanted.filter(|grade| targets.contains(grade)).or(targets.last().copied())?);
    let chips = move || {
        let choice = |&grade: &GradeId| {
            chip(tint(app, Some(grade)), vec![app.names().colour(grade).into_any()], to.get() == grade, move || {
                to.set(grade)
            })
        };
        targets.iter().map(choice).collect_view()
    };
    let outcome = move || match convert(rules, &app.bag.get(), to.get()) {
        Err(too_large) => notice(Tone::Warning, app.names().bill_error(too_large.into()), Vec::new()),
        Ok(conversion) if conversion.steps.is_empty() => {
            notice(Tone::Info, lang.nothing_to_raise().to_owned(), Vec::new())
        }
        Ok(conversion) => result(app, conversion),
    };
    let colours = captioned_choices("chips", lang.raise_to(), live(chips));
    Some(card(
        "raise",
        lang.raise_title(),
        vec![paragraph("hint", lang.raise_hint()), colours, live(outcome), undo_button(app)],
    ))
}

fn result(app: App, conversion: Conversion) -> AnyView {
    let (lang, names, bag) = (app.lang(), app.names(), app.bag.get());
    let Conversion { steps, fees, missing, result } = conversion;
    let raised: Bag = steps.iter().map(|step| (Item::new(step.make().base, None), 1)).collect();
    let material = |material: Item| {
        let mut counts: Vec<(Item, u64)> = result.iter().filter(|(item, _)| item.base == material.base).collect();
        counts.reverse();
        view! { <li>{amounts(app, &counts)}</li> }
    };
    let materials = raised.items().map(material).collect_view();
    let incomplete = names.incompleteness(steps.iter().flat_map(|step| step.recipe.cost.unknown.iter().copied()));
    let verdict = if missing.is_empty() {
        let play_all = move |bag: &Bag| steps.iter().try_fold(bag.clone(), |bag, step| step.play(&bag, step.times));
        let apply =
            move || app.change_bag(Action::Raise, &play_all).unwrap_or_else(|refusal| app.say(names.refusal(&refusal)));
        notice(Tone::Info, lang.raise_paid().to_owned(), vec![button("primary", "check", lang.apply_to_bag(), apply)])
    } else {
        notice(Tone::Warning, lang.raise_short(&names.amounts(missing.iter())), Vec::new())
    };
    view! {
        <h3>{lang.bag_becomes()}</h3>
        <ul class="raised">{materials}</ul>
        <h3>{lang.fees()}</h3>
        {fees.iter().map(|(item, need)| have_need(app, item, bag.count(item), need)).collect_view()}
        {incomplete.map(|text| notice(Tone::Warning, text, Vec::new()))}
        {verdict}
    }
    .into_any()
}

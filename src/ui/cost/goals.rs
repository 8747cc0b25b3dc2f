//! The list of goals, and the options that apply to all of them.

use leptos::prelude::*;

use super::Selection;
use crate::api::typed::with_full_set;
use crate::i18n::roman;
use crate::model::{Goal, GradeId, Item, Kind, Plan};
use crate::ui::lean::{Derived, Fan, tag};
use crate::ui::state::App;
use crate::ui::widgets::{
    button, captioned_choices, card, checkbox, chip, icon_button, item_icon, level_field, live, paragraph, tint,
};

pub fn goals(app: App, selection: Selection) -> AnyView {
    let lang = app.lang();
    let plan = Fan::new(move || app.plan.read());
    let count = plan.part(|plan| plan.goals.len());
    let lines = move || {
        let line = |line: usize| {
            let item = plan.part(move |plan| Some(plan.goals.get(line)?.item));
            let count = plan.part(move |plan| plan.goals.get(line).map_or(0, |goal| goal.count));
            live(move || item.get().map(|item| goal_line(app, selection, line, item, count)))
        };
        (0..count.get()).map(line).collect_view()
    };
    let has_sets = app.rules.families.iter().any(|family| family.in_set.is_some());
    let content = vec![
        tag("ul").class("goal-list").child(live(lines)).into_any(),
        tag("div")
            .class("actions")
            .child(button("", "plus", lang.add_goal(), move || add_goal(app, selection)))
            .child(has_sets.then(|| button("", "set", lang.full_set(), move || add_full_set(app, selection))))
            .child(live(move || match_grade(app, selection)))
            .into_any(),
        starting_grade(app).into_any(),
        tag("div").class("fields").child(level_field(app)).into_any(),
        trade_in(app).into_any(),
    ];
    card("goals", lang.goals(), vec![content.into_any()])
}

fn goal_line(app: App, selection: Selection, line: usize, item: Item, count: Derived<u64>) -> AnyView {
    let name = app.names().item(item);
    let count = tag("b").child("× ").child(live(move || app.lang().number(count.get()))).into_any();
    let content = vec![item_icon(app, item), tag("span").child(name.clone()).child(" ").into_any(), count];
    let remove = move || {
        app.edit_plan(|plan| {
            plan.goals = plan.goals.iter().enumerate().filter(|(at, _)| *at != line).map(|(_, goal)| *goal).collect()
        });
        selection.wanted.update(|wanted| *wanted -= usize::from(*wanted > line));
    };
    tag("li")
        .child(chip(tint(app, item.grade), content, selection.line.get() == line, move || selection.wanted.set(line)))
        .child(icon_button("", "close", &app.lang().remove(&name), remove))
        .into_any()
}

/// The piece that new goals take their grade and tier from.
fn anchor(app: App, selection: Selection) -> Option<Item> {
    let selected = selection.item.get_untracked();
    let pieces = app.rules.catalogue.items().filter(|item| app.rules.catalogue.kind(*item).is_product());
    selected
        .into_iter()
        .chain(app.rules.first_goal)
        .chain(pieces)
        .find(|item| app.rules.catalogue.kind(*item).is_product())
}

/// Adds the next piece of the set, and selects it for the picker to change.
fn add_goal(app: App, selection: Selection) {
    let Some(anchor) = anchor(app, selection) else { return };
    app.edit_plan(|plan| {
        let next = with_full_set(app.rules, &plan.goals, anchor).get(plan.goals.len()).copied();
        selection.wanted.set(plan.goals.len());
        plan.goals.push(next.unwrap_or(Goal { item: anchor, count: 1 }));
    });
}

fn add_full_set(app: App, selection: Selection) {
    if let Some(anchor) = anchor(app, selection) {
        app.edit_plan(|plan| plan.goals = with_full_set(app.rules, &plan.goals, anchor));
    }
}

/// Offered when the other pieces differ from the selected one, so that a set changes grade in one tap.
fn match_grade(app: App, selection: Selection) -> Option<AnyView> {
    let model = app.outline.read().goals.get(selection.line.get())?.item;
    let is_gear = move |item: Item| app.rules.catalogue.kind(item) == Kind::Gear;
    let matched = move |item: Item| {
        Some(Item { base: item.base, ..model })
            .filter(|new| is_gear(model) && is_gear(item) && app.rules.has(*new))
            .unwrap_or(item)
    };
    let apply =
        move || app.edit_plan(|plan: &mut Plan| plan.goals.iter_mut().for_each(|goal| goal.item = matched(goal.item)));
    let differs = app.outline.read().goals.iter().any(|goal| matched(goal.item) != goal.item);
    differs.then(|| button("quiet", "", app.lang().match_grade(), apply))
}

pub fn starting_grade(app: App) -> Option<AnyView> {
    let from = Derived::new(move |_| app.outline.read().from);
    let chips = live(move || starting_grades(app, from.get()));
    app.rules.has_synthesis().then(|| captioned_choices("chips", app.lang().gather_in(), chips))
}

fn starting_grades(app: App, from: GradeId) -> Vec<AnyView> {
    let catalogue = &app.rules.catalogue;
    let has_material =
        |grade: &GradeId| catalogue.bases.iter().any(|base| base.kind == Kind::Material && base.grades.contains(grade));
    let choice = |grade: GradeId| {
        let choose = move || app.edit_plan(|plan| plan.from = grade);
        chip(tint(app, Some(grade)), vec![app.names().colour(grade).into_any()], grade == from, choose)
    };
    catalogue.grade_ids().filter(|grade| has_material(grade) || *grade == from).map(choice).collect()
}

fn trade_in(app: App) -> Option<AnyView> {
    let (lang, rule) = (app.lang(), app.rules.trade_in.as_ref()?);
    let is_on = Derived::new(move |_| app.outline.read().trade_in);
    let piece = format!("{} +{}", lang.tier(&roman(rule.tier)), rule.refinement);
    let content = tag("details")
        .attr_if(is_on.get_untracked(), "open", "")
        .child(tag("summary").child(lang.trade_in()))
        .child(checkbox(lang.allow_trade_in(), is_on, move |allow| app.edit_plan(|plan| plan.trade_in = allow)))
        .child(paragraph("hint", lang.trade_in_hint(&piece, lang.origin(rule.origin))));
    Some(content.into_any())
}

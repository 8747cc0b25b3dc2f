//! Piece, grade, tier, refinement and count of the selected goal.

use leptos::prelude::*;

use super::Selection;
use crate::api::typed::shelves;
use crate::i18n::roman;
use crate::model::{BaseId, Item, Noun, Ruleset, limits};
use crate::ui::lean::{Derived, tag};
use crate::ui::state::App;
use crate::ui::widgets::{CountField, captioned_choices, chip, choices, dropdown, item_icon, live, tint};

pub fn picker(app: App, selection: Selection) -> AnyView {
    let (lang, item) = (app.lang(), selection.item);
    tag("section")
        .class("card picker")
        .attr("aria-label", lang.pick_title())
        .child(choices("tabs", lang.family(), live(move || families(app, selection, item.get()))))
        .child(choices("pieces", lang.piece(), live(move || pieces(app, selection, item.get()))))
        .child(choices(
            "chips",
            lang.grade(),
            live(move || item.get().map(|item| grades(app, selection, item)).unwrap_or_default()),
        ))
        .child(
            tag("div")
                .class("fields")
                .child(live(move || tier(app, selection, item.get()?)))
                .child(live(move || refinement(app, selection, item.get()?)))
                .child(count_field(app, selection)),
        )
        .into_any()
}

/// Only a single goal can be changed in an embed.
pub fn grade_and_count(app: App, selection: Selection) -> Option<AnyView> {
    let item = selection.item.get().filter(|_| app.outline.read().goals.len() == 1)?;
    let chips = live(move || selection.item.get().map(|item| grades(app, selection, item)).unwrap_or_default());
    let grades = item.grade.map(|_| captioned_choices("chips", app.lang().grade(), chips));
    Some(vec![grades.into_any(), count_field(app, selection)].into_any())
}

fn count_field(app: App, selection: Selection) -> AnyView {
    let count = Derived::new(move |_| Some(app.plan.read().goals.get(selection.line.get())?.count));
    let set_count = move |count: Option<u64>| {
        count.into_iter().for_each(|count| app.type_goal_count(selection.line.get_untracked(), count))
    };
    // Each line gets a field of its own, so that a bad entry stays with its goal.
    let line = Derived::new(move |_| selection.item.get().map(|_| selection.line.get()));
    live(move || {
        line.get().map(|_| CountField::new("count", app.lang().quantity(), limits::GOAL, count, set_count).view(app))
    })
}

/// Another base, in as much of the old item's grade, tier and refinement as it has.
fn rebased(rules: &Ruleset, old: Option<Item>, base: BaseId) -> Item {
    rules.nearest_existing(old.or(rules.first_goal).map_or(Item::new(base, None), |old| Item { base, ..old }))
}

fn families(app: App, selection: Selection, item: Option<Item>) -> Vec<AnyView> {
    let tab = |(name, pieces): (&'static Noun, Vec<BaseId>)| {
        let is_current = item.is_some_and(|item| pieces.contains(&item.base));
        let choose = move || {
            if !is_current {
                selection.choose(rebased(app.rules, item, pieces[0]));
            }
        };
        chip("", vec![app.lang().noun(name).into_any()], is_current, choose)
    };
    shelves(app.rules).into_iter().map(tab).collect()
}

fn pieces(app: App, selection: Selection, item: Option<Item>) -> Vec<AnyView> {
    let shelves = shelves(app.rules);
    let shelf =
        shelves.iter().find(|(_, pieces)| item.is_some_and(|item| pieces.contains(&item.base))).or(shelves.first());
    let tile = |base: &BaseId| {
        let piece = rebased(app.rules, item, *base);
        let content = vec![item_icon(app, piece), app.names().base(*base).into_any()];
        chip(tint(app, piece.grade), content, item == Some(piece), move || selection.choose(piece))
    };
    shelf.into_iter().flat_map(|(_, pieces)| pieces).map(tile).collect()
}

fn grades(app: App, selection: Selection, item: Item) -> Vec<AnyView> {
    let choice = |variant: Item| {
        let graded = app.rules.nearest_existing(Item { grade: variant.grade, ..item });
        let name = app.names().grade_of(variant)?.into_any();
        Some(chip(tint(app, variant.grade), vec![name], variant.grade == item.grade, move || selection.choose(graded)))
    };
    app.rules.catalogue.variants(item.base).filter_map(choice).collect()
}

fn tier(app: App, selection: Selection, item: Item) -> Option<AnyView> {
    let tiers: Vec<String> = (1..=app.rules.top_tier(item)).map(roman).collect();
    let choose = move |position: usize| selection.choose(Item { tier: position as u8 + 1, ..item });
    (tiers.len() > 1).then(|| dropdown(app.lang().tier_label(), tiers, usize::from(item.tier - 1), choose))
}

fn refinement(app: App, selection: Selection, item: Item) -> Option<AnyView> {
    let levels: Vec<String> = (0..=app.rules.top_refinement(item)).map(|level| format!("+{level}")).collect();
    let choose = move |position: usize| selection.choose(Item { refinement: position as u8, ..item });
    (levels.len() > 1).then(|| dropdown(app.lang().refinement(), levels, item.refinement.into(), choose))
}

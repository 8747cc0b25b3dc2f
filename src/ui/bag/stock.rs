//! A field for everything that a character can own, to search and sort.

use leptos::prelude::*;

use super::pieces;
use crate::browser::folded;
use crate::i18n::{Lang, Names};
use crate::model::{Bag, GradeId, Item, Kind};
use crate::ui::lean::{Derived, Var};
use crate::ui::state::App;
use crate::ui::widgets::{card, checkbox, dropdown, item_icon, live, paragraph, stock_fields, tint};

pub fn stock(app: App) -> AnyView {
    let lang = app.lang();
    let search = Var::new(String::new());
    let (is_rarest_first, owned_only) = (app.filters.bag_is_rarest_first, app.filters.bag_shows_owned_only);
    // Whatever has been held stays listed, so that emptying a field to retype it doesn't remove it.
    let held = Derived::new(move |last: Option<&(_, Bag)>| {
        let visit = (app.character_id.get(), owned_only.get());
        let earlier =
            last.filter(|(last_visit, _)| *last_visit == visit).into_iter().flat_map(|(_, items)| items.items());
        (visit, earlier.chain(app.bag.read().items()).map(|item| (item, 1)).collect())
    });
    let listed = Derived::new(move |_| {
        let catalogue = &app.rules.catalogue;
        let always = catalogue.items().filter(|item| !owned_only.get() && catalogue.kind(*item) != Kind::Gear);
        let all: Bag = always.map(|item| (item, 1)).chain(held.read().1.iter()).collect();
        let search = folded(&search.read());
        all.items().filter(|item| is_match(app, *item, &search)).collect::<Vec<_>>()
    });
    let groups = move || match listed.get() {
        items if items.is_empty() => vec![paragraph("hint", lang.nothing_found())],
        items if is_rarest_first.get() => by_rarity(app, &items),
        items => by_kind(app, &items),
    };
    let content = view! {
        <div class="fields">
            <label class="field grow">
                <span class="caption">{lang.search()}</span>
                <input
                    type="search"
                    autocomplete="off"
                    prop:value=move || search.get()
                    on:input=move |event| search.set(event_target_value(&event))
                />
            </label>
            {dropdown(
                lang.sort(),
                vec![lang.by_kind().to_owned(), lang.by_rarity().to_owned()],
                is_rarest_first.get_untracked().into(),
                move |position| is_rarest_first.set(position == 1),
            )}
        </div>
        {checkbox(lang.owned_only(), *owned_only, move |only| owned_only.set(only))}
        <div class="groups">{live(groups)}</div>
        {pieces::add_piece(app)}
    };
    card("stock", lang.bag(), vec![content.into_any()])
}

/// Every word searched for starts a word of the item's name, colour or grade, in either language.
fn is_match(app: App, item: Item, search: &str) -> bool {
    if search.trim().is_empty() {
        return true;
    }
    let catalogue = &app.rules.catalogue;
    let mut names = [Lang::En, Lang::Pt].map(|lang| Names { rules: app.rules, lang }.item(item)).to_vec();
    let grade_words = item
        .grade
        .map(|grade| catalogue.grade(grade))
        .into_iter()
        .flat_map(|grade| grade.name.spellings().chain(grade.colour.spellings()));
    names.extend(grade_words.chain(&catalogue.base(item.base).aliases).cloned());
    let text = folded(&names.join(" "));
    let is_break = |c: char| c == ' ' || c == '-';
    search.split(is_break).all(|part| text.split(is_break).any(|word| word.starts_with(part)))
}

fn group(title: Vec<AnyView>, tint: &'static str, class: &'static str, cells: Vec<AnyView>) -> AnyView {
    view! {
        <div class="group" class:spread=class == "cells wide">
            <h3 style=("--tint", tint)>{title}</h3>
            <div class=class>{cells}</div>
        </div>
    }
    .into_any()
}

fn named_cells(app: App, items: impl Iterator<Item = Item>) -> Vec<AnyView> {
    let caption = |item: Item| vec![item_icon(app, item), app.names().item(item).into_any()];
    stock_fields(app, &items.collect::<Vec<_>>(), &caption, Vec::new())
}

fn by_kind(app: App, items: &[Item]) -> Vec<AnyView> {
    let (lang, names, catalogue) = (app.lang(), app.names(), &app.rules.catalogue);
    // Graded materials and keys get a row each; the rest share one for their kind.
    let row_of = |item: &Item| {
        let kind = catalogue.kind(*item);
        (kind, item.grade.filter(|_| kind != Kind::Gear).map(|_| item.base))
    };
    let row = |items: &[Item]| match row_of(&items[0]) {
        (kind, None) => {
            let title = match kind {
                Kind::Gear => lang.owned_pieces(),
                Kind::Material | Kind::Other => lang.materials(),
                Kind::Currency => lang.currencies(),
                Kind::Key => lang.keys_heading(),
            };
            group(vec![title.into_any()], "", "cells wide", named_cells(app, items.iter().copied()))
        }
        (_, Some(base)) => {
            let caption = |item: Item| vec![names.grade_of(item).unwrap_or_default().into_any()];
            let title = vec![item_icon(app, Item::new(base, None)), names.base(base).into_any()];
            let class = if catalogue.base(base).grades.len() > 4 { "cells narrow" } else { "cells" };
            group(title, "", class, stock_fields(app, items, &caption, Vec::new()))
        }
    };
    items.chunk_by(|a, b| row_of(a) == row_of(b)).map(row).collect()
}

fn by_rarity(app: App, items: &[Item]) -> Vec<AnyView> {
    let grades = app.rules.catalogue.grade_ids().rev().map(Some).chain([None]);
    let row = |grade: Option<GradeId>| {
        let cells = named_cells(app, items.iter().copied().filter(|item| item.grade == grade));
        let title =
            grade.map_or_else(|| app.lang().without_grade().to_owned(), |grade| app.names().grade_and_colour(grade));
        (!cells.is_empty()).then(|| group(vec![title.into_any()], tint(app, grade), "cells wide", cells))
    };
    grades.filter_map(row).collect()
}

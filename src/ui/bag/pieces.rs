//! Adding a piece of gear, of which there are too many kinds to list.

use leptos::prelude::*;

use crate::i18n::roman;
use crate::model::{BaseId, Item, Kind, limits};
use crate::ui::lean::Var;
use crate::ui::state::App;
use crate::ui::widgets::{button, dropdown, live};

pub fn add_piece(app: App) -> Option<AnyView> {
    let (lang, rules) = (app.lang(), app.rules);
    let piece = Var::new(rules.catalogue.items().find(|item| rules.catalogue.kind(*item) == Kind::Gear)?);
    let add = move || {
        let piece = piece.get_untracked();
        app.edit_character(|character| character.bag.set(piece, (character.bag.count(piece) + 1).min(limits::STOCK)));
        app.say(lang.added(&app.names().item(piece)));
    };
    let content = view! {
        <div class="group add-piece">
            <h3>{lang.add_piece()}</h3>
            <div class="fields">{live(move || choices(app, piece))}</div>
            <div class="actions">{button("", "plus", lang.add_to_bag(), add)}</div>
        </div>
    };
    Some(content.into_any())
}

fn choices(app: App, piece: Var<Item>) -> Vec<AnyView> {
    let (lang, names, rules) = (app.lang(), app.names(), app.rules);
    let current = piece.get();
    let choice = |label: &str, options: Vec<(String, Item)>| {
        let chosen = options.iter().position(|(_, item)| *item == current).unwrap_or(0);
        let (texts, items): (Vec<String>, Vec<Item>) = options.into_iter().unzip();
        (texts.len() > 1)
            .then(|| dropdown(label, texts, chosen, move |position| piece.set(rules.nearest_existing(items[position]))))
    };
    let bases = rules.catalogue.base_ids().filter(|base| rules.catalogue.base(*base).kind == Kind::Gear);
    let graded = |variant: Item| {
        (names.grade_of(variant).unwrap_or_default().to_owned(), Item { grade: variant.grade, ..current })
    };
    let choices = [
        choice(
            lang.piece(),
            bases.map(|base: BaseId| (names.base(base).to_owned(), Item { base, ..current })).collect(),
        ),
        choice(lang.grade(), rules.catalogue.variants(current.base).map(graded).collect()),
        choice(
            lang.tier_label(),
            (1..=rules.top_tier(current)).map(|tier| (roman(tier), Item { tier, ..current })).collect(),
        ),
        choice(
            lang.refinement(),
            (0..=rules.top_refinement(current))
                .map(|refinement| (format!("+{refinement}"), Item { refinement, ..current }))
                .collect(),
        ),
    ];
    choices.into_iter().flatten().collect()
}

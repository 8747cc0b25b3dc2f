//! Fields that edit the character on show.

use leptos::prelude::*;

use super::CountField;
use crate::api::typed::item_id;
use crate::model::{Item, limits};
use crate::ui::lean::Derived;
use crate::ui::state::App;

/// How many of each item the bag holds. `footers` go below the fields, in order.
pub fn stock_fields(
    app: App,
    items: &[Item],
    caption: &dyn Fn(Item) -> Vec<AnyView>,
    footers: Vec<AnyView>,
) -> Vec<AnyView> {
    let mut footers = footers.into_iter();
    let field = |&item: &Item| {
        let held = app.character_fan.part(move |character| Some(character.bag.count(item)).filter(|count| *count > 0));
        let set = move |count: Option<u64>| app.type_stock(item, count.unwrap_or(0));
        let (id, name) = (item_id::write(&app.rules.catalogue, item), app.names().item(item));
        let field = CountField::new(&id, &name, limits::STOCK, held, set);
        let (tint, placeholder) = (super::tint(app, item.grade), "0".to_owned());
        CountField { caption: caption(item), footer: footers.next(), tint, placeholder, ..field }.view(app)
    };
    items.iter().map(field).collect()
}

/// Nothing under rules that ask for no level.
pub fn level_field(app: App) -> AnyView {
    if app.rules.catalogue.grades.iter().all(|grade| grade.level == 1) {
        return ().into_any();
    }
    let level = Derived::new(move |_| app.level.get().map(u64::from));
    let set =
        move |level: Option<u64>| app.edit_character(|character| character.level = level.map(|level| level as u32));
    CountField {
        placeholder: "?".to_owned(),
        ..CountField::new("level", app.lang().your_level(), limits::LEVEL.into(), level, set)
    }
    .view(app)
}

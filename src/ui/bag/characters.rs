use leptos::prelude::*;

use crate::ui::lean::Derived;
use crate::ui::state::{App, Dialog};
use crate::ui::widgets::{button, card, dropdown, level_field, live, undo_button};

pub fn characters(app: App) -> AnyView {
    let lang = app.lang();
    let is_guest = app.track_guest();
    let name = Derived::new(move |_| app.character.read().name.clone());
    let rename = move |event| app.edit_character(|character| character.name = event_target_value(&event));
    let manage = move || {
        vec![
            button("quiet", "plus", lang.new_character(), move || app.add_character()),
            button("quiet danger", "trash", lang.delete_character(), move || app.delete_character()),
        ]
    };
    let content = view! {
        {character_switch(app)}
        <div class="fields">
            <label class="field grow">
                <span class="caption">{lang.character_name()}</span>
                <input
                    type="text"
                    name="character-name"
                    maxlength="40"
                    autocomplete="off"
                    placeholder=lang.unnamed()
                    prop:value=move || name.get()
                    on:input=rename
                />
            </label>
            {level_field(app)}
        </div>
        <div class="actions">{live(move || (!is_guest.get()).then(manage))}</div>
        {button("primary", "upload", lang.import(), move || app.dialog.set(Some(Dialog::Import)))}
        {undo_button(app)}
    };
    card("characters", lang.character(), vec![content.into_any()])
}

/// Shown only to those who have a choice.
pub fn character_switch(app: App) -> AnyView {
    let is_guest = app.track_guest();
    let choices = Derived::new(move |_| {
        let shown = app.character.read().id;
        let roster = app.store.roster.read();
        let ids: Vec<u32> = roster.characters().iter().map(|character| character.id).collect();
        let names: Vec<String> = roster.characters().iter().map(|character| app.character_name(character)).collect();
        (ids.iter().position(|id| *id == shown).unwrap_or(0), ids, names)
    });
    live(move || {
        let (chosen, ids, names) = choices.get();
        (ids.len() > 1 && !is_guest.get()).then(|| {
            dropdown(app.lang().switch_character(), names, chosen, move |position| app.switch_to(ids[position]))
        })
    })
}

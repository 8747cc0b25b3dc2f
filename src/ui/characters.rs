//! Switching, naming, adding and deleting characters.

use leptos::prelude::*;

use super::session::{Dialog, close_dialog, lang, opens, select, send, sends};
use super::widgets::{Button, Chip, Keyed, LevelField};
use crate::app::{Edit, Session};

#[component]
pub fn CharacterForm() -> impl IntoView {
    let lang = lang();
    let shown = select(|session| (!session.is_guest()).then(|| session.character().id));
    let roster = select(|session| {
        let characters = session.roster().characters().iter();
        Vec::from_iter(characters.map(|character| (character.id, session.name_of(character))))
    });
    let then_close = |command: Edit| {
        move || {
            send(command.clone());
            close_dialog();
        }
    };
    let row = move |(id, name): (u32, String)| {
        view! {
            <li><Chip is_chosen=shown.get() == Some(id) press=then_close(Edit::SwitchCharacter(id))>{name}</Chip></li>
        }
    };
    let (name, is_guest) = (select(|session| session.character().name.clone()), select(Session::is_guest));
    let delete = move || {
        view! {
            <Button
                class="quiet danger"
                icon="trash"
                label=lang.delete_character()
                press=then_close(Edit::DeleteCharacter)
            />
        }
    };
    view! {
        <ul class="goal-list roster" aria-label=lang.switch_character()>
            {move || roster.get().into_iter().map(row).collect_view()}
        </ul>
        <Keyed by=shown>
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
                        on:input=|event| send(Edit::TypeName(event_target_value(&event)))
                    />
                </label>
                <LevelField />
            </div>
        </Keyed>
        <div class="actions">
            <Button icon="plus" label=lang.new_character() press=sends(Edit::AddCharacter) />
            <Button icon="set" label=lang.party_title() press=opens(Dialog::Party) />
            {move || (!is_guest.get()).then(delete)}
        </div>
    }
}

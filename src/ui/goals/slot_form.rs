//! What is worn in one slot, and what is wanted there.

use leptos::prelude::*;

use super::picker::PieceAttributes;
use crate::api::typed::gear_slots;
use crate::app::goals::rebased;
use crate::app::sheet::SheetEdit;
use crate::model::{BaseId, Item};
use crate::ui::session::{edit_sheet, lang, names, peek, rules};
use crate::ui::widgets::{Button, Chip, Chips, Dropdown, tint};

#[component]
pub fn SlotForm(position: usize, #[prop(into)] close: Callback<()>) -> impl IntoView {
    let (lang, slot) = (lang(), gear_slots(rules())[position]);
    let (worn, wanted, usual) = peek(|session| {
        let (character, plan) = (session.character(), session.plan());
        (slot.worn(character, plan), slot.wanted(plan), slot.usual_piece(session.rules(), character, plan))
    });
    let (worn, wanted) = (RwSignal::new(worn), RwSignal::new(wanted));
    let save = move || {
        edit_sheet(SheetEdit::Slot { slot: position, worn: worn.get_untracked(), wanted: wanted.get_untracked() });
        close.run(());
    };
    view! {
        <h3>{lang.noun(slot.name)}</h3>
        <PieceChoice label=lang.wanted() pieces=slot.pieces usual piece=wanted />
        <PieceChoice label=lang.worn_now() pieces=slot.pieces usual piece=worn />
        <p class="hint">{lang.worn_hint()}</p>
        <div class="actions confirm">
            <Button label=lang.cancel() press=close />
            <Button class="primary" icon="check" label=lang.save() press=save />
        </div>
    }
}

#[component]
fn PieceChoice(
    label: &'static str,
    pieces: &'static [BaseId],
    usual: BaseId,
    piece: RwSignal<Option<Item>>,
) -> impl IntoView {
    let (lang, choose) = (lang(), Callback::new(move |item| piece.set(Some(item))));
    let grades = move || {
        let current = piece.get().unwrap_or(Item::new(usual, None));
        let chip = move |variant: Item| {
            let graded = rules().nearest_existing(Item { grade: variant.grade, ..current });
            let name = names().grade_of(variant).unwrap_or_else(|| names().base(variant.base));
            view! {
                <Chip tint=tint(variant.grade) is_chosen=piece.get() == Some(graded) press=move || choose.run(graded)>
                    {name}
                </Chip>
            }
        };
        view! {
            <Chip is_chosen=piece.get().is_none() press=move || piece.set(None)>{lang.no_piece()}</Chip>
            {rules().catalogue.variants(current.base).map(chip).collect_view()}
        }
    };
    let details = move |item: Item| {
        let options = pieces.iter().map(|base| (names().base(*base).to_owned(), *base)).collect();
        let pick = move |base| choose.run(rebased(rules(), piece.get_untracked(), base));
        view! { <Dropdown label=lang.piece() options chosen=item.base pick /><PieceAttributes item choose /> }
    };
    view! {
        <fieldset class="piece-choice">
            <legend>{label}</legend>
            <Chips class="chips wrap" label=lang.grade()>{grades}</Chips>
            <div class="fields">{move || piece.get().map(details)}</div>
        </fieldset>
    }
}

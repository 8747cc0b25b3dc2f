//! Each slot, with what is worn there and what is wanted.

use leptos::prelude::*;

use crate::api::typed::{GearSlot, gear_slots};
use crate::app::sheet::SheetEdit;
use crate::model::{Form, GradeId, Item};
use crate::ui::session::{edit_sheet, lang, names, rules, select};
use crate::ui::widgets::{Chips, ItemIcon, Symbol, tint};

/// `edit` gets a slot's position.
#[component]
pub fn Sheet(times: Memo<Vec<String>>, edit: Callback<usize>) -> impl IntoView {
    let (lang, slots) = (lang(), gear_slots(rules()));
    let all_of = move |grade: GradeId| {
        let name = lang.adjective(&rules().catalogue.grade(grade).name, Form::Masculine);
        view! {
            <button
                type="button"
                class="chip"
                style=tint(Some(grade))
                aria-label=lang.all_of_grade(name)
                on:click=move |_| edit_sheet(SheetEdit::WantAll(grade))
            >
                {name}
            </button>
        }
    };
    let grades = rules().catalogue.base(slots[0].pieces[0]).grades.clone();
    let row = move |(position, slot)| view! { <SlotRow gear_slot=slot times press=move || edit.run(position) /> };
    view! {
        <ul class="goal-list slots">{slots.into_iter().enumerate().map(row).collect_view()}</ul>
        {(!grades.is_empty()).then(|| view! {
            <Chips label=lang.want_all() is_captioned=true>{grades.into_iter().map(all_of).collect_view()}</Chips>
        })}
    }
}

#[component]
fn SlotRow(gear_slot: GearSlot<'static>, times: Memo<Vec<String>>, #[prop(into)] press: Callback<()>) -> impl IntoView {
    let (lang, slot) = (lang(), gear_slot);
    let state = select(move |session| {
        let (character, plan) = (session.character(), session.plan());
        (
            slot.worn(character, plan),
            slot.wanted(plan),
            slot.line(plan),
            slot.usual_piece(session.rules(), character, plan),
        )
    });
    let content = move || {
        let (worn, wanted, line, usual) = state.get();
        let shown = wanted.or(worn).unwrap_or(Item::new(usual, None));
        let title = wanted.map_or_else(|| lang.noun(slot.name).to_owned(), |wanted| names().item(wanted));
        let wears = worn.map_or_else(|| lang.wears_nothing().to_owned(), |worn| lang.wears(&names().item(worn)));
        view! {
            <ItemIcon item=shown />
            <span class:unset=wanted.is_none() style=tint(shown.grade)>
                <strong>{title}</strong>" "<small>{wears}</small>" "
            </span>
            <small class="time">{line.and_then(|line| times.read().get(line).cloned())}</small>
        }
    };
    view! {
        <li>
            <button type="button" class="chip" on:click=move |_| press.run(())>{content}<Symbol name="next" /></button>
        </li>
    }
}

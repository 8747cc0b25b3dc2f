use leptos::html;
use leptos::prelude::*;

use crate::app::typed_number::{Accepts, TypedNumber};
use crate::ui::session::lang;

/// A field for a number. It never rewrites what is being typed, and a bad entry keeps its text and gets a
/// message. The message is a sibling of the field, so that a grid can give it a whole row.
#[component]
pub fn CountField(
    #[prop(into)] name: String,
    /// The full name, for screen readers and messages.
    #[prop(into)]
    label: String,
    /// What the eye sees above the field, if not the label.
    #[prop(optional_no_strip)]
    caption: Option<AnyView>,
    #[prop(optional)] tint: String,
    #[prop(optional, into)] placeholder: String,
    accepts: Accepts,
    /// Adds the `k` that a phone's keypad lacks, and for a stock the `+`.
    #[prop(optional)]
    has_keys: bool,
    #[prop(optional, into)] is_estimate: Signal<bool>,
    /// How much of the value `+120` takes the place of.
    #[prop(optional, into)]
    guessed: Signal<i64>,
    #[prop(into)] value: Signal<Option<u64>>,
    /// Gets nothing when the field is emptied.
    set: Callback<Option<u64>>,
    /// What goes below the field.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (lang, input) = (lang(), NodeRef::<html::Input>::new());
    // With the value that it left: it no longer counts once anything else changes that.
    let typing = RwSignal::new(None::<(TypedNumber, Option<u64>)>);
    let entry = Memo::new(move |_| typing.get().filter(|(_, left)| *left == value.get()).map(|(entry, _)| entry));
    Effect::new(move || {
        if entry.read().is_none() && typing.read_untracked().is_some() {
            typing.set(None);
        }
    });
    let error = move || entry.read().as_ref().and_then(|entry| entry.error);
    let begun = move || TypedNumber::begin(lang, accepts, value.get_untracked()).without_guess(guessed.get_untracked());
    let current = move || entry.get_untracked().unwrap_or_else(begun);

    let select_all = move || {
        let (entry, Some(input)) = (current(), input.get_untracked()) else { return };
        input.set_value(&entry.text);
        input.select();
        typing.set(Some((entry, value.get_untracked())));
    };
    let type_in = move |text: String| {
        let entry = current().typed(lang, accepts, text);
        // An adjustment leaves the count alone until it is complete.
        if entry.adjusted.is_none() && entry.error.is_none() || entry.value != value.get_untracked() {
            set.run(entry.value);
        }
        typing.set(Some((entry, value.get_untracked())));
    };
    // Removing a focused field blurs it, by which time its signals are gone.
    let leave = move |_| {
        if let Some(entry) = entry.try_get_untracked().flatten().filter(|entry| entry.error.is_none()) {
            entry.adjusted.into_iter().for_each(|count| set.run(Some(count)));
            typing.set(None);
        }
    };
    // Some browsers put the caret under the finger only after the focus, so the first tap selects again.
    let is_first_tap = StoredValue::new(false);
    let is_stock = accepts == Accepts::Stock;
    let key = move |(text, label): (&'static str, &'static str)| {
        // A sign takes the place of text that is still selected.
        let press =
            move |_| type_in(if text == "+" && current() == begun() { text.to_owned() } else { current().text + text });
        view! {
            <button
                type="button"
                tabindex="-1"
                aria-label=label
                on:mousedown=|event| event.prevent_default()
                on:click=press
            >
                {text}
            </button>
        }
    };
    let keys = is_stock.then(|| ("+", lang.add_sign())).into_iter().chain([("k", lang.times_thousand())]);
    let keys = has_keys.then(|| view! { <div class="field-keys">{keys.map(key).collect_view()}</div> });

    let message_id = format!("{name}-error");
    let message = {
        let (id, label) = (message_id.clone(), label.clone());
        move || {
            let text = format!("{label}: {}", lang.count_error(error()?));
            Some(view! { <p class="field-error" role="alert" id=id.clone()>{text}</p> })
        }
    };
    let keypad = match accepts {
        _ if has_keys || accepts.has_decimals() => "decimal",
        // The only one with a plus.
        Accepts::Stock => "tel",
        _ => "numeric",
    };
    view! {
        <div class="field" style=tint>
            <label>
                <span class="caption">{caption.unwrap_or_else(|| label.clone().into_any())}</span>
                <input
                    node_ref=input
                    type="text"
                    inputmode=keypad
                    enterkeyhint=is_stock.then_some("next")
                    autocomplete="off"
                    name=name
                    aria-label=label
                    placeholder=placeholder
                    class:long=move || value.get().is_some_and(|value| value >= 1_000_000)
                    aria-invalid=move || error().map(|_| "true")
                    aria-describedby=move || error().map(|_| message_id.clone())
                    prop:value=move || entry.get().map_or_else(|| accepts.written(lang, value.get()), |entry| entry.text)
                    on:pointerdown=move |_| is_first_tap.set_value(entry.read_untracked().is_none())
                    on:focus=move |_| select_all()
                    on:click=move |_| if is_first_tap.get_value() { select_all() }
                    on:input=move |event| type_in(event_target_value(&event))
                    on:blur=leave
                />
            </label>
            {keys}
            {move || is_estimate.get().then(|| view! {
                <span class="estimate" role="img" aria-label=lang.estimate_mark()>"≈"</span>
            })}
            {children.map(|footer| footer())}
        </div>
        {message}
    }
}

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, InputEvent};

use super::live;
use crate::api::typed::count::{self, CountError};
use crate::i18n::Lang;
use crate::ui::lean::{Derived, Var, tag};
use crate::ui::state::App;

/// What a field's value counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Whole,
    Hundredths { least: u64 },
}

impl Scale {
    fn places(self) -> u32 {
        if self == Self::Whole { 0 } else { 2 }
    }

    fn parse(self, lang: Lang, text: &str, limit: u64) -> Result<u64, CountError> {
        match self {
            Self::Whole => count::parse(text, limit),
            Self::Hundredths { least } => count::parse_hundredths(text, lang.decimal_mark(), (least, limit)),
        }
    }
}

/// A field for a number. It never rewrites what is being typed; a bad entry keeps its text,
/// gets a message, and leaves the last good value.
pub struct CountField {
    pub name: String,
    /// The full name, for screen readers and messages.
    pub label: String,
    /// What the eye sees above the field.
    pub caption: Vec<AnyView>,
    pub footer: Option<AnyView>,
    pub tint: &'static str,
    pub placeholder: String,
    pub scale: Scale,
    pub limit: u64,
    pub value: Derived<Option<u64>>,
    /// Gets nothing when the field is emptied.
    pub set: Box<dyn Fn(Option<u64>) + Send + Sync>,
}

impl CountField {
    /// A field captioned with its label.
    pub fn new(
        name: &str,
        label: &str,
        limit: u64,
        value: Derived<Option<u64>>,
        set: impl Fn(Option<u64>) + Send + Sync + 'static,
    ) -> Self {
        let (name, label) = (name.to_owned(), label.to_owned());
        let caption = vec![label.clone().into_any()];
        Self {
            name,
            label,
            caption,
            footer: None,
            tint: "",
            placeholder: String::new(),
            scale: Scale::Whole,
            limit,
            value,
            set: Box::new(set),
        }
    }

    /// The message is a sibling of the field, so that a grid can give it a whole row.
    pub fn view(self, app: App) -> AnyView {
        let Self { name, label, caption, footer, tint, placeholder, scale, limit, value, set } = self;
        let lang = app.lang();
        let read = move |text: &str| (!text.trim().is_empty()).then(|| scale.parse(lang, text, limit)).transpose();
        let tidy =
            move |value: Option<u64>| value.map(|value| lang.fixed_point(value, scale.places())).unwrap_or_default();
        // What was typed, and the value that it left. It is dropped once anything else changes that value.
        let draft = Var::new(None::<(String, Option<u64>)>);
        let typed = move || draft.get().filter(|(_, left)| *left == value.get()).map(|(text, _)| text);
        let error = Derived::new(move |_| typed().and_then(|text| read(&text).err()));

        let on_input = move |event: &Event| {
            let (mut text, mark) = (event_target_value(event), lang.thousands_mark());
            if text.contains(mark) && untrack(typed).is_none_or(|text| text == tidy(value.get_untracked())) {
                drop_own_separators(event, &mut text, mark);
            }
            if let Ok(count) = read(&text) {
                set(count);
            }
            if let Some(left) = value.try_read_untracked() {
                draft.set(Some((text, *left)));
            }
        };
        // Removing a focused field blurs it, by which time its signals are gone.
        let on_blur = move |_: &Event| {
            if error.try_read_untracked().is_some_and(|error| error.is_none()) {
                draft.set(None);
            }
        };
        let message_id = format!("{name}-error");
        let message = {
            let (id, label) = (message_id.clone(), label.clone());
            move |error: CountError| {
                let text = format!("{label}: {}", lang.count_error(error));
                tag("p").class("field-error").attr("role", "alert").attr("id", id.clone()).child(text).into_any()
            }
        };
        let marks = Cell::new(None);
        let show = move |input: &Element| {
            let (input, text) =
                (input.unchecked_ref::<HtmlInputElement>(), typed().unwrap_or_else(|| tidy(value.get())));
            if input.value() != text {
                input.set_value(&text);
            }
            let (is_long, is_bad) = (value.get().is_some_and(|value| value >= 1_000_000), error.get().is_some());
            if marks.replace(Some((is_long, is_bad))) != Some((is_long, is_bad)) {
                input.set_class_name(if is_long { "long" } else { "" });
                for (name, value) in [("aria-invalid", "true"), ("aria-describedby", &message_id)] {
                    _ = if is_bad { input.set_attribute(name, value) } else { input.remove_attribute(name) };
                }
            }
        };
        let input = tag("input")
            .attr("type", "text")
            .attr("inputmode", if scale == Scale::Whole { "numeric" } else { "decimal" })
            .attr("autocomplete", "off")
            .attr("name", name)
            .attr("aria-label", label)
            .attr("placeholder", placeholder)
            .bind(show)
            .on("input", on_input)
            .on("blur", on_blur);
        let caption = tag("span").class("caption").children(caption);
        let field = tag("label").class("field").tint(tint).child(caption).child(input).child(footer);
        vec![field.into_any(), live(move || error.get().map(&message))].into_any()
    }
}

/// Deleting a digit of "45.000" would leave 45, so an edit of a count that is written as the page
/// would write it takes the separators out. Those that are just being typed or pasted stay.
fn drop_own_separators(event: &Event, text: &mut String, mark: &str) {
    let Some(edit) = event.dyn_ref::<InputEvent>() else { return };
    let is_plain_typing = edit.input_type() == "insertText" && !edit.data().unwrap_or_default().contains(mark);
    let field = event_target::<HtmlInputElement>(event);
    if is_plain_typing || edit.input_type().starts_with("delete") {
        let before_caret: String =
            text.chars().take(field.selection_start().ok().flatten().unwrap_or(0) as usize).collect();
        let caret = before_caret.replace(mark, "").chars().count() as u32;
        *text = text.replace(mark, "");
        field.set_value(text);
        _ = field.set_selection_range(caret, caret);
    }
}

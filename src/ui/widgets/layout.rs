use leptos::prelude::*;

use super::symbol;
use crate::ui::lean::tag;

/// A part of the page that is drawn again whenever a signal that it reads changes.
pub fn live<V: IntoView + 'static>(draw: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Box::new(move || draw().into_any()))
}

pub fn card(class: &'static str, title: &str, content: Vec<AnyView>) -> AnyView {
    tag("section").class("card").class(class).child(tag("h2").child(title)).children(content).into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    tag("p").class(class).child(text.into()).into_any()
}

/// Something is under way.
pub fn progress(label: &'static str) -> AnyView {
    tag("progress").attr("aria-label", label).into_any()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Info,
    Warning,
}

pub fn notice(tone: Tone, text: String, actions: Vec<AnyView>) -> AnyView {
    let (class, role, icon) = match tone {
        Tone::Info => ("notice", "status", "info"),
        Tone::Warning => ("notice warning", "alert", "warning"),
    };
    let actions = (!actions.is_empty()).then(|| tag("div").class("actions").child(actions).into_any());
    tag("div").class(class).attr("role", role).child(symbol(icon)).child(tag("p").child(text)).child(actions).into_any()
}

/// A row of chips, named for screen readers.
pub fn choices(class: &'static str, label: &'static str, chips: AnyView) -> AnyView {
    tag("div").class(class).attr("role", "group").attr("aria-label", label).child(chips).into_any()
}

/// A row of chips with its name above it.
pub fn captioned_choices(class: &'static str, label: &'static str, chips: AnyView) -> AnyView {
    let chips = choices(class, label, chips);
    tag("div").class("option").child(tag("span").class("caption").unspoken().child(label)).child(chips).into_any()
}

/// A table that scrolls by itself when it is wider than the screen, by keyboard too.
pub fn figure_table(class: &'static str, headings: Vec<AnyView>, rows: AnyView) -> AnyView {
    let headings =
        headings.into_iter().map(|heading| tag("th").attr("scope", "col").child(heading).into_any()).collect();
    tag("div")
        .class("scroller")
        .attr("tabindex", "0")
        .child(
            tag("table")
                .class(class)
                .child(tag("thead").child(tag("tr").children(headings)))
                .child(tag("tbody").child(rows)),
        )
        .into_any()
}

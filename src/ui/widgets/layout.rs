use leptos::prelude::*;

use super::symbol;

/// A part of the page that is drawn again whenever a signal that it reads changes.
pub fn live<V: IntoView + 'static>(draw: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Box::new(move || draw().into_any()))
}

pub fn card(class: &'static str, title: &str, content: Vec<AnyView>) -> AnyView {
    let title = title.to_owned();
    view! {
        <section class=format!("card {class}")>
            <h2>{title}</h2>
            {content}
        </section>
    }
    .into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <p class=class>{text.into()}</p> }.into_any()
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
    let actions = (!actions.is_empty()).then(|| view! { <div class="actions">{actions}</div> });
    view! {
        <div class=class role=role>
            {symbol(icon)}
            <p>{text}</p>
            {actions}
        </div>
    }
    .into_any()
}

/// A row of chips, named for screen readers.
pub fn choices(class: &'static str, label: &'static str, chips: AnyView) -> AnyView {
    view! {
        <div class=class role="group" aria-label=label>
            {chips}
        </div>
    }
    .into_any()
}

/// A row of chips with its name above it.
pub fn captioned_choices(class: &'static str, label: &'static str, chips: AnyView) -> AnyView {
    let chips = choices(class, label, chips);
    view! {
        <div class="option">
            <span class="caption" aria-hidden="true">
                {label}
            </span>
            {chips}
        </div>
    }
    .into_any()
}

/// A table that scrolls by itself when it is wider than the screen.
pub fn figure_table(class: &'static str, headings: Vec<AnyView>, rows: AnyView) -> AnyView {
    let headings = headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view();
    view! {
        <div class="scroller">
            <table class=class>
                <thead>
                    <tr>{headings}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
    .into_any()
}

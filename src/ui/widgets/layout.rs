use leptos::either::Either;
use leptos::prelude::*;

use super::buttons::{Button, Symbol};
use crate::app::Tone;
use crate::ui::session::lang;

/// As many rows as are worth scrolling through before searching.
const PAGE: usize = 40;

/// Draws its children from nothing whenever `by` changes, so that no element keeps its focus, text or state.
#[component]
pub fn Keyed<T: Send + Sync + 'static>(by: Memo<T>, children: ChildrenFn) -> impl IntoView {
    let mut is_left = false;
    move || {
        by.with(|_| ());
        // Leptos patches a view in place unless it changes side.
        is_left = !is_left;
        let content = untrack(&*children);
        if is_left { Either::Left(content) } else { Either::Right(content) }
    }
}

#[component]
pub fn Card(class: &'static str, #[prop(into)] title: String, children: Children) -> impl IntoView {
    view! {
        <section class=format!("card {class}")>
            <h2>{title}</h2>
            {children()}
        </section>
    }
}

/// Its content is drawn, and worked out, only while it is open.
#[component]
pub fn Fold(
    #[prop(default = "card")] class: &'static str,
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] is_open: bool,
    /// In place of `is_open`, for a fold whose state outlasts it.
    #[prop(optional)]
    state: Option<RwSignal<bool>>,
    children: ChildrenFn,
) -> impl IntoView {
    let is_shown = state.unwrap_or_else(|| RwSignal::new(is_open));
    let toggle = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        is_shown.set(!is_shown.get_untracked());
    };
    view! {
        <details class=format!("fold {class}") open=move || is_shown.get()>
            <summary on:click=toggle>
                <h2>{move || title.get()}</h2>
                <Symbol name="down" />
            </summary>
            {move || is_shown.get().then(|| view! { <div class="fold-body">{untrack(&*children)}</div> })}
        </details>
    }
}

#[component]
pub fn NoticeBox(
    #[prop(optional)] tone: Tone,
    #[prop(into)] text: String,
    /// Its buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (class, role, icon) = match tone {
        Tone::Info => ("notice", "status", "info"),
        Tone::Warning => ("notice warning", "alert", "warning"),
    };
    view! {
        <div class=class role=role>
            <Symbol name=icon />
            <p>{text}</p>
            <div class="actions">{children.map(|buttons| buttons())}</div>
        </div>
    }
}

/// A table that scrolls by itself when it is wider than the screen, by keyboard too. Its children are its rows.
#[component]
pub fn FigureTable(#[prop(optional)] class: &'static str, headings: Vec<String>, children: Children) -> impl IntoView {
    let headings = headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view();
    view! {
        <div class="scroller" tabindex="0">
            <table class=class>
                <thead>
                    <tr>{headings}</tr>
                </thead>
                <tbody>{children()}</tbody>
            </table>
        </div>
    }
}

/// The start of a list that may run to thousands, and a button for more. `draw` gets the part on show.
#[component]
pub fn Paged<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] items: Signal<Vec<T>>,
    #[prop(default = PAGE)] size: usize,
    /// In place of `size`, for a list whose length outlasts it.
    #[prop(optional)]
    limit: Option<RwSignal<usize>>,
    draw: impl Fn(Vec<T>) -> AnyView + Send + Sync + 'static,
) -> impl IntoView {
    let limit = limit.unwrap_or_else(|| RwSignal::new(size));
    let shown = Memo::new(move |_| items.read().iter().take(limit.get()).cloned().collect::<Vec<T>>());
    let hidden = Memo::new(move |_| items.read().len().saturating_sub(limit.get()));
    let more = move || {
        let label = lang().show_more(&lang().number(hidden.get() as u64));
        let press = move || limit.update(|limit| *limit *= 2);
        (hidden.get() > 0).then(|| view! { <Button class="more" icon="down" label press /> })
    };
    view! {
        <Keyed by=shown>{draw(shown.get())}</Keyed>
        {more}
    }
}

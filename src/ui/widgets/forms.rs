use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Element, HtmlSelectElement};

use super::buttons::{Button, Symbol};
use crate::browser;
use crate::ui::session::lang;

#[component]
pub fn Checkbox(
    #[prop(into)] label: String,
    #[prop(into)] is_checked: Signal<bool>,
    set: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="checkbox">
            <input
                type="checkbox"
                prop:checked=move || is_checked.get()
                on:change=move |event| set.run(event_target_checked(&event))
            />
            <span>{label}</span>
        </label>
    }
}

/// Nothing if there is no choice to make.
#[component]
pub fn Dropdown<T: Clone + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    options: Vec<(String, T)>,
    chosen: T,
    pick: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView {
    let (texts, values): (Vec<String>, Vec<T>) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| *value == chosen).unwrap_or(0);
    let pick = Callback::new(move |position: usize| pick(values[position].clone()));
    (texts.len() > 1).then(|| view! { <Select label texts chosen pick /> })
}

/// By positions, so that it is compiled only once.
#[component]
fn Select(label: String, texts: Vec<String>, chosen: usize, pick: Callback<usize>) -> impl IntoView {
    let option = |(position, text): (usize, String)| view! { <option prop:selected=position == chosen>{text}</option> };
    let options = texts.into_iter().enumerate().map(option).collect_view();
    let change = move |event| pick.run(event_target::<HtmlSelectElement>(&event).selected_index().max(0) as usize);
    view! {
        <label class="field">
            <span class="caption">{label.clone()}</span>
            <select aria-label=label on:change=change>{options}</select>
        </label>
    }
}

#[component]
pub fn SearchField(text: RwSignal<String>) -> impl IntoView {
    view! {
        <label class="field grow">
            <span class="caption">{lang().search()}</span>
            <input
                type="search"
                autocomplete="off"
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
            />
        </label>
    }
}

/// It is not sent while a field holds a bad entry, since the value that stands is not what the player sees.
#[component]
pub fn CheckedForm(action: &'static str, #[prop(into)] submit: Callback<()>, children: Children) -> impl IntoView {
    let check = move |event: SubmitEvent| {
        event.prevent_default();
        // An adjustment counts once its field is left, and a tap on a button doesn't leave it on every phone.
        browser::leave_field();
        if browser::logged(event_target::<Element>(&event).query_selector("[aria-invalid]")).flatten().is_none() {
            submit.run(());
        }
    };
    view! {
        <form on:submit=check>
            {children()}
            <div class="actions confirm">
                <button class="button primary"><Symbol name="check" />{action}</button>
            </div>
        </form>
    }
}

/// Text to copy, which stays selectable where the clipboard is denied. There is none while it is being made.
#[component]
pub fn Copyable(
    label: &'static str,
    action: &'static str,
    text: Memo<Option<String>>,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (lang, field) = (lang(), NodeRef::<html::Textarea>::new());
    // The text that was last copied, and how that went.
    let outcome = RwSignal::new((None, ""));
    let select = move || field.get_untracked().iter().for_each(|field| field.select());
    let copy = move || {
        let Some(text) = text.get_untracked() else { return };
        select();
        spawn_local(async move {
            let message = if browser::copy(&text).await { lang.copied() } else { lang.copy_by_hand() };
            outcome.try_set((Some(text), message));
        });
    };
    let status = move || outcome.with(|(copied, message)| if *copied == *text.read() { *message } else { "" });
    view! {
        <textarea
            node_ref=field
            class="link"
            readonly
            rows="5"
            aria-label=label
            aria-busy=move || text.read().is_none().to_string()
            prop:value=move || text.get().unwrap_or_default()
            on:focus=move |_| select()
        ></textarea>
        <div class="actions">
            <Button class="primary" icon="copy" label=action press=copy />
            {children.map(|buttons| buttons())}
            <span role="status">{status}</span>
        </div>
    }
}

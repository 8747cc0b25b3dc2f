//! The calculator as a frame on someone else's page: the answer, a few choices, and nothing saved.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::goals::{GoalCount, GradeChips};
use super::later::{Later, Part};
use super::plan::{Ladder, Refining};
use super::session::{lang, names, peek, select, send};
use super::shell::{Notices, follow_title};
use super::summary::{Summary, follow_totals};
use super::widgets::{Copyable, Fold, Symbol};
use crate::app::goals::PlanEdit;
use crate::app::totals::Totals;
use crate::app::{Edit, Session};
use crate::browser;

#[component]
pub fn Embed() -> impl IntoView {
    browser::set_root_attribute("data-embed", "");
    let title = select(|session| session.names().lang.calculator_of(&session.names().goals(&session.plan().goals)));
    follow_title(move || title.get());
    // Until it hears a height, the loader keeps the page's own table.
    if peek(Session::is_sound) {
        browser::follow_height();
    }
    // A broken link shows no total at all: the page around it would vouch for the wrong one.
    let is_sound = select(Session::is_sound);
    let calculator = || {
        let totals = follow_totals();
        view! { <Summary totals /><Later part=Part::EmbedControls(totals) /> }
    };
    view! {
        <main aria-label="Bigorna">
            <h1 class="unseen">{move || title.get()}</h1>
            <Notices />
            {move || is_sound.get().then(calculator)}
        </main>
        <footer aria-label="Bigorna"><Symbol name="anvil" />{format!("Bigorna · {}", names().rules_version())}</footer>
    }
}

#[component]
pub fn EmbedControls(totals: Memo<Option<Totals>>) -> impl IntoView {
    // Only a single goal can be changed here.
    let only_goal = select(|session| match session.plan().goals.as_slice() {
        [goal] => Some(goal.item),
        _ => None,
    });
    let has_one_goal = Memo::new(move |_| only_goal.read().is_some());
    let choose = Callback::new(|item| send(Edit::Plan(PlanEdit::Set(0, item))));
    view! {
        <div class="compact-choices">
            {move || only_goal.get().map(|item| view! { <GradeChips item choose is_captioned=true /> })}
            {move || has_one_goal.get().then(|| view! { <GoalCount line=0 /> })}
        </div>
        <Refining totals />
        <Fold class="inner ladder" title=lang().what_you_have()><Ladder totals /></Fold>
        <OpenInFull />
    }
}

#[component]
fn OpenInFull() -> impl IntoView {
    let (lang, link) = (lang(), select(|session| Some(session.full_page_link())));
    let is_refused = RwSignal::new(false);
    let open = move |event: MouseEvent| {
        event.prevent_default();
        is_refused.set(!browser::open_tab(&link.get_untracked().unwrap_or_default()));
    };
    let by_hand = move || {
        // A frame of fixed height may end above it.
        Effect::new(|| {
            document().body().iter().for_each(|body| window().scroll_to_with_x_and_y(0.0, body.scroll_height().into()))
        });
        view! {
            <p class="hint">{lang.open_by_hand()}</p>
            <Copyable label=lang.link() action=lang.copy_link() text=link />
        }
    };
    view! {
        <a class="button quiet open-in-full" href=move || link.get() target="_blank" on:click=open>
            {lang.open_in_full()}
            <Symbol name="next" />
        </a>
        {move || is_refused.get().then(by_hand)}
    }
}

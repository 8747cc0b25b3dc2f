use leptos::prelude::*;

use crate::api::typed::plan_summary;
use crate::app::Session;
use crate::app::questions::Reply;
use crate::app::totals::Planned;
use crate::browser;
use crate::ui::session::{lang, select};
use crate::ui::widgets::{NotLoaded, Progress};

/// When the goals will be done. While a newer plan is on its way the old one is dimmed, and holds its place.
#[component]
pub fn Headline() -> impl IntoView {
    let (lang, planned) = (lang(), select(Session::planned));
    let is_fresh = move || !matches!(*planned.read(), Reply::Working | Reply::Answered(Planned { is_stale: true, .. }));
    let content = move || match &*planned.read() {
        Reply::Working => view! { <Progress label=lang.calculating() /> }.into_any(),
        Reply::Failed | Reply::Refused(_) => view! { <NotLoaded /> }.into_any(),
        Reply::Answered(Planned { summary, .. }) => {
            let plan_summary::Headline { answer, detail, days, cause } = summary.headline.clone();
            view! {
                <p class="when"><b>{answer}</b>" "<time>{days.map(|days| browser::date_in(days, lang))}</time></p>
                <p>{detail}</p>
                <p class="cause">{cause}</p>
            }
            .into_any()
        }
    };
    view! { <div class="headline" aria-live="polite" aria-busy=move || (!is_fresh()).to_string()>{content}</div> }
}

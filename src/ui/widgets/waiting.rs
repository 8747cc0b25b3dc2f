//! What stands in for something that has not come.

use leptos::prelude::*;

use super::buttons::Button;
use super::layout::NoticeBox;
use crate::app::questions::Reply;
use crate::app::{Command, Tone};
use crate::ui::session::{lang, sends};

#[component]
pub fn Progress(label: &'static str) -> impl IntoView {
    view! { <progress aria-label=label></progress> }
}

/// For a file that didn't come. After a new release only reloading helps.
#[component]
pub fn NotLoaded(#[prop(into, default = sends(Command::Retry))] retry: Callback<()>) -> impl IntoView {
    let lang = lang();
    view! {
        <NoticeBox tone=Tone::Warning text=lang.part_failed()>
            <Button label=lang.try_again() press=retry />
            <Button label=lang.reload() press=sends(Command::Reload) />
        </NoticeBox>
    }
}

#[component]
pub fn ProblemList(problems: Vec<String>) -> impl IntoView {
    (!problems.is_empty()).then(|| {
        let lines = problems.into_iter().map(|problem| view! { <li>{problem}</li> }).collect_view();
        view! { <div role="alert"><ul class="problems" tabindex="0">{lines}</ul></div> }
    })
}

/// Its children get the worker's answer, once there is one.
#[component]
pub fn Awaited<T: Clone + Send + Sync + 'static, V: IntoView + 'static>(
    reply: Memo<Reply<T>>,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView {
    move || match reply.get() {
        Reply::Working => view! { <Progress label=lang().calculating() /> }.into_any(),
        Reply::Failed => view! { <NotLoaded /> }.into_any(),
        Reply::Refused(problems) => view! { <ProblemList problems /> }.into_any(),
        Reply::Answered(answer) => children(answer).into_any(),
    }
}

//! The worker's report on the goals on show.

use leptos::prelude::*;

use crate::api::typed::save;
use crate::api::typed::time::TimeReport;
use crate::browser::jobs::Job;
use crate::model::{Character, Roster};
use crate::ui::state::{App, Remote};
use crate::ui::widgets::{live, paragraph};

#[derive(Clone, Copy)]
pub struct Estimate {
    remote: Memo<Remote>,
    /// The last to arrive. While it is stale it only holds its place, so that the page doesn't jump.
    pub report: Memo<TimeReport>,
}

impl Estimate {
    pub fn start(app: App) -> Self {
        let remote = app.remote(Job::Time, move || {
            let plan = Some(app.billed.read().plan.clone());
            save::write(app.rules, &Roster::new(vec![Character { name: String::new(), plan, ..app.character.get() }]))
        });
        let report = Memo::new(move |last: Option<&TimeReport>| match &*remote.read() {
            Remote::Working => last.cloned().unwrap_or_default(),
            Remote::Answered(json) => serde_json::from_str(json).unwrap_or_default(),
            Remote::WorkerFailed => {
                TimeReport { cause: app.lang().worker_failed().to_owned(), ..TimeReport::default() }
            }
        });
        Self { remote, report }
    }

    fn is_working(self) -> bool {
        *self.remote.read() == Remote::Working
    }

    /// Hides its content while that is stale.
    pub fn fresh(self, class: &'static str, content: AnyView) -> AnyView {
        view! {
            <div class=class aria-busy=move || self.is_working().to_string()>
                {content}
            </div>
        }
        .into_any()
    }

    pub fn headline(self, app: App) -> AnyView {
        let sentences = move || {
            let TimeReport { answer, detail, cause, .. } = self.report.get();
            (view! { <p><b>{answer}</b>" "{detail}</p> }, paragraph("cause", cause))
        };
        let progress =
            move || self.is_working().then(|| view! { <progress aria-label=app.lang().calculating()></progress> });
        view! {
            <div class="time-headline" aria-live="polite">
                {self.fresh("", live(sentences))}
                {live(progress)}
            </div>
        }
        .into_any()
    }
}

//! The worker's report on the goals on show.

use leptos::prelude::*;

use crate::api::typed::time::TimeReport;
use crate::browser::jobs::Job;
use crate::model::Character;
use crate::ui::lean::{Derived, Var, effect, tag};
use crate::ui::state::{App, Remote};
use crate::ui::widgets::{live, not_loaded, paragraph, progress};

#[derive(Clone, Copy, PartialEq)]
enum Status {
    /// Answered, or not asked yet.
    Quiet,
    Working,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Estimate {
    is_stale: Derived<bool>,
    status: Derived<Status>,
    /// The last to arrive. While it is stale it only holds its place, so that the page doesn't jump.
    pub report: Derived<TimeReport>,
}

impl Estimate {
    pub fn start(app: App) -> Self {
        let remote = app.remote::<TimeReport>(move || {
            let plan = Some(app.billed.read().plan.clone());
            Job::Time(Character { name: String::new(), plan, ..app.character.get() })
        });
        let (is_stale, status, report) = (Var::new(true), Var::new(Status::Working), Var::default());
        effect(move || {
            // Each key would change the question, so it isn't even put together until the typing pauses.
            let remote = (!app.is_typing.get()).then(|| remote.read());
            let (now, arrived) = match remote.as_deref() {
                None => (Status::Quiet, None),
                Some(Remote::Working) => (Status::Working, None),
                Some(Remote::Failed) => (Status::Failed, Some(TimeReport::default())),
                Some(Remote::Answered(answer)) => (Status::Quiet, Some(answer.clone())),
            };
            status.set_if_different(now);
            is_stale.set_if_different(arrived.is_none());
            arrived.into_iter().for_each(|arrived| report.set_if_different(arrived));
        });
        Self { is_stale: *is_stale, status: *status, report: *report }
    }

    /// Hides its content while that is stale.
    pub fn fresh(self, class: &'static str, content: AnyView) -> AnyView {
        tag("div").class(class).busy(self.is_stale).child(content).into_any()
    }

    pub fn headline(self, app: App) -> AnyView {
        let sentences = move || {
            let TimeReport { answer, detail, cause, .. } = self.report.get();
            (tag("p").child(tag("b").child(answer)).child(" ").child(detail), paragraph("cause", cause))
        };
        let waiting = move || match self.status.get() {
            Status::Working => Some(progress(app.lang().calculating())),
            Status::Failed => Some(not_loaded(app)),
            Status::Quiet => None,
        };
        tag("div")
            .class("time-headline")
            .attr("aria-live", "polite")
            .child(self.fresh("", live(sentences)))
            .child(live(waiting))
            .into_any()
    }
}

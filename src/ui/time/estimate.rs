//! The worker's report on the goals on show.

use leptos::prelude::*;

use crate::api::typed::time::TimeReport;
use crate::browser::jobs::Job;
use crate::model::Character;
use crate::ui::lean::{Derived, tag};
use crate::ui::state::{App, Remote};
use crate::ui::widgets::{live, not_loaded, paragraph, progress};

#[derive(Clone, Copy)]
pub struct Estimate {
    remote: Derived<Remote<TimeReport>>,
    /// The last to arrive. While it is stale it only holds its place, so that the page doesn't jump.
    pub report: Derived<TimeReport>,
}

impl Estimate {
    pub fn start(app: App) -> Self {
        let remote = app.remote::<TimeReport>(move || {
            let plan = Some(app.billed.read().plan.clone());
            Job::Time(Character { name: String::new(), plan, ..app.character.get() })
        });
        let report = Derived::new(move |last: Option<&TimeReport>| match &*remote.read() {
            Remote::Working => last.cloned().unwrap_or_default(),
            Remote::Answered(report) => report.clone(),
            Remote::Failed => TimeReport::default(),
        });
        Self { remote, report }
    }

    fn is_working(self) -> bool {
        matches!(*self.remote.read(), Remote::Working)
    }

    /// Hides its content while that is stale.
    pub fn fresh(self, class: &'static str, content: AnyView) -> AnyView {
        tag("div").class(class).busy(Derived::new(move |_| self.is_working())).child(content).into_any()
    }

    pub fn headline(self, app: App) -> AnyView {
        let sentences = move || {
            let TimeReport { answer, detail, cause, .. } = self.report.get();
            (tag("p").child(tag("b").child(answer)).child(" ").child(detail), paragraph("cause", cause))
        };
        let waiting = move || match *self.remote.read() {
            Remote::Working => Some(progress(app.lang().calculating())),
            Remote::Failed => Some(not_loaded(app)),
            Remote::Answered(_) => None,
        };
        tag("div")
            .class("time-headline")
            .attr("aria-live", "polite")
            .child(self.fresh("", live(sentences)))
            .child(live(waiting))
            .into_any()
    }
}

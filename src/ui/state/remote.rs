//! An answer that the worker keeps up with a changing question.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::App;
use crate::browser::jobs::Job;
use crate::browser::worker;

/// Keystrokes closer together than this ask only once.
const PAUSE_MILLISECONDS: u32 = 120;

#[derive(Clone, PartialEq)]
pub enum Remote {
    Working,
    WorkerFailed,
    Answered(String),
}

impl App {
    /// Asks whenever `input` changes. An answer to an earlier input is dropped, and only one
    /// question waits in the worker at a time.
    pub fn remote(self, job: Job, input: impl Fn() -> String + Send + Sync + 'static) -> Memo<Remote> {
        let input = Memo::new(move |_| input());
        let (answered, is_asking) = (RwSignal::new(None::<(String, Remote)>), RwSignal::new(false));
        let remote = Memo::new(move |_| match &*answered.read() {
            Some((asked, answer)) if *asked == *input.read() => answer.clone(),
            _ => Remote::Working,
        });
        // Each run drops the timer of the run before, which cancels it.
        Effect::new(move |_: Option<Option<Timeout>>| {
            let asked = input.get();
            (*remote.read() == Remote::Working && !is_asking.get()).then(|| {
                Timeout::new(PAUSE_MILLISECONDS, move || {
                    is_asking.set(true);
                    worker::run(job, self.lang(), asked.clone().as_bytes(), move |output| {
                        answered.try_set(Some((asked, output.map_or(Remote::WorkerFailed, Remote::Answered))));
                        is_asking.try_set(false);
                    });
                })
            })
        });
        remote
    }
}

//! An answer that the worker keeps up with a changing question.

use gloo_timers::callback::Timeout;
use serde::de::DeserializeOwned;

use super::App;
use super::pause::PAUSE_MILLISECONDS;
use crate::browser::jobs::Job;
use crate::browser::{wire, worker};
use crate::ui::lean::{Derived, Var, effect, timed_effect};

#[derive(Clone, PartialEq)]
pub enum Remote<T> {
    Working,
    Failed,
    Answered(T),
}

impl App {
    /// Asks whenever `job` changes, but not while a count is being typed. An answer to an earlier one is
    /// dropped, and only one question waits in the worker at a time.
    pub fn remote<T>(self, job: impl Fn() -> Job + Send + Sync + 'static) -> Derived<Remote<T>>
    where
        T: DeserializeOwned + PartialEq + Send + Sync + 'static,
    {
        let bytes = self.keep_asking(Derived::new(move |_| wire::write(&job())));
        Derived::new(move |_| match &*bytes.read() {
            Remote::Working => Remote::Working,
            Remote::Failed => Remote::Failed,
            Remote::Answered(bytes) => wire::read(bytes).map_or(Remote::Failed, Remote::Answered),
        })
    }

    fn keep_asking(self, job: Derived<Vec<u8>>) -> Derived<Remote<Vec<u8>>> {
        let (answered, is_asking) = (Var::new(None::<(Vec<u8>, Remote<Vec<u8>>)>), Var::new(false));
        let remote = Derived::new(move |_| match &*answered.read() {
            Some((asked, answer)) if *asked == *job.read() => answer.clone(),
            _ => Remote::Working,
        });
        let ask = move |asked: Vec<u8>| {
            let sent = asked.clone();
            let receive = move |output: Option<Vec<u8>>| {
                answered.set(Some((asked, output.map_or(Remote::Failed, Remote::Answered))));
                is_asking.set(false);
            };
            is_asking.set(true);
            worker::send(&sent, self.lang(), Box::new(receive));
        };
        timed_effect(Box::new(move || {
            if self.is_typing.get() {
                return None;
            }
            let asked = job.get();
            let is_due = *remote.read() == Remote::Working && !is_asking.get();
            is_due.then(|| Timeout::new(PAUSE_MILLISECONDS, move || ask(asked)))
        }));
        effect(move || {
            self.retries.track();
            if *remote.read_untracked() == Remote::Failed {
                answered.set(None);
            }
        });
        remote
    }
}

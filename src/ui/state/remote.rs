//! An answer that the worker keeps up with a changing question.

use gloo_timers::callback::Timeout;

use super::App;
use crate::browser::jobs::Job;
use crate::browser::{wire, worker};
use crate::ui::lean::{Derived, Var, timed_effect};

/// Keystrokes closer together than this count as one, for work that is slow.
pub const PAUSE_MILLISECONDS: u32 = 120;

#[derive(Clone, PartialEq)]
pub enum Remote {
    Working,
    WorkerFailed,
    /// As it came over the wire.
    Answered(Vec<u8>),
}

impl App {
    /// Asks whenever `job` changes. An answer to an earlier one is dropped, and only one
    /// question waits in the worker at a time.
    pub fn remote(self, job: impl Fn() -> Job + Send + Sync + 'static) -> Derived<Remote> {
        self.keep_asking(Derived::new(move |_| wire::write(&job())))
    }

    fn keep_asking(self, input: Derived<Vec<u8>>) -> Derived<Remote> {
        let (answered, is_asking) = (Var::new(None::<(Vec<u8>, Remote)>), Var::new(false));
        let remote = Derived::new(move |_| match &*answered.read() {
            Some((asked, answer)) if *asked == *input.read() => answer.clone(),
            _ => Remote::Working,
        });
        timed_effect(Box::new(move || {
            let asked = input.get();
            (*remote.read() == Remote::Working && !is_asking.get()).then(|| {
                Timeout::new(PAUSE_MILLISECONDS, move || {
                    is_asking.set(true);
                    worker::send(
                        &asked.clone(),
                        self.lang(),
                        Box::new(move |output| {
                            answered.set(Some((asked, output.map_or(Remote::WorkerFailed, Remote::Answered))));
                            is_asking.set(false);
                        }),
                    );
                })
            })
        }));
        remote
    }
}

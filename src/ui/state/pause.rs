//! Work that can wait until the typing pauses.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::App;
use crate::ui::lean::timed_effect;

/// Changes closer together than this count as one, for work that is slow.
pub const PAUSE_MILLISECONDS: u32 = 120;
/// Longer than a thumb takes from one digit to the next.
const TYPING_PAUSE_MILLISECONDS: u32 = 300;

impl App {
    pub(super) fn watch_for_pauses(self) {
        let pause = move || {
            self.write_unwritten();
            self.is_typing.set_if_different(false);
            self.pauses.set(());
        };
        timed_effect(Box::new(move || {
            self.plan.track();
            self.bag.track();
            let wait = if self.is_typing.get_untracked() { TYPING_PAUSE_MILLISECONDS } else { PAUSE_MILLISECONDS };
            Some(Timeout::new(wait, pause))
        }));
    }

    /// Whoever reads the plan, the bag or the bill in here hears of a change only at the next pause.
    pub fn at_pauses<T>(self, read: impl FnOnce() -> T) -> T {
        self.pauses.track();
        untrack(read)
    }
}

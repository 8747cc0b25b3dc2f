//! Work that can wait until the typing pauses.

use gloo_timers::callback::Timeout;

use crate::ui::lean::{Derived, Var, timed_effect};

/// Keystrokes closer together than this count as one, for work that is slow.
pub const PAUSE_MILLISECONDS: u32 = 120;

/// Follows `value` at the next pause, or at once while `can_wait` says no.
pub fn after_pause<T>(value: Derived<T>, can_wait: impl Fn() -> bool + 'static) -> Derived<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let settled = Var::new(value.get_untracked());
    let catch_up = move || settled.set(value.get_untracked());
    timed_effect(Box::new(move || {
        if *value.read() != *settled.read_untracked() {
            if can_wait() {
                return Some(Timeout::new(PAUSE_MILLISECONDS, catch_up));
            }
            catch_up();
        }
        None
    }));
    *settled
}

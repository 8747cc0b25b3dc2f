//! Many small parts of one value that changes at each keystroke.

use leptos::prelude::*;

/// Says whether its signal is still there.
type Follower<S> = Box<dyn Fn(&S) -> bool + Send + Sync>;

/// Memos would each be woken to find that nothing changed. These signals are touched only when their own part does.
pub struct Fanout<S>(StoredValue<Vec<Follower<S>>>);

impl<S> Clone for Fanout<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Fanout<S> {}

impl<S: 'static> Fanout<S> {
    pub fn new() -> Self {
        Self(StoredValue::new(Vec::new()))
    }

    /// `pick` may read nothing but the whole.
    pub fn follow<T>(self, whole: &S, pick: impl Fn(&S) -> T + Send + Sync + 'static) -> RwSignal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let part = RwSignal::new(pick(whole));
        self.0.write_value().push(Box::new(move |whole| {
            let new = pick(whole);
            let is_same = part.try_with_untracked(|old| *old == new);
            if is_same == Some(false) {
                part.set(new);
            }
            is_same.is_some()
        }));
        part
    }

    pub fn update(self, whole: &S) {
        self.0.write_value().retain(|follower| follower(whole));
    }
}

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

pub(super) type Shared = Arc<dyn Any + Send + Sync>;
type Compute = Box<dyn Fn(Option<&Shared>) -> Shared + Send + Sync>;

#[derive(Clone, Copy)]
pub(super) enum Source {
    Signal(RwSignal<Shared>),
    Memo(Memo<Shared>),
}

impl Source {
    pub(super) fn signal(value: Shared) -> Self {
        Self::Signal(RwSignal::new(value))
    }

    fn memo(compute: Compute, differs: fn(Option<&Shared>, Option<&Shared>) -> bool) -> Self {
        Self::Memo(Memo::new_with_compare(compute, differs))
    }

    /// Leptos keeps a reader that is gone among the subscribers for good, so this takes it off again.
    fn track(&self) {
        let Some(reader) = Observer::get() else { return };
        match self {
            Self::Signal(signal) => signal.track(),
            Self::Memo(memo) => memo.track(),
        }
        on_cleanup(move || reader.clear_sources(&reader));
    }

    fn value(&self) -> Option<Shared> {
        match self {
            Self::Signal(signal) => signal.try_get_untracked(),
            Self::Memo(memo) => memo.try_get_untracked(),
        }
    }

    pub(super) fn set(&self, value: Shared) {
        if let Self::Signal(signal) = self {
            signal.try_set(value);
        }
    }
}

pub(super) fn typed<T: 'static>(value: Option<&Shared>) -> Option<&T> {
    value?.downcast_ref()
}

/// A value as it was when it was read.
pub struct Reading<T>(Arc<T>);

impl<T> Deref for Reading<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// A value that follows the others that it reads, and tells its own readers only when it differs.
pub struct Derived<T>(Source, PhantomData<fn() -> T>);

impl<T: Send + Sync + 'static> Derived<T> {
    pub(super) fn of(source: Source) -> Self {
        Self(source, PhantomData)
    }

    /// `compute` gets the last value.
    pub fn new(compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Self
    where
        T: PartialEq,
    {
        let compute: Compute = Box::new(move |last| Arc::new(compute(typed(last))));
        Self::of(Source::memo(compute, |old, new| typed::<T>(old) != typed(new)))
    }

    /// Worked out the moment that its sources change. Its readers are then woken only if it differs,
    /// and not each time to ask, which suits a value that much of the page reads.
    pub fn eager(compute: impl Fn() -> T + Send + Sync + 'static) -> Self
    where
        T: PartialEq,
    {
        let var = Var::new(untrack(&compute));
        at_once(Box::new(move || var.set_if_different(compute())));
        *var
    }

    pub fn track(&self) {
        self.0.track();
    }

    /// Nothing once the view that made it is gone.
    pub fn try_read_untracked(&self) -> Option<Reading<T>> {
        self.0.value()?.downcast().ok().map(Reading)
    }

    pub fn read_untracked(&self) -> Reading<T> {
        self.try_read_untracked().expect("a view reads its values only while it is on show")
    }

    pub fn read(&self) -> Reading<T> {
        self.track();
        self.read_untracked()
    }
}

impl<T: Clone + Send + Sync + 'static> Derived<T> {
    pub fn get(&self) -> T {
        self.track();
        self.get_untracked()
    }

    pub fn get_untracked(&self) -> T {
        T::clone(&self.read_untracked())
    }
}

/// A value that can be set. `set` does nothing to one whose view is gone.
pub struct Var<T>(Derived<T>);

impl<T: Send + Sync + 'static> Var<T> {
    pub fn new(value: T) -> Self {
        Self(Derived::of(Source::signal(Arc::new(value))))
    }

    pub fn set(&self, value: T) {
        self.0.0.set(Arc::new(value));
    }

    pub fn set_if_different(&self, value: T)
    where
        T: PartialEq,
    {
        if *self.read_untracked() != value {
            self.set(value);
        }
    }

    pub fn update(&self, change: impl FnOnce(&mut T))
    where
        T: Clone,
    {
        let mut value = self.get_untracked();
        change(&mut value);
        self.set(value);
    }
}

impl<T: Default + Send + Sync + 'static> Default for Var<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T> Deref for Var<T> {
    type Target = Derived<T>;

    fn deref(&self) -> &Derived<T> {
        &self.0
    }
}

// Deriving these would ask the same of `T`.
impl<T> Copy for Derived<T> {}
impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Var<T> {}
impl<T> Clone for Var<T> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Runs once the view is drawn, and again whenever a value that it reads changes.
pub fn effect(run: impl Fn() + 'static) {
    timed_effect(Box::new(move || {
        run();
        None
    }));
}

/// Each run cancels the timer of the run before.
pub fn timed_effect(run: Box<dyn Fn() -> Option<Timeout>>) {
    Effect::new(move |_: Option<Option<Timeout>>| run());
}

/// Runs now, and again the moment that a value that it reads changes.
pub(super) fn at_once(run: Box<dyn Fn() + Send + Sync>) {
    ImmediateEffect::new_scoped(run);
}

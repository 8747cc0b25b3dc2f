//! A value that changes with each keystroke, cut into parts that mostly don't.
//!
//! A change wakes every reader of a [`Derived`] to ask whether it must run, which takes longer than the
//! answer does. A fan works out all its parts in one go, and wakes only the readers of those that differ.

use std::any::Any;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use leptos::prelude::*;

use super::signals::{Derived, Shared, Source, at_once, effect, typed};

/// Gives a part of the whole, unless it is the same as the last.
type Pick = Box<dyn Fn(&dyn Any, Option<&Shared>) -> Option<Shared>>;

struct Part {
    pick: Pick,
    /// Reading the signal takes longer than picking most parts.
    last: RefCell<Shared>,
    signal: Source,
}

impl Part {
    fn update(&self, whole: &dyn Any) {
        let picked = (self.pick)(whole, Some(&self.last.borrow()));
        if let Some(picked) = picked {
            self.last.replace(Arc::clone(&picked));
            self.signal.set(picked);
        }
    }
}

struct Parts {
    whole: Box<dyn Fn() -> Box<dyn Any>>,
    /// Each lasts as long as the view that asked for it.
    each: RefCell<Vec<Weak<Part>>>,
}

#[derive(Clone, Copy)]
struct Untyped(StoredValue<Rc<Parts>, LocalStorage>);

impl Untyped {
    fn new(whole: Box<dyn Fn() -> Box<dyn Any>>, is_eager: bool) -> Self {
        let fan = Self(StoredValue::new_local(Rc::new(Parts { whole, each: RefCell::default() })));
        let update = move || fan.update();
        if is_eager {
            at_once(Box::new(update))
        } else {
            effect(update)
        }
        fan
    }

    fn part(self, pick: Pick) -> Source {
        let parts = self.0.get_value();
        let first = untrack(|| pick(&*(parts.whole)(), None)).expect("anything differs from nothing");
        let signal = Source::signal(Arc::clone(&first));
        let part = Rc::new(Part { pick, last: RefCell::new(first), signal });
        let mut each = parts.each.borrow_mut();
        each.retain(|part| part.strong_count() > 0);
        each.push(Rc::downgrade(&part));
        StoredValue::new_local(part);
        signal
    }

    fn update(self) {
        let Some(parts) = self.0.try_get_value() else { return };
        let whole = (parts.whole)();
        untrack(|| parts.each.borrow().iter().filter_map(Weak::upgrade).for_each(|part| part.update(&*whole)));
    }
}

pub struct Fan<T>(Untyped, PhantomData<fn() -> T>);

impl<T: 'static> Fan<T> {
    /// Its parts catch up with the effects, before the page is painted: draw from them, but never edit by them.
    pub fn new(whole: impl Fn() -> T + 'static) -> Self {
        Self(Untyped::new(Box::new(move || Box::new(whole())), false), PhantomData)
    }

    /// Its parts are worked out the moment that the whole changes.
    pub fn eager(whole: impl Fn() -> T + 'static) -> Self {
        Self(Untyped::new(Box::new(move || Box::new(whole())), true), PhantomData)
    }

    /// Nothing but the whole is followed, whatever else `pick` reads.
    pub fn part<P: PartialEq + Send + Sync + 'static>(self, pick: impl Fn(&T) -> P + 'static) -> Derived<P> {
        Derived::of(self.0.part(Box::new(move |whole, last| {
            let picked = pick(whole.downcast_ref()?);
            (Some(&picked) != typed(last)).then(|| Arc::new(picked) as Shared)
        })))
    }
}

impl<T> Copy for Fan<T> {}
impl<T> Clone for Fan<T> {
    fn clone(&self) -> Self {
        *self
    }
}

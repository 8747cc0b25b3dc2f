//! The page's end of the worker.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::sync::Arc;

use gloo_events::EventListener;
use js_sys::{Array, Function, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

use super::{address, logged};
use crate::app::questions::{RulesInForce, WorkerQuestion};
use crate::app::wire;
use crate::i18n::Lang;

/// Gets the answer, or nothing if the worker could not be loaded or failed.
type Receiver = Box<dyn FnOnce(Option<Arc<[u8]>>)>;

struct Connection {
    worker: Worker,
    /// The worker answers in the order that it was asked.
    waiting: VecDeque<Receiver>,
    /// Those whose tables it has been sent.
    languages: Vec<Lang>,
}

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
    /// Gives a worker, which the start-up script may have started already.
    static SPAWN: OnceCell<Function> = const { OnceCell::new() };
}

pub fn spawn_with(spawn: Function) {
    SPAWN.with(|cell| _ = cell.set(spawn));
}

pub fn start() {
    CONNECTION.with_borrow_mut(|connection| {
        if connection.is_none() {
            *connection = connect();
        }
    });
}

/// Each release has its own.
pub fn address() -> String {
    address::beside_page(&document().body().and_then(|body| body.get_attribute("data-worker")).unwrap_or_default())
}

/// A job as `public/app/worker/start.js` takes it.
pub struct Message(Array);

impl Message {
    pub fn new(question: &WorkerQuestion, RulesInForce { ruleset, patch, checked }: RulesInForce) -> Self {
        Self(Array::of4(&Uint8Array::from(&question.0[..]), &ruleset.into(), &patch.into(), &Uint8Array::from(checked)))
    }

    pub fn send(self, receive: Receiver) {
        start();
        let unsent = CONNECTION.with_borrow_mut(|connection| match connection {
            Some(connection) => connection.post(self, receive),
            None => Some(receive),
        });
        if let Some(receive) = unsent {
            receive(None);
        }
    }
}

impl Connection {
    /// Gives the receiver back if the worker can't be reached.
    fn post(&mut self, Message(arguments): Message, receive: Receiver) -> Option<Receiver> {
        let tables = Vec::from_iter(Lang::loaded().filter(|(lang, _)| !self.languages.contains(lang)));
        arguments.push(&Uint8Array::from(&wire::write(&tables)[..]));
        if logged(self.worker.post_message(&arguments)).is_none() {
            return Some(receive);
        }
        self.languages.extend(tables.iter().map(|(lang, _)| *lang));
        self.waiting.push_back(receive);
        None
    }
}

fn connect() -> Option<Connection> {
    let worker = SPAWN.with(|spawn| logged(spawn.get()?.call0(&JsValue::NULL)))?.unchecked_into::<Worker>();
    EventListener::new(&worker, "message", |event| {
        let Ok(output) = event.unchecked_ref::<MessageEvent>().data().dyn_into::<Uint8Array>() else {
            return disconnect();
        };
        if let Some(receive) = CONNECTION.with_borrow_mut(|connection| connection.as_mut()?.waiting.pop_front()) {
            // No bytes mean that the code for this job didn't load.
            receive((output.length() > 0).then(|| output.to_vec().into()));
        }
    })
    .forget();
    EventListener::new(&worker, "error", |_| disconnect()).forget();
    Some(Connection { worker, waiting: VecDeque::new(), languages: Vec::new() })
}

/// Fails every waiting job. The next job tries a new worker.
fn disconnect() {
    if let Some(Connection { worker, waiting, .. }) = CONNECTION.take() {
        worker.terminate();
        waiting.into_iter().for_each(|receive| receive(None));
    }
}

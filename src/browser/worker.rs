//! The page's end of the worker.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::jobs::Job;
use crate::i18n::Lang;

/// Gets the job's output, or nothing if the worker could not be loaded or failed.
type Receiver = Box<dyn FnOnce(Option<String>)>;

struct Connection {
    worker: Worker,
    /// The worker answers in the order that it was asked.
    waiting: VecDeque<Receiver>,
}

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

/// Loading the worker early means that an open page keeps the one from its own release.
pub fn start() {
    CONNECTION.with_borrow_mut(|connection| {
        if connection.is_none() {
            *connection = connect();
        }
    });
}

pub fn run(job: Job, lang: Lang, input: &[u8], receive: impl FnOnce(Option<String>) + 'static) {
    start();
    let message = Array::of3(&job.name().into(), &lang.code().into(), &Uint8Array::from(input));
    let unsent = CONNECTION.with_borrow_mut(|connection| match connection {
        Some(connection) if connection.worker.post_message(&message).is_ok() => {
            connection.waiting.push_back(Box::new(receive));
            None
        }
        _ => Some(receive),
    });
    if let Some(receive) = unsent {
        receive(None);
    }
}

fn connect() -> Option<Connection> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = Worker::new_with_options(&document().body()?.get_attribute("data-worker")?, &options).ok()?;
    EventListener::new(&worker, "message", |event| {
        let Some(output) = event.unchecked_ref::<MessageEvent>().data().as_string() else {
            return disconnect();
        };
        if let Some(receive) = CONNECTION.with_borrow_mut(|connection| connection.as_mut()?.waiting.pop_front()) {
            receive(Some(output));
        }
    })
    .forget();
    EventListener::new(&worker, "error", |_| disconnect()).forget();
    Some(Connection { worker, waiting: VecDeque::new() })
}

/// Fails every waiting job. The next job tries a new worker.
fn disconnect() {
    if let Some(Connection { worker, waiting }) = CONNECTION.take() {
        worker.terminate();
        waiting.into_iter().for_each(|receive| receive(None));
    }
}

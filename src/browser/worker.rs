//! The page's end of the worker.

use std::cell::RefCell;
use std::collections::VecDeque;

use gloo_events::EventListener;
use gloo_file::Blob;
use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, window};
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Url, Worker, WorkerOptions, WorkerType};

use super::jobs::Job;
use super::{address, wire};
use crate::api::typed::json;
use crate::i18n::Lang;

/// Gets the job's output, or nothing if the worker could not be loaded or failed.
type Receiver = Box<dyn FnOnce(Option<Vec<u8>>)>;

struct Connection {
    worker: Worker,
    /// The worker answers in the order that it was asked.
    waiting: VecDeque<Receiver>,
}

thread_local! {
    static RULES: RefCell<[JsValue; 2]> = RefCell::new(["", ""].map(JsValue::from));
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

/// Every later job is done under these: a ruleset's id or text, and what stands for a patch.
pub fn choose_rules(ruleset: &str, patch: &str) {
    RULES.set([ruleset.into(), patch.into()]);
}

/// `receive` gets nothing if the worker failed.
pub fn run<T: DeserializeOwned>(job: &Job, lang: Lang, receive: impl FnOnce(Option<T>) + 'static) {
    send(&wire::write(job), lang, Box::new(|output| receive(output.and_then(|bytes| wire::read(&bytes)))));
}

pub fn send(job: &[u8], lang: Lang, receive: Receiver) {
    start();
    let message =
        RULES.with_borrow(|[ruleset, patch]| Array::of4(&Uint8Array::from(job), &lang.code().into(), ruleset, patch));
    let unsent = CONNECTION.with_borrow_mut(|connection| match connection {
        Some(connection) if connection.worker.post_message(&message).is_ok() => {
            connection.waiting.push_back(receive);
            None
        }
        _ => Some(receive),
    });
    if let Some(receive) = unsent {
        receive(None);
    }
}

fn connect() -> Option<Connection> {
    let worker = spawn(&address::beside_page(&document().body()?.get_attribute("data-worker")?))?;
    EventListener::new(&worker, "message", |event| {
        let Ok(output) = event.unchecked_ref::<MessageEvent>().data().dyn_into::<Uint8Array>() else {
            return disconnect();
        };
        if let Some(receive) = CONNECTION.with_borrow_mut(|connection| connection.as_mut()?.waiting.pop_front()) {
            receive(Some(output.to_vec()));
        }
    })
    .forget();
    EventListener::new(&worker, "error", |_| disconnect()).forget();
    Some(Connection { worker, waiting: VecDeque::new() })
}

/// A sandboxed frame has no origin, so it may start only a classic worker from a blob, which imports the module.
fn spawn(module: &str) -> Option<Worker> {
    if window().origin() != "null" {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        return Worker::new_with_options(module, &options).ok();
    }
    let module = json::write(&module);
    let script = format!(
        "const loaded = import({module}); onmessage = (job) => loaded.then((worker) => worker.answer(job), () => postMessage(null));"
    );
    let blob = Blob::new_with_options(script.as_str(), Some("text/javascript"));
    Worker::new(&Url::create_object_url_with_blob(blob.as_ref()).ok()?).ok()
}

/// Fails every waiting job. The next job tries a new worker.
fn disconnect() {
    if let Some(Connection { worker, waiting }) = CONNECTION.take() {
        worker.terminate();
        waiting.into_iter().for_each(|receive| receive(None));
    }
}

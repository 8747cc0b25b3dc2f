//! How components reach the session: [`select`] follows a part of it, and [`send`] changes it.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use gloo_events::EventListener;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::fanout::Fanout;
use crate::api::typed::Step;
use crate::api::typed::export::Subject;
use crate::api::typed::link::Link;
use crate::app::command::Toast;
use crate::app::jobs::Job;
use crate::app::outside::Address;
use crate::app::questions::{Asker, RawReply, Reply, WorkerQuestion};
use crate::app::sheet::SheetEdit;
use crate::app::{self, Command, Edit, Message, Session};
use crate::browser::address::{self, AddressBar};
use crate::browser::{self, files, languages, storage, worker};
use crate::i18n::{Lang, Names};
use crate::model::{Goal, Ruleset};

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Goals,
    Characters,
    Rules,
    Unknowns,
    Import,
    Log,
    Party,
    /// With the table that it opens at, and a goal that stands in for the player's.
    Share(Option<(Subject, Option<Goal>)>),
    PartOfStep(Arc<Step>),
}

/// What lies over the page. None of it is saved or goes in the address.
#[derive(Clone, Copy)]
pub struct Overlay {
    pub dialog: RwSignal<Option<Dialog>>,
    pub toast: RwSignal<Option<Toast>>,
}

#[derive(Clone, Copy)]
struct Installed {
    session: RwSignal<Session, LocalStorage>,
    watched: Fanout<Session>,
    overlay: Overlay,
}

thread_local! {
    static INSTALLED: OnceCell<Installed> = const { OnceCell::new() };
    static ASKERS: Cell<u32> = const { Cell::new(Asker::PLAN.0) };
    static LAST_WANTED: Cell<Lang> = const { Cell::new(Lang::En) };
    static IS_SAVE_QUEUED: Cell<bool> = const { Cell::new(false) };
}

fn installed() -> Installed {
    INSTALLED.with(|installed| *installed.get().expect("the session is installed before any component"))
}

pub fn install(session: Session, first_effects: Vec<app::Effect>) {
    let overlay = Overlay { dialog: RwSignal::new(None), toast: RwSignal::new(None) };
    let first = Installed { session: RwSignal::new_local(session), watched: Fanout::new(), overlay };
    INSTALLED.with(|installed| _ = installed.set(first));
    // A page that the browser had frozen gets no storage events for that time, and one that is leaving can't wait for a lock.
    let events = [
        ("storage", Command::Refresh),
        ("pageshow", Command::Refresh),
        ("focus", Command::Refresh),
        ("pagehide", Command::Save),
        ("bigorna-release", Command::ReleaseReady),
    ];
    for (event, command) in events {
        EventListener::new(&window(), event, move |_| send(command.clone())).forget();
    }
    EventListener::new(&window(), "popstate", |_| follow_address()).forget();
    // It downloads while the page is drawn.
    if first_effects.iter().any(|effect| matches!(effect, app::Effect::Start(..))) {
        worker::start();
    }
    browser::after_paint(|| first_effects.into_iter().for_each(carry_out));
}

/// A link opens at once, and changes to its language when that is loaded.
fn follow_address() {
    close_dialog();
    send(Command::AddressChanged);
    if let Some(wanted) = Link::read(&AddressBar.fragment()).lang().filter(|lang| !lang.is_loaded()) {
        with_language(wanted, |_| send(Command::AddressChanged));
    }
}

/// Says so if the language can't be loaded. Nothing follows if another has been wanted meanwhile.
pub fn with_language(wanted: Lang, then: impl FnOnce(bool) + 'static) {
    LAST_WANTED.set(wanted);
    languages::load(wanted, move |is_loaded| {
        if LAST_WANTED.get() != wanted {
            return;
        }
        if !is_loaded {
            overlay().toast.set(Some(Toast { text: lang().part_failed().to_owned(), offer: None }));
        }
        then(is_loaded);
    });
}

pub fn send(message: impl Message) {
    let effects = installed().session.write().handle(message);
    peek(|session| installed().watched.update(session));
    effects.into_iter().for_each(carry_out);
}

fn carry_out(effect: app::Effect) {
    match effect {
        app::Effect::Save if IS_SAVE_QUEUED.replace(true) => {}
        app::Effect::Save => spawn_local(storage::with_lock(|| {
            IS_SAVE_QUEUED.set(false);
            send(Command::Save);
        })),
        app::Effect::AskToPersist => spawn_local(async { send(Command::Persisted(storage::ask_to_persist().await)) }),
        app::Effect::Address { fragment, is_new_entry } => address::write(&fragment, is_new_entry),
        app::Effect::Reload => address::reload(),
        app::Effect::Start(asker, question) => {
            let (setup, asked) = (peek(Session::setup), question.clone());
            let receive = move |answer| send(Command::Answered(asker, asked, answer));
            worker::Message::new(&question, setup.in_force()).send(Box::new(receive));
        }
        app::Effect::SendLater { milliseconds, command } => browser::after(milliseconds, || send(command)),
        app::Effect::Say(toast) => overlay().toast.set(Some(toast)),
        app::Effect::HideToast => overlay().toast.set(None),
        app::Effect::Arrive => browser::scroll_to_top(),
        app::Effect::Download { name, json } => files::download(name, files::JSON, &json),
    }
}

pub fn edit_sheet(edit: SheetEdit) {
    let revision = peek(|session| edit.revision(session.rules(), session.character(), session.plan()));
    send(Edit::Revise(Box::new(revision)));
}

pub fn sends(message: impl Message) -> Callback<()> {
    Callback::new(move |()| send(message.clone()))
}

pub fn select<T>(pick: impl Fn(&Session) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| pick(&installed().session.read()))
}

/// As [`select`], for what is on show by the dozen. `pick` may read only the session.
pub fn watch<T>(pick: impl Fn(&Session) -> T + Send + Sync + 'static) -> RwSignal<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    peek(|session| installed().watched.follow(session, pick))
}

/// Reads without following.
pub fn peek<T>(pick: impl FnOnce(&Session) -> T) -> T {
    pick(&installed().session.read_untracked())
}

pub fn names() -> Names<'static> {
    peek(Session::names)
}

pub fn lang() -> Lang {
    names().lang
}

pub fn lang_memo() -> Memo<Lang> {
    select(|session| session.names().lang)
}

pub fn rules() -> &'static Ruleset {
    names().rules
}

pub fn overlay() -> Overlay {
    installed().overlay
}

pub fn opens(dialog: Dialog) -> Callback<()> {
    Callback::new(move |()| overlay().dialog.set(Some(dialog.clone())))
}

pub fn close_dialog() {
    overlay().dialog.set(None);
}

/// The worker's reply to whatever `job` gives now. It is working while that is nothing.
pub fn ask<J: Job>(job: impl Fn() -> Option<J> + Send + Sync + 'static) -> Memo<Reply<J::Answer>>
where
    J::Answer: PartialEq + Send + Sync + 'static,
{
    let reply = keep_asking(Memo::new(move |_| job().map(|job| job.question(lang()))));
    Memo::new(move |_| reply.read().decoded())
}

fn keep_asking(question: Memo<Option<WorkerQuestion>>) -> Memo<RawReply> {
    let asker = Asker(ASKERS.get() + 1);
    ASKERS.set(asker.0);
    Effect::new(move || send(question.get().map_or(Command::Forget(asker), |question| Command::Ask(asker, question))));
    on_cleanup(move || spawn_local(async move { send(Command::Forget(asker)) }));
    select(move |session| question.read().as_ref().map_or(Reply::Working, |question| session.reply(asker, question)))
}

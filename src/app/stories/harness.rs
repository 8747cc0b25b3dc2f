use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::api::typed::link::{Counting, Link};
use crate::api::typed::{goals, item_id};
use crate::app::command::Toast;
use crate::app::jobs::rules::LoadRules;
use crate::app::jobs::{Job, Task, site};
use crate::app::outside::{Address, Clock, Key, NoStorage, Outside, Refused, Storage};
use crate::app::questions::{Asker, RulesInForce, WorkerQuestion};
use crate::app::route::Mode;
use crate::app::setup::{Prepared, Setup, Wanted};
use crate::app::totals::Totals;
use crate::app::{Command, Edit, Effect, Message, Session, wire};
use crate::i18n::Lang;
use crate::model::Item;

pub const SITE: &str = "https://example.org/bigorna/";
pub const SAVE: Key = Key::Save("tempest");
pub const SAVE_V1: &str = include_str!("../../../tests/fixtures/save-v1.json");
pub const SAVE_V4: &str = include_str!("../../../tests/fixtures/save-v4.json");
pub const LINK_V1: &str = include_str!("../../../tests/fixtures/link-v1.txt").trim_ascii();

static PREPARED: LazyLock<Vec<u8>> = LazyLock::new(site::prepare);

fn work(question: &WorkerQuestion, rules: RulesInForce) -> Vec<u8> {
    let task = Task::read(&question.0).unwrap();
    let jobs = task.part.jobs();
    task.run(jobs, rules).unwrap()
}

#[derive(Default)]
pub struct Memory {
    entries: RefCell<BTreeMap<String, String>>,
    pub refusal: Cell<Option<Refused>>,
}

impl Storage for Memory {
    fn get(&self, key: Key) -> Result<Option<String>, Refused> {
        match self.refusal.get() {
            Some(Refused::Denied) => Err(Refused::Denied),
            _ => Ok(self.entries.borrow().get(&key.name()).cloned()),
        }
    }

    fn set(&self, key: Key, value: &str) -> Result<(), Refused> {
        self.refusal.get().map_or(Ok(()), Err)?;
        self.entries.borrow_mut().insert(key.name(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: Key) -> Result<(), Refused> {
        self.get(key)?;
        self.entries.borrow_mut().remove(&key.name());
        Ok(())
    }
}

impl Clock for Cell<u64> {
    fn now(&self) -> u64 {
        self.get()
    }
}

/// A tab's history, the newest entry last.
impl Address for RefCell<Vec<String>> {
    fn url(&self) -> String {
        self.borrow().last().unwrap().clone()
    }
}

#[derive(Clone, Default)]
pub struct Browser {
    pub storage: Rc<Memory>,
    pub clock: Rc<Cell<u64>>,
    /// What an author's own site starts from, if it visits one.
    pub site: Option<Vec<u8>>,
}

impl Browser {
    pub fn with_save(save: &str) -> Self {
        let browser = Self::default();
        browser.storage.set(SAVE, save).unwrap();
        browser
    }

    pub fn with_bag(bag: Value) -> Self {
        let characters = json!([{ "id": 0, "name": "", "level": null, "bag": bag, "plan": null }]);
        Self::with_save(&json!({ "format": 1, "ruleset": "tempest", "characters": characters }).to_string())
    }

    /// A whole address, or what follows the site's.
    pub fn open(&self, address: &str) -> Tab {
        let history = Rc::new(RefCell::new(vec![whole(address)]));
        let (session, effects) = self.load(&history);
        let mut tab = Tab {
            browser: self.clone(),
            history,
            session,
            toast: None,
            waits_for_lock: false,
            jobs: Vec::new(),
            unhandled: Vec::new(),
        };
        tab.carry_out(effects);
        tab
    }

    fn load(&self, history: &Rc<RefCell<Vec<String>>>) -> (Session, Vec<Effect>) {
        let link = Link::read(&history.fragment());
        let storage: Rc<dyn Storage> =
            if Mode::of(&link) == Mode::Embed { Rc::new(NoStorage) } else { self.storage.clone() };
        let prepared: Prepared = wire::read(self.site.as_ref().unwrap_or(&PREPARED)).unwrap();
        let home = &prepared.home;
        let wanted = Wanted::by(&link, &*storage, home);
        let load_rules = || work(&LoadRules::of(&wanted).question(Lang::En), wanted.unread(home));
        let loaded = (!wanted.is_home(home)).then(|| wire::read(&load_rules()).unwrap());
        let setup = Setup::new(prepared, "a release".to_owned(), wanted, loaded);
        let outside = Outside { storage, address: history.clone(), clock: self.clock.clone() };
        Session::open(Box::leak(Box::new(setup)), outside, Lang::En)
    }

    pub fn saved(&self) -> Value {
        self.storage.text(SAVE).map_or(Value::Null, |text| serde_json::from_str(&text).unwrap())
    }

    pub fn saved_names(&self) -> Vec<String> {
        let characters = self.saved()["characters"].as_array().unwrap().clone();
        characters.iter().map(|character| character["name"].as_str().unwrap().to_owned()).collect()
    }
}

fn whole(address: &str) -> String {
    if address.starts_with(SITE) { address.to_owned() } else { format!("{SITE}{address}") }
}

pub struct Tab {
    browser: Browser,
    history: Rc<RefCell<Vec<String>>>,
    session: Session,
    pub toast: Option<Toast>,
    /// As while another tab is saving.
    pub waits_for_lock: bool,
    /// What the worker has been sent, and has not answered.
    pub jobs: Vec<(Asker, WorkerQuestion)>,
    pub unhandled: Vec<Effect>,
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Tab {
    /// A second after whatever came before.
    pub fn send(&mut self, command: impl Message) {
        self.browser.clock.update(|now| now + 1000);
        self.send_at_once(command);
    }

    pub fn send_at_once(&mut self, command: impl Message) {
        let effects = self.session.handle(command);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Save if !self.waits_for_lock => self.send_at_once(Command::Save),
                Effect::Address { fragment, is_new_entry } => {
                    let mut history = self.history.borrow_mut();
                    if !is_new_entry {
                        history.pop();
                    }
                    history.push(format!("{SITE}#{fragment}").trim_end_matches('#').to_owned());
                }
                Effect::Reload => return self.reload(),
                Effect::Start(asker, question) => self.jobs.push((asker, question)),
                Effect::Say(toast) => self.toast = Some(toast),
                Effect::HideToast => self.toast = None,
                other => self.unhandled.push(other),
            }
        }
    }

    pub fn pause_typing(&mut self) {
        for effect in std::mem::take(&mut self.unhandled) {
            if let Effect::SendLater { command, .. } = effect {
                self.send_at_once(command);
            }
        }
    }

    pub fn answer_next(&mut self) {
        let (asker, question) = self.jobs.remove(0);
        let answer = work(&question, self.setup().in_force());
        self.send_at_once(Command::Answered(asker, question, Some(answer.into())));
    }

    /// Until nothing is under way.
    pub fn wait(&mut self) {
        self.pause_typing();
        while !self.jobs.is_empty() {
            self.answer_next();
        }
    }

    /// A job's answer under this tab's rules.
    pub fn ask<J: Job>(&self, job: J) -> Result<J::Answer, Vec<String>> {
        wire::read(&work(&job.question(Lang::En), self.setup().in_force())).unwrap()
    }

    pub fn reload(&mut self) {
        let (session, effects) = self.browser.load(&self.history);
        (self.session, self.toast, self.jobs, self.unhandled) = (session, None, Vec::new(), Vec::new());
        self.carry_out(effects);
    }

    pub fn follow(&mut self, address: &str) {
        self.history.borrow_mut().push(whole(address));
        self.send(Command::AddressChanged);
    }

    pub fn back(&mut self) {
        self.history.borrow_mut().pop();
        self.send(Command::AddressChanged);
    }

    /// What follows the site's.
    pub fn address(&self) -> String {
        self.history.url()[SITE.len()..].to_owned()
    }

    /// The button of a notice.
    pub fn press(&mut self, label: &str) {
        let mut actions = self.notices().into_iter().flat_map(|notice| notice.actions);
        let (_, command) = actions.find(|(known, _)| *known == label).unwrap_or_else(|| panic!("no {label}"));
        self.send(command);
    }

    /// Its notices.
    pub fn says(&self) -> String {
        self.notices().into_iter().map(|notice| notice.text).collect::<Vec<_>>().join(" ")
    }

    pub fn item(&self, id: &str) -> Item {
        item_id::parse(self.rules(), id).unwrap()
    }

    pub fn type_stock(&mut self, id: &str, count: u64) {
        self.send(Edit::TypeStock(self.item(id), count));
    }

    pub fn has(&self, id: &str) -> u64 {
        self.character().bag.count(self.item(id))
    }

    pub fn goals(&self) -> String {
        goals::write(&self.rules().catalogue, &self.plan().goals)
    }

    /// Those on show, once the worker has answered.
    pub fn totals(&mut self) -> Totals {
        if self.counting() == Counting::Drops {
            self.wait();
        }
        let planned = (self.counting() == Counting::Drops).then(|| self.planned());
        Totals::of(self.rules(), self.plan(), &self.character().bag, planned.as_ref(), None).unwrap()
    }

    pub fn lacks(&mut self, id: &str) -> u64 {
        self.totals().bill.missing.count(self.item(id))
    }

    pub fn headline(&mut self) -> String {
        self.wait();
        let summary = self.planned().answer().unwrap().summary;
        [&*summary.headline.answer, &summary.headline.detail, &summary.headline.cause].join(" ")
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{text:?} lacks {part:?}");
}

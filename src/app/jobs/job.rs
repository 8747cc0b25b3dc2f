//! A job and its answer, as one typed pair.

use std::cell::RefCell;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::api::typed::ruleset::{Choice, Given, Refusal};
use crate::app::questions::WorkerQuestion;
use crate::app::wire;
use crate::i18n::{Lang, Names};
use crate::model::Ruleset;

/// What was asked for, or each reason that it was refused.
pub type Outcome<T> = Result<T, Vec<String>>;

pub trait Job: Serialize + DeserializeOwned {
    /// Tells the worker which job it has been sent.
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned;

    fn run(self, context: Context) -> Outcome<Self::Answer>;

    fn question(&self, lang: Lang) -> WorkerQuestion {
        WorkerQuestion(wire::write(&(lang, Self::NAME, self)))
    }
}

/// What every job is done under.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub lang: Lang,
    /// An id or a file's text.
    pub ruleset: &'a str,
    /// An id, a packed patch or nothing.
    pub patch: &'a str,
}

impl<'a> Context<'a> {
    pub fn choice(self) -> Choice<'a> {
        Choice { ruleset: Given::from_storage(self.ruleset), ..Choice::DEFAULT }.with_patch(self.patch)
    }

    pub fn worded<T>(self, outcome: Result<T, Refusal>) -> Outcome<T> {
        outcome.map_err(|refusal| self.lang.rules_refusal(&refusal))
    }

    pub fn with_names<T>(self, work: impl FnOnce(Names) -> T) -> Outcome<T> {
        Ok(work(Names { rules: &*self.rules()?, lang: self.lang }))
    }

    /// One page asks about the same rules again and again.
    fn rules(self) -> Outcome<Arc<Ruleset>> {
        thread_local! {
            static LAST: RefCell<Option<([String; 2], Arc<Ruleset>)>> = const { RefCell::new(None) };
        }
        let texts = [self.ruleset, self.patch];
        LAST.with_borrow_mut(|last| match last {
            Some((known, rules)) if *known == texts => Ok(Arc::clone(rules)),
            _ => Ok(Arc::clone(&last.insert((texts.map(str::to_owned), self.worded(self.choice().rules())?)).1)),
        })
    }
}

//! A job and its answer, as one typed pair.

use std::cell::RefCell;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::api::typed::ruleset::{Choice, Given, Refusal};
use crate::app::questions::{RulesInForce, WorkerQuestion};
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
    pub rules: RulesInForce<'a>,
}

impl<'a> Context<'a> {
    pub fn choice(self) -> Choice<'a> {
        Choice { ruleset: Given::from_storage(self.rules.ruleset), ..Choice::DEFAULT }.with_patch(self.rules.patch)
    }

    /// Under other rules than the page's, which must then be read.
    pub fn under(self, ruleset: &'a str, patch: &'a str) -> Self {
        Self { rules: RulesInForce { ruleset, patch, checked: &[] }, ..self }
    }

    pub fn worded<T>(self, outcome: Result<T, Refusal>) -> Outcome<T> {
        outcome.map_err(|refusal| self.lang.rules_refusal(&refusal))
    }

    /// The rules as the page has them: without their loot, intentions and targets.
    pub fn with_names<T>(self, work: impl FnOnce(Names) -> T) -> Outcome<T> {
        let rules: Ruleset = wire::read(self.rules.checked).expect("the page sends its rules with such a job");
        Ok(work(Names { rules: &rules, lang: self.lang }))
    }

    pub fn with_whole_rules<T>(self, work: impl FnOnce(Names) -> T) -> Outcome<T> {
        Ok(work(Names { rules: &*self.read_rules()?, lang: self.lang }))
    }

    /// One page asks about the same rules again and again.
    fn read_rules(self) -> Outcome<Arc<Ruleset>> {
        thread_local! {
            static LAST: RefCell<Option<([String; 2], Arc<Ruleset>)>> = const { RefCell::new(None) };
        }
        let texts = [self.rules.ruleset, self.rules.patch];
        LAST.with_borrow_mut(|last| match last {
            Some((known, rules)) if *known == texts => Ok(Arc::clone(rules)),
            _ => Ok(Arc::clone(&last.insert((texts.map(str::to_owned), self.worded(self.choice().rules())?)).1)),
        })
    }
}

//! The questions put to the worker. This is the one place where an answer that came too late is dropped.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::wire;

/// Whoever follows the answer to one changing question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asker(pub u32);

impl Asker {
    /// The session itself.
    pub const PLAN: Self = Self(0);
}

/// A job, and the language of its answer, as they go to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkerQuestion(pub Vec<u8>);

/// The page's rules, as they go with each job.
#[derive(Clone, Copy)]
pub struct RulesInForce<'a> {
    /// An id or a file's text.
    pub ruleset: &'a str,
    /// An id, a packed patch or nothing.
    pub patch: &'a str,
    /// What those two come to, so that most jobs need no code to read a ruleset. Empty until they are loaded.
    pub checked: &'a [u8],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply<T> {
    Working,
    /// The worker did not load, or broke.
    Failed,
    /// With each reason.
    Refused(Vec<String>),
    Answered(T),
}

impl<T> Reply<T> {
    pub fn answer(self) -> Option<T> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }
}

/// A reply that is still in bytes.
pub type RawReply = Reply<Arc<[u8]>>;

impl RawReply {
    pub fn decoded<T: DeserializeOwned>(&self) -> Reply<T> {
        match self {
            Self::Working => Reply::Working,
            Self::Failed => Reply::Failed,
            Self::Refused(problems) => Reply::Refused(problems.clone()),
            Self::Answered(bytes) => match wire::read(bytes) {
                Some(Ok(answer)) => Reply::Answered(answer),
                Some(Err(problems)) => Reply::Refused(problems),
                None => Reply::Failed,
            },
        }
    }
}

struct Open {
    asker: Asker,
    question: WorkerQuestion,
    reply: RawReply,
    /// Whether the worker has a question of this asker's, be it an earlier one.
    is_sent: bool,
}

#[derive(Default)]
pub struct Questions(Vec<Open>);

impl Questions {
    fn find(&mut self, asker: Asker) -> Option<&mut Open> {
        self.0.iter_mut().find(|open| open.asker == asker)
    }

    /// Says whether the question is new.
    pub fn ask(&mut self, asker: Asker, question: &WorkerQuestion) -> bool {
        match self.find(asker) {
            Some(open) if open.question == *question => return false,
            Some(open) => (open.question, open.reply) = (question.clone(), Reply::Working),
            None => self.0.push(Open { asker, question: question.clone(), reply: Reply::Working, is_sent: false }),
        }
        true
    }

    pub fn forget(&mut self, asker: Asker) {
        self.0.retain(|open| open.asker != asker);
    }

    /// Takes the worker's answer, if it is still wanted.
    pub fn receive(&mut self, asker: Asker, question: &WorkerQuestion, answer: Option<Arc<[u8]>>) {
        let Some(open) = self.find(asker) else { return };
        open.is_sent = false;
        if open.question == *question {
            open.reply = answer.map_or(Reply::Failed, Reply::Answered);
        }
    }

    /// For an answer that is known without asking.
    pub fn fill(&mut self, asker: Asker, answer: Arc<[u8]>) {
        if let Some(open) = self.find(asker) {
            open.reply = Reply::Answered(answer);
        }
    }

    pub fn retry(&mut self) {
        self.0.iter_mut().filter(|open| open.reply == Reply::Failed).for_each(|open| open.reply = Reply::Working);
    }

    /// Those to send now. Only one of each asker's waits in the worker at a time.
    pub fn take_unsent(&mut self) -> Vec<(Asker, WorkerQuestion)> {
        let unsent = self.0.iter_mut().filter(|open| open.reply == Reply::Working && !open.is_sent);
        let send = |open: &mut Open| {
            open.is_sent = true;
            (open.asker, open.question.clone())
        };
        unsent.map(send).collect()
    }

    /// The reply to just this question.
    pub fn reply(&self, asker: Asker, question: &WorkerQuestion) -> RawReply {
        let open = self.0.iter().find(|open| open.asker == asker && open.question == *question);
        open.map_or(Reply::Working, |open| open.reply.clone())
    }
}

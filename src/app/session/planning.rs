//! Keeps a plan for whoever is on show, and has the last one ready for their next visit.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::state::{LastPlan, PlanAsked, PlanSubject, Session, Whose};
use crate::api::typed::link::Counting;
use crate::app::jobs::Job;
use crate::app::jobs::plan::MakePlan;
use crate::app::outside::Key;
use crate::app::questions::{Asker, RawReply, Reply, WorkerQuestion};
use crate::app::route::{Mode, Place, is_timed};
use crate::app::totals::Planned;
use crate::app::wire;
use crate::model::Diary;

impl Session {
    /// Whether a date is on show. An embed has one only if it asks, since the worker is most of a download.
    pub fn wants_plan(&self) -> bool {
        let is_on_show = match self.mode {
            Mode::Page => self.place == Place::Plan,
            Mode::Embed => self.counting == Counting::Drops,
            Mode::Workbench => false,
        };
        is_on_show && is_timed(self.rules()) && !self.plan().goals.is_empty()
    }

    pub(super) fn follow_plan(&mut self) {
        let job = self.wants_plan().then(|| MakePlan::new(self.plan(), self.character()));
        self.plan_question = job.as_ref().map(|job| job.question(self.lang));
        let (Some(job), Some(question)) = (job, self.plan_question.clone()) else { return };
        let is_new = self.plan_asked.as_ref().is_none_or(|asked| asked.question != question);
        let was_known = is_new && self.ask_for_plan(job, &question);
        // The answer may have come while another tab of the page was on show.
        if self.last_plan.as_ref().is_none_or(|last| last.question != question) {
            let reply = self.plan_reply();
            self.keep_plan(question.clone(), &reply);
            self.note_forecast(&question);
            if let Some(answer) = reply.answer().filter(|_| !was_known && self.whose == Whose::Own) {
                let stored = self.answer_tag() + &URL_SAFE_NO_PAD.encode(wire::write(&(question, answer.to_vec())));
                self.remember(Key::LastAnswer(&self.rules().id), &stored);
            }
        }
    }

    /// Says whether the answer was known without the worker.
    fn ask_for_plan(&mut self, job: MakePlan, question: &WorkerQuestion) -> bool {
        let mut known = self.known_answer(question);
        let outdated = known.take_if(|(asked, _)| asked != question);
        // An answer for an earlier bag or other habits holds the place of the one on its way.
        let lacks_stand_in = self.last_plan.as_ref().is_none_or(|last| last.subject != self.subject());
        if let Some((asked, answer)) = outdated.filter(|_| lacks_stand_in) {
            self.keep_plan(asked, &Reply::Answered(answer.into()));
        }
        // A link's character is kept out of what the player stores.
        let last = self.last_plan.as_ref().filter(|last| last.subject.is_guest == self.is_guest());
        let sent = job.with_record(last.map(|last| last.record.clone()).unwrap_or_default()).question(self.lang);
        self.questions.ask(Asker::PLAN, &sent);
        self.plan_asked = Some(PlanAsked { question: question.clone(), sent });
        let Some((_, answer)) = known else { return false };
        self.questions.fill(Asker::PLAN, answer.into());
        true
    }

    fn plan_reply(&self) -> RawReply {
        self.plan_asked.as_ref().map_or(Reply::Working, |asked| self.questions.reply(Asker::PLAN, &asked.sent))
    }

    fn keep_plan(&mut self, question: WorkerQuestion, reply: &RawReply) {
        if let Some((summary, record)) = reply.decoded::<<MakePlan as Job>::Answer>().answer() {
            self.last_plan = Some(LastPlan { summary: Arc::new(summary), question, record, subject: self.subject() });
        }
    }

    /// The diary keeps each day's last forecast, but none under a patch that is only being tried.
    fn note_forecast(&mut self, question: &WorkerQuestion) {
        let last =
            self.last_plan.as_ref().filter(|last| last.question == *question && !last.summary.forecast.is_empty());
        let is_trial = self.patch != self.saved_patch;
        let Some(last) = last.filter(|_| self.is_own() && !self.is_new_player() && !is_trial) else { return };
        let (id, today, kind) = (self.own().id, self.outside.clock.today(), Diary::forecast_under(self.rules()));
        self.store
            .roster
            .find_mut(id)
            .into_iter()
            .for_each(|own| own.diary.write(today, &kind, &last.summary.forecast));
        self.show();
        self.ask_to_save();
    }

    /// One that the build prepared, or the last for these goals, which may be for an earlier bag.
    fn known_answer(&self, question: &WorkerQuestion) -> Option<(WorkerQuestion, Vec<u8>)> {
        if let Some(prepared) = self.setup.answers.iter().find(|(prepared, _)| prepared == question) {
            return Some(prepared.clone());
        }
        let stored = self.storage().text(Key::LastAnswer(&self.rules().id))?;
        wire::read(&URL_SAFE_NO_PAD.decode(stored.strip_prefix(&self.answer_tag())?).ok()?)
    }

    /// All but its question that an answer depends on.
    fn answer_tag(&self) -> String {
        let setup = self.setup;
        URL_SAFE_NO_PAD.encode(wire::write(&(&setup.release, setup.version(), setup.patch(), self.subject()))) + " "
    }

    fn subject(&self) -> PlanSubject {
        PlanSubject {
            is_guest: self.is_guest(),
            character: self.character().id,
            lang: self.lang,
            goals: self.plan().goals.iter().map(|goal| goal.item).collect(),
        }
    }

    /// An answer for other goals, or for someone else, is never given.
    pub fn planned(&self) -> Reply<Planned> {
        let Some(question) = &self.plan_question else { return Reply::Working };
        let last = self.last_plan.as_ref().filter(|last| last.question == *question || last.subject == self.subject());
        match (self.plan_reply(), last) {
            (_, Some(last)) if last.question == *question => {
                Reply::Answered(Planned { summary: Arc::clone(&last.summary), is_stale: false })
            }
            (Reply::Working, Some(last)) => {
                Reply::Answered(Planned { summary: Arc::clone(&last.summary), is_stale: true })
            }
            (Reply::Working, None) => Reply::Working,
            _ => Reply::Failed,
        }
    }
}

//! The plan on show. Each answer has a record of the latest dates, which the page hands back with its next question,
//! so that more stock never shows a later one.

use serde::{Deserialize, Serialize};

use super::job::{Context, Job, Outcome};
use crate::api::typed::SEED;
use crate::api::typed::plan_summary::{self, DatedGoal, PlanSummary};
use crate::app::wire;
use crate::model::{Character, GradeId, Luck, Plan};

/// The record is stored beside the bags, and must not take their room.
const MOST_RECORD_BYTES: usize = 8000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakePlan {
    pub(super) plan: Plan,
    pub(super) character: Character,
    record: Record,
}

/// Earlier questions with their dates, the oldest first. It is in bytes so that the page needs no code to read it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record(Vec<u8>);

type Entry = (MakePlan, Vec<DatedGoal>);

impl MakePlan {
    /// Leaves out whatever plays no part, so that changing that asks nothing anew.
    pub fn new(plan: &Plan, character: &Character) -> Self {
        let Character { level, bag, habits, .. } = character.clone();
        Self {
            plan: Plan { from: GradeId(0), luck: Luck::default(), ..plan.clone() },
            character: Character { level, bag, habits, ..Character::default() },
            record: Record::default(),
        }
    }

    pub fn with_record(self, record: Record) -> Self {
        Self { record, ..self }
    }

    /// Whether it is the same question, but for a bag that has at least as much of everything.
    fn only_adds_to(&self, earlier: &Self) -> bool {
        let (now, before) = (&self.character, &earlier.character);
        (&self.plan, now.level, &now.habits) == (&earlier.plan, before.level, &before.habits)
            && before.bag.iter().all(|(item, count)| now.bag.count(item) >= count)
    }
}

impl Job for MakePlan {
    const NAME: &str = "plan";
    type Answer = (PlanSummary, Record);

    fn run(mut self, context: Context) -> Outcome<Self::Answer> {
        let mut entries: Vec<Entry> = wire::read(&std::mem::take(&mut self.record).0).unwrap_or_default();
        let emptier = entries.iter().filter(|(earlier, _)| self.only_adds_to(earlier));
        let earlier_dates = Vec::from_iter(emptier.map(|(_, dates)| &dates[..]));
        let summary = context.with_names(|names| {
            plan_summary::summary_after(names, &self.plan, &self.character, SEED, &earlier_dates)
        })?;
        entries.push((self, summary.dates.clone()));
        let mut records = (0..entries.len()).map(|oldest| wire::write(&&entries[oldest..]));
        Ok((summary, Record(records.find(|bytes| bytes.len() <= MOST_RECORD_BYTES).unwrap_or_default())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::jobs::site::prepare;
    use crate::app::questions::RulesInForce;
    use crate::app::setup::Prepared;
    use crate::i18n::Lang;
    use crate::model::{BaseId, Item};

    #[test]
    fn a_full_record_forgets_its_oldest_questions() {
        let Prepared { rules, .. } = wire::read(&prepare()).unwrap();
        let context = Context { lang: Lang::En, rules: RulesInForce { ruleset: "", patch: "", checked: &rules } };
        let job = |count: u64| {
            let bag = [(Item::new(BaseId(0), None), count)].into_iter().collect();
            MakePlan::new(&Plan::reusing(Vec::new()), &Character { bag, ..Character::default() })
        };
        let full = Record(wire::write(&Vec::from_iter((1..=1000).map(|count| (job(count), Vec::<DatedGoal>::new())))));
        let (_, Record(bytes)) = job(1001).with_record(full).run(context).unwrap();
        let entries: Vec<Entry> = wire::read(&bytes).unwrap();
        assert!((MOST_RECORD_BYTES - 100..=MOST_RECORD_BYTES).contains(&bytes.len()));
        assert!(entries.ends_with(&[1000, 1001].map(|count| (job(count), Vec::new()))));
    }
}

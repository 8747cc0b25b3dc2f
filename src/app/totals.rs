//! The figures under the date: the plan's, or a bill's from one grade.

use std::sync::Arc;

use super::questions::Reply;
use crate::api::typed::goals::{self, GoalError};
use crate::api::typed::link::Counting;
use crate::api::typed::plan_summary::PlanSummary;
use crate::api::typed::{Bill, BillError, bill};
use crate::i18n::Names;
use crate::model::{Bag, Plan, Ruleset};

/// The worker's last word on the goals on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Planned {
    pub summary: Arc<PlanSummary>,
    /// Whether something has changed since, and a newer one is on its way.
    pub is_stale: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlanError {
    Goal(GoalError),
    Bill(BillError),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Totals {
    /// The last that could be billed.
    pub plan: Plan,
    pub bill: Bill,
    /// From a grade also where the drops were wanted and there is no plan.
    pub counting: Counting,
    pub is_stale: bool,
    /// Why the current goals can't be billed.
    pub error: Option<PlanError>,
}

impl Totals {
    /// `planned` is given where the drops are wanted. Nothing while the first plan for these goals is on its way.
    pub fn of(
        rules: &Ruleset,
        plan: &Plan,
        bag: &Bag,
        planned: Option<&Reply<Planned>>,
        last: Option<&Self>,
    ) -> Option<Self> {
        let can_be_planned = !plan.goals.is_empty() && goals::check_totals(&plan.goals).is_ok();
        match planned.filter(|_| can_be_planned) {
            Some(Reply::Working) => None,
            Some(Reply::Answered(Planned { summary, is_stale })) if summary.bill.is_some() => Some(Self {
                plan: plan.clone(),
                bill: summary.bill.clone()?,
                counting: Counting::Drops,
                is_stale: *is_stale,
                error: None,
            }),
            _ => Some(Self::billed(rules, plan, bag, last)),
        }
    }

    /// From the plan's own starting grade.
    pub fn billed(rules: &Ruleset, plan: &Plan, bag: &Bag, last: Option<&Self>) -> Self {
        let of =
            |plan: Plan, bill| Self { counting: Counting::From(plan.from), plan, bill, is_stale: false, error: None };
        let checked = goals::check_totals(&plan.goals).map_err(PlanError::Goal);
        match checked.and_then(|()| bill(rules, plan, bag).map_err(PlanError::Bill)) {
            Ok(bill) => of(plan.clone(), bill),
            Err(error) => {
                let last = last.cloned().unwrap_or_else(|| of(Plan::new(Vec::new()), Bill::default()));
                Self { error: Some(error), is_stale: false, ..last }
            }
        }
    }

    /// Why the goals can't be billed, if they can't.
    pub fn warning(&self, names: Names) -> Option<String> {
        let cause = match self.error.as_ref()? {
            PlanError::Goal(error) => names.goal_error(error),
            PlanError::Bill(error) => names.bill_error(*error),
        };
        Some(if self.plan.goals.is_empty() { cause } else { names.lang.last_good_totals(&cause) })
    }
}

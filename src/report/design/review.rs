//! What a patch does to the checks.

use serde::{Deserialize, Serialize};

use super::findings::{self, Finding, Status};
use crate::i18n::Names;
use crate::model::{Habits, Ruleset};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub tally: String,
    /// New, or graver than it was.
    pub caused: Vec<Finding>,
    /// Intentions that now hold, and flaws that have gone.
    pub cleared: Vec<Finding>,
    pub others: Vec<Finding>,
}

/// `before` is the rules without their patch, if they have one.
pub fn review(names: Names, before: Option<&Ruleset>, habits: &Habits) -> Review {
    let now = findings::all(names, habits);
    let under = |rules| {
        let before = Names { rules, ..names };
        [findings::all(before, habits), findings::of_targets(before, &names.rules.targets, habits)].concat()
    };
    let earlier = before.map_or_else(|| now.clone(), under);
    let gravest = |findings: &[Finding], id: &str| {
        findings.iter().filter(|finding| finding.id == id).map(|finding| finding.status).min()
    };
    let mut review = Review {
        tally: findings::tally(names.lang, &now),
        caused: Vec::new(),
        cleared: Vec::new(),
        others: Vec::new(),
    };
    for finding in &now {
        let was = gravest(&earlier, &finding.id).unwrap_or(Status::Holds);
        let list = if finding.status < was {
            &mut review.caused
        } else if was != Status::Holds && gravest(&now, &finding.id) == Some(Status::Holds) {
            &mut review.cleared
        } else {
            &mut review.others
        };
        list.push(finding.clone());
    }
    // An intention's case also goes when its piece is put out of reach, which mends nothing.
    let is_intention = |finding: &Finding| {
        let mut cases = names.rules.intentions.iter().filter_map(|intention| finding.id.strip_prefix(&intention.id));
        cases.any(|case| case.is_empty() || case.starts_with(':'))
    };
    let is_gone = |finding: &Finding| !is_intention(finding) && gravest(&now, &finding.id).is_none();
    review.cleared.extend(earlier.into_iter().filter(is_gone));
    review
}

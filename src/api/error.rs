use serde::Serialize;

use crate::engine::BillError;
use crate::engine::farm::FarmError;
use crate::engine::odds::OddsError;
use crate::format::advantages::AdvantageError;
use crate::format::choices::ChoiceError;
use crate::format::count::CountError;
use crate::format::item_id::{self, Unknown};
use crate::format::ruleset::{Fault, Problem, Refusal};
use crate::i18n::{Labels, Lang};
use crate::model::Ruleset;

/// Programs match on codes, and their messages are for developers, so they stay in one language.
pub const LANG: Lang = Lang::En;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Code {
    BadRequest,
    UnknownItem,
    Unreachable,
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Error {
    code: Code,
    message: String,
}

impl Error {
    fn at(code: Code, field: &str, problem: &str) -> Self {
        Self { code, message: format!("{field}: {problem}") }
    }

    pub fn bad_field(field: &str, problem: &str) -> Self {
        Self::at(Code::BadRequest, field, problem)
    }

    pub fn missing(field: &str) -> Self {
        Self::bad_field(field, "this field is required")
    }

    pub fn not_json(error: &serde_json::Error) -> Self {
        let expected = if error.is_data() { "not a JSON object" } else { "not JSON" };
        Self::bad_field("request", &format!("{expected} ({error})"))
    }

    /// A word of the request format itself that does not exist.
    pub fn unknown_word(field: &str, unknown: &Unknown) -> Self {
        Self::bad_field(field, &LANG.unknown(unknown))
    }

    pub fn unknown_item(field: &str, unknown: &Unknown) -> Self {
        Self::at(Code::UnknownItem, field, &LANG.unknown(unknown))
    }

    pub fn count(field: &str, error: CountError) -> Self {
        let code = if matches!(error, CountError::Over(_)) { Code::TooLarge } else { Code::BadRequest };
        Self::at(code, field, &LANG.count_error(error))
    }

    pub fn bill(rules: &Ruleset, error: BillError) -> Self {
        let message = LANG.bill_error(error, &|item| item_id::write(&rules.catalogue, item));
        match error {
            BillError::TooLarge(_) | BillError::TooInvolved => Self { code: Code::TooLarge, message },
            BillError::Unreachable(_) => Self { code: Code::Unreachable, message },
            BillError::Loop { .. } => Self::bad_field("use", &message),
        }
    }

    pub fn advantage(field: &str, id: &str, error: &AdvantageError) -> Self {
        match error {
            AdvantageError::Unknown(unknown) => Self::unknown_item(field, unknown),
            AdvantageError::Count(_) => Self::bad_field(&format!("{field}.{id}"), &LANG.advantage_error(error)),
        }
    }

    pub fn choice(rules: &Ruleset, error: &ChoiceError) -> Self {
        let is_unknown = matches!(error, ChoiceError::UnknownItem(_) | ChoiceError::UnknownRecipe(_));
        let problem = LANG.choice_error(error, &|item| item_id::write(&rules.catalogue, item));
        Self::at(if is_unknown { Code::UnknownItem } else { Code::BadRequest }, "use", &problem)
    }

    /// `field` is the one that holds the counts.
    pub fn odds(rules: &Ruleset, field: &str, via: &str, error: OddsError) -> Self {
        let problem = LANG.odds_error(error, via, &|item| item_id::write(&rules.catalogue, item));
        match error {
            OddsError::Unreachable(_) => Self::at(Code::Unreachable, "via", &problem),
            OddsError::TooLarge(_) | OddsError::TooInvolved(_) | OddsError::CountOver(_) => {
                Self::at(Code::TooLarge, field, &problem)
            }
            OddsError::MixedGrades => Self::bad_field("gamble", &problem),
        }
    }

    pub fn farm(rules: &Ruleset, error: &FarmError) -> Self {
        let code = match error {
            FarmError::Bill(error) => return Self::bill(rules, *error),
            FarmError::Level(..) | FarmError::Lacks(_) | FarmError::Incomplete(_) => Code::Unreachable,
            FarmError::TooWide | FarmError::TooManyGoals | FarmError::TooManyTools | FarmError::Unsound => {
                Code::TooLarge
            }
        };
        let ids = Labels {
            item: &|item| item_id::write(&rules.catalogue, item),
            source: &|source| rules.sources[source].id.clone(),
            gamble: "gamble",
        };
        Self { code, message: LANG.farm_error(error, &ids) }
    }

    pub fn over_study_limit() -> Self {
        Self::at(Code::TooLarge, "ruleset", &LANG.over_study_limit())
    }

    pub fn rules(refusal: Refusal) -> Self {
        let is_size = |fault: &Fault| matches!(fault.problem, Problem::FileTooLarge | Problem::ExpandsTooFar);
        let code = match &refusal {
            Refusal::UnknownRuleset(_) | Refusal::UnknownPatch(_) => Code::UnknownItem,
            Refusal::Ruleset(faults) | Refusal::Patch(faults) if faults.iter().any(is_size) => Code::TooLarge,
            _ => Code::BadRequest,
        };
        let field = if refusal.is_of_patch() { "patch" } else { "ruleset" };
        let lines: Vec<String> = LANG.rules_refusal(&refusal).iter().map(|line| format!("{field}: {line}")).collect();
        Self { code, message: lines.join("\n") }
    }
}

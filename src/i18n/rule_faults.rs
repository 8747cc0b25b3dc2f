//! Wording for what can be wrong with a ruleset file.

use super::Lang;
use super::errors::excerpt;
use crate::format::ruleset::{Fault, Problem, Refusal};
use crate::model::limits;

impl Lang {
    /// A line for each fault.
    pub fn rules_refusal(self, refusal: &Refusal) -> Vec<String> {
        match refusal {
            Refusal::UnknownRuleset(unknown) | Refusal::UnknownPatch(unknown) => vec![self.unknown(unknown)],
            Refusal::Ruleset(faults) | Refusal::Patch(faults) => self.rule_faults(faults),
            Refusal::Sheet(faults) => faults.iter().map(|fault| self.sheet_fault(fault)).collect(),
            Refusal::PackedPatch(error) => vec![self.pack_error(*error).to_owned()],
        }
    }

    pub fn rule_faults(self, faults: &[Fault]) -> Vec<String> {
        faults.iter().map(|fault| self.rule_fault(fault)).collect()
    }

    fn rule_fault(self, fault: &Fault) -> String {
        let problem = self.rule_problem(&fault.problem);
        if fault.path.is_empty() { problem } else { format!("{}: {problem}", fault.path) }
    }

    pub fn rule_problem(self, problem: &Problem) -> String {
        match problem {
            Problem::Upload(error) => self.upload_error(*error),
            Problem::Syntax(fault) => self.syntax_fault(*fault),
            Problem::Misplaced { found, wanted } => self.misplaced_file(*found, *wanted),
            Problem::MaybeThousands { written, is_refused } => {
                let (small, large) = (written.trim_end_matches('0').trim_end_matches('.'), written.replace('.', ""));
                if *is_refused {
                    self.thousands_or_decimals(written, small, &large)
                } else {
                    self.read_as_decimals(written, &small.replace('.', self.decimal_mark()), &large)
                }
            }
            Problem::FeeOutsideTrade => self.fee_outside_trade().to_owned(),
            Problem::InPlaceOf(fields) => self.in_place_of(fields),
            Problem::ScalesTooFar(source) => self.scales_too_far(source),
            Problem::NotOneDrop(source) => self.not_one_drop(source),
            Problem::SetAside(cause) => self.change_set_aside(&self.rule_problem(cause)),
            Problem::Missing => self.is_missing().to_owned(),
            Problem::WrongType(expected) => match expected.as_str() {
                "number" => self.must_be_number(),
                "string" => self.must_be_string(),
                "boolean" => self.must_be_boolean(),
                "pair" => self.must_be_pair(),
                "array" => self.must_be_array(),
                _ => return self.must_be_object("{ }"),
            }
            .to_owned(),
            Problem::NotOneOf(words) => self.one_of(&words.join(", ")),
            Problem::GambledPity(source) => self.gambled_pity(source),
            Problem::ForOtherRules(id) => self.for_other_rules(&excerpt(id)),
            Problem::NotARange => self.not_a_range().to_owned(),
            Problem::NotAFigure => self.not_a_figure().to_owned(),
            Problem::Mismatch { expected, found } => self.mismatch(&excerpt(expected), &excerpt(found)),
            Problem::NewerFormat => self.newer_format().to_owned(),
            Problem::FileTooLarge => self.over_file_limit(),
            Problem::ExpandsTooFar => self.expands_too_far(&self.number(limits::EXPANDED as u64)),
            Problem::TooMany(limit) => self.over_limit(&self.number(*limit as u64)),
            Problem::BadId => self.bad_id().to_owned(),
            Problem::BadTint => self.bad_tint().to_owned(),
            Problem::Empty => self.is_empty().to_owned(),
            Problem::Repeated(id) => self.repeated(&excerpt(id)),
            Problem::Unknown(unknown) => self.unknown(unknown),
            Problem::Count(error) => self.count_error(*error),
            Problem::OutOfRange { least, most } => self.out_of_range(&self.decimal(*least, 2), &self.decimal(*most, 2)),
            Problem::ChancesSum(sum) => self.chances_sum(&self.decimal(*sum, 6)),
            Problem::NeedsGrade(id) => self.needs_grade(id),
            Problem::NotGear(id) => self.not_gear(id),
            Problem::NoNextGrade(id) => self.no_next_grade(id),
            Problem::ExpectedKey(key) => self.expected_key(key),
            Problem::OwnIngredient(ids) => self.own_ingredient(&ids.join(" ← ")),
        }
    }
}

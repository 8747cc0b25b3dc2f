//! Wording for what can be wrong with a ruleset file.

use super::Lang;
use super::errors::excerpt;
use crate::format::ruleset::{Fault, Problem};
use crate::model::limits;

messages! {
    newer_format =>
        "this file is for a newer release of Bigorna",
        "este arquivo é de uma versão mais nova do Bigorna";
    expands_too_far(limit) =>
        "its tables expand to more than {limit} entries",
        "as tabelas geram mais de {limit} entradas";
    bad_id =>
        "an id is lowercase letters, digits and single hyphens, and starts with a letter",
        "um id só tem letras minúsculas, dígitos e hifens simples, e começa com uma letra";
    bad_tint => "write the colour as #rrggbb", "escreva a cor como #rrggbb";
    is_empty => "can't be empty", "não pode ficar vazio";
    repeated(id) => "\"{id}\" appears more than once", "\"{id}\" aparece mais de uma vez";
    out_of_range(least, most) => "must be from {least} to {most}", "precisa ficar entre {least} e {most}";
    chances_sum(sum) => "the chances add up to {sum}%, not 100%", "as chances somam {sum}%, e não 100%";
    needs_grade(id) => "say which grade of \"{id}\"", "diga qual é o grau de \"{id}\"";
    not_gear(id) => "\"{id}\" is not of the kind \"gear\"", "\"{id}\" não é do tipo \"gear\"";
    no_next_grade(id) => "\"{id}\" does not exist in the next grade", "\"{id}\" não existe no grau seguinte";
    expected_key(key) => "\"{key}\" is missing from the sequence", "falta \"{key}\" na sequência";
    own_ingredient(trail) => "an item is its own ingredient: {trail}", "um item é ingrediente de si mesmo: {trail}";
}

impl Lang {
    pub fn rule_fault(self, fault: &Fault) -> String {
        let problem = match &fault.problem {
            Problem::Shape(reason) => reason.clone(),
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
        };
        if fault.path.is_empty() { problem } else { format!("{}: {problem}", fault.path) }
    }
}

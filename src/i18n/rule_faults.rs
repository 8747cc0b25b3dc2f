//! Wording for what can be wrong with a ruleset file.

use super::Lang;
use super::errors::excerpt;
use crate::format::ruleset::{Fault, Problem, Refusal};
use crate::model::limits;

messages! {
    newer_format =>
        "this file is for a newer release of Bigorna",
        "este arquivo é de uma versão mais nova do Bigorna";
    expands_too_far(limit) =>
        "its tables expand to more than {limit} entries",
        "as tabelas geram mais de {limit} entradas";
    not_a_range => "this figure is one number, so leave this cell empty", "este número não é uma faixa, então deixe esta célula vazia";
    thousands_or_decimals(written, small, large) =>
        "{written} could mean {small} or {large}; write the one that you mean",
        "{written} pode ser {small} ou {large}; escreva o que você quis dizer";
    read_as_decimals(written, small, large) =>
        "the point in {written} is read as a decimal point ({small}); if you mean {large}, write it without the point",
        "{written} foi lido como {small}; se você quis dizer {large}, escreva sem o ponto";
    fee_outside_trade => "only a trade has a fee; put this in the inputs", "só uma troca tem taxa; ponha isto em inputs";
    in_place_of(fields) => "give it in place of {fields}, not beside that", "use no lugar de {fields}, e não junto";
    scales_too_far(source) =>
        "the modifiers of \"{source}\" scale too wide a range, make an amount too large, or add too many rolls",
        "os modificadores de \"{source}\" mexem numa faixa larga demais, deixam uma quantidade grande demais ou somam sorteios demais";
    not_one_drop(source) =>
        "\"{source}\" must drop a single item, from one line and with no pity",
        "\"{source}\" precisa dar um único item, de uma só linha e sem pity";
    change_set_aside(cause) =>
        "this change of the patch is set aside, and the rest applies: {cause}",
        "esta mudança do patch ficou de fora, e o resto continua valendo: {cause}";
    is_missing => "this field is required", "este campo é obrigatório";
    one_of(words) => "must be one of {words}", "precisa ser um destes: {words}";
    must_be_number => "must be a number, without quotes", "precisa ser um número, sem aspas";
    must_be_string => "must be text in quotes", "precisa ser um texto entre aspas";
    must_be_boolean => "must be true or false", "precisa ser true ou false";
    must_be_pair => "must be two numbers, as in [3, 6]", "precisa ser um par de números, como [3, 6]";
    must_be_array => "must be a list, in [ ]", "precisa ser uma lista, entre [ ]";
    must_be_object => "must be an object, in { }", "precisa ser um objeto, entre { }";
    gambled_pity(source) => "keys from \"{source}\", which has pity, can't be gambled", "não dá para apostar chaves de \"{source}\", que tem pity";
    for_other_rules(id) => "this patch is for the ruleset \"{id}\"", "este patch é para as regras \"{id}\"";
    not_a_figure => "a patch changes only numbers, ranges and switches", "um patch só muda números, faixas e opções de sim ou não";
    mismatch(expected, found) =>
        "the patch was made when this was {expected}, and it is now {found}",
        "o patch foi feito quando isto era {expected}, e agora é {found}";
    bad_id =>
        "an id is lowercase letters, digits and single hyphens",
        "um id só tem letras minúsculas, dígitos e hifens simples";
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
                _ => self.must_be_object(),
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

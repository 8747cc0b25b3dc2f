//! Wording for what can be wrong with a bag file.

use super::{Lang, Names, excerpt};
use crate::format::bag_file::{FileError, Problem, Reading};
use crate::format::file_kind::FileKind;
use crate::model::Item;

messages! {
    on_line(line, problem) => "line {line}: {problem}", "linha {line}: {problem}";
    no_items =>
        "no item found; write one on each line, with its colour and count",
        "nenhum item encontrado; escreva um por linha, com a cor e a quantidade";
    json_list =>
        "a bag in JSON is not a list, but an object with a count for each item",
        "uma bolsa em JSON não é uma lista, e sim um objeto com a quantidade de cada item";
    several_tabs(first, second) =>
        "the tabs \"{first}\" and \"{second}\" both hold items; save just the one that is your bag",
        "as abas \"{first}\" e \"{second}\" têm itens; salve só a que for a sua bolsa";
    is_backup =>
        "this is a backup of characters, not one bag; import it on the page, and export a bag from there",
        "isto é um backup de personagens, não uma bolsa; importe na página e exporte a bolsa de lá";
    no_count => "the count is missing", "falta a quantidade";
    several_counts =>
        "more than one number could be the count; head its column \"Count\", and put quotes round a count with a comma",
        "mais de um número pode ser a quantidade; chame a coluna de \"Quantidade\" e ponha entre aspas os números com vírgula";
    several_items(first, second) =>
        "the line names both {first} and {second}; keep one item a line",
        "a linha cita {first} e {second}; deixe um item por linha";
    which_colour(item, choices) => "{item}: which colour? ({choices})", "{item}: de qual cor? ({choices})";
    impossible(item) => "{item} does not exist in the game", "{item} não existe no jogo";
    no_name => "a count with no item", "quantidade sem item";
    unclosed_quote => "a quote opens here and never closes", "há aspas que abrem aqui e não fecham";
    row_too_long => "far too long; write one item on each line", "longa demais; escreva um item por linha";
    gave_up => "too many problems; the rest of the file was not read", "erros demais; o resto do arquivo não foi lido";
}

impl Lang {
    pub fn bag_file_error(self, error: &FileError) -> String {
        match error {
            FileError::NoItems => self.no_items().to_owned(),
            FileError::Upload(error) => self.upload_error(*error),
            FileError::BadJson(fault) => self.syntax_fault(*fault),
            FileError::JsonList => self.json_list().to_owned(),
            FileError::Misplaced(FileKind::Backup) => self.is_backup().to_owned(),
            FileError::Misplaced(found) => self.misplaced_file(*found, FileKind::Bag),
            FileError::SeveralTabs(first, second) => self.several_tabs(&excerpt(first), &excerpt(second)),
        }
    }
}

impl Names<'_> {
    pub fn bag_problems(self, reading: &Reading) -> Vec<String> {
        let worded =
            |(line, problem): &(usize, Problem)| self.lang.on_line(&line.to_string(), &self.bag_problem(problem));
        let ending = reading.gave_up().then(|| self.lang.gave_up().to_owned());
        reading.problems.iter().map(worded).chain(ending).collect()
    }

    fn bag_problem(self, problem: &Problem) -> String {
        let lang = self.lang;
        let about = |item: &Item, problem: &str| format!("{}: {problem}", self.item(*item));
        match problem {
            Problem::Count(item, text, error) => {
                about(item, &format!("\"{}\": {}", excerpt(text), lang.count_error(*error)))
            }
            Problem::NoCount(item) => about(item, lang.no_count()),
            Problem::SeveralCounts(item) => about(item, lang.several_counts()),
            Problem::SeveralItems(first, second) => lang.several_items(&self.item(*first), &self.item(*second)),
            Problem::WhichGrade(base) => {
                let choices: Vec<&str> =
                    self.rules.catalogue.variants(*base).filter_map(|item| self.grade_of(item)).collect();
                lang.which_colour(self.base(*base), &choices.join(", "))
            }
            Problem::Impossible(item) => lang.impossible(&self.item(*item)),
            Problem::UnknownName(text, None) => lang.no_such(&excerpt(text)),
            Problem::UnknownName(text, Some((item, is_portuguese))) => {
                // The suggestion is in the language of the file, which is what its writer has to mend.
                let spelling = Names { lang: if *is_portuguese { Lang::Pt } else { Lang::En }, ..self };
                lang.no_such_but(&excerpt(text), &spelling.item(*item))
            }
            Problem::NoName => lang.no_name().to_owned(),
            Problem::TooLong => lang.row_too_long().to_owned(),
            Problem::UnclosedQuote => lang.unclosed_quote().to_owned(),
        }
    }
}

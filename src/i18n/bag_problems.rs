//! Wording for what can be wrong with a bag file.

use super::{Lang, Names, excerpt};
use crate::format::bag_file::{FileError, Problem, Reading};
use crate::format::file_kind::FileKind;
use crate::model::Item;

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
            Problem::UnknownName(text, Some((item, of_file))) => {
                // The suggestion is in the language of the file, which is what its writer has to mend.
                let spelling = Names { lang: *of_file, ..self };
                lang.no_such_but(&excerpt(text), &spelling.item(*item))
            }
            Problem::NoName => lang.no_name().to_owned(),
            Problem::TooLong => lang.row_too_long().to_owned(),
            Problem::UnclosedQuote => lang.unclosed_quote().to_owned(),
        }
    }
}

use std::path::PathBuf;

use super::Outcome;
use super::input::{about_file, figure_book_as_patch, read_upload, rules_in, warn};
use crate::api::typed::ruleset::{Choice, Given};
use crate::i18n::Lang;

#[derive(clap::Args)]
pub struct Options {
    /// Recipes as CSV, TSV or xlsx, with a row for each ingredient or a column for each; or the workbook of
    /// `export figures`; - for standard input
    sheet: PathBuf,
    /// For a workbook of figures, the file of the ruleset that it was made from, if that is not built in
    #[arg(long, value_name = "FILE")]
    ruleset: Option<PathBuf>,
}

pub fn run(Options { sheet, ruleset }: &Options, lang: Lang) -> Outcome {
    let (name, upload) = (sheet.display().to_string(), read_upload(sheet, lang)?);
    let own = ruleset.as_deref().map(|path| rules_in(&read_upload(path, lang)?, path, lang)).transpose()?;
    if let Some(patch) = figure_book_as_patch(&upload, own.as_deref().map(Given::File), sheet, lang) {
        return patch;
    }
    let json = rules_in(&upload, sheet, lang)?;
    let choice = Choice { ruleset: Some(Given::File(&json)), patch: None };
    choice.rules().map_err(|refusal| about_file(&name, lang.rules_refusal(&refusal)))?;
    warn(&name, lang.rule_faults(&Given::File(&json).warnings()), lang);
    Ok(json)
}

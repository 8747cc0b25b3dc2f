use std::path::PathBuf;

use super::Outcome;
use super::input::{about_file, open_rules, warn};
use crate::api::typed::ruleset::{Choice, Given};
use crate::i18n::Lang;

#[derive(clap::Args)]
pub struct Options {
    /// CSV, TSV or xlsx, with a row for each ingredient or a column for each; - for standard input
    sheet: PathBuf,
}

pub fn run(options: &Options, lang: Lang) -> Outcome {
    let json = open_rules(&options.sheet, lang)?;
    let (name, choice) =
        (options.sheet.display().to_string(), Choice { ruleset: Some(Given::File(&json)), patch: None });
    choice.rules().map_err(|refusal| about_file(&name, lang.rules_refusal(&refusal)))?;
    warn(&name, lang.rule_faults(&Given::File(&json).warnings()), lang);
    Ok(json)
}

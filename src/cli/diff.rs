use std::sync::Arc;

use serde_json::Value;

use super::Outcome;
use super::input::{RulesOption, names_a_patch};
use crate::api::typed::export::Format;
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::{diff, terminal};
use crate::i18n::{Lang, Names};
use crate::model::Ruleset;

#[derive(clap::Args)]
pub struct Options {
    /// A ruleset or a patch, by its id or as a file
    before: String,
    /// Another; a patch goes on the other side's ruleset if it is for that, and else on its own
    after: String,
    /// Write it as a table to paste [default: for the terminal]
    #[arg(long)]
    format: Option<Format>,
}

type Side = (Arc<Ruleset>, Value);

pub fn run(options: &Options, lang: Lang) -> Outcome {
    let sides = [side(&options.before, &options.after, lang)?, side(&options.after, &options.before, lang)?];
    let [before, after] = sides.each_ref().map(|(rules, file)| FigureNames { names: Names { rules, lang }, file });
    let blocks = diff::blocks(before, after);
    let text = options.format.map_or_else(|| terminal::write(lang, &blocks), |format| format.write(lang, &blocks));
    Ok(text.trim_end_matches('\n').to_owned())
}

fn side(name: &str, other: &str, lang: Lang) -> Result<Side, Vec<String>> {
    let open = |ruleset: Option<&str>, patch: Option<&str>| {
        let option = RulesOption { ruleset: ruleset.map(str::to_owned), patch: patch.map(str::to_owned) };
        option.with_choice(lang, |choice| Ok((choice.rules()?, choice.patched_file()?)))
    };
    if !names_a_patch(name, lang) {
        return open(Some(name), None);
    }
    let on_other = (!names_a_patch(other, lang)).then(|| open(Some(other), Some(name)).ok()).flatten();
    on_other.map_or_else(|| open(None, Some(name)), Ok)
}

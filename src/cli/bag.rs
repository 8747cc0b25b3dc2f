use std::path::PathBuf;

use super::Outcome;
use super::input::{RulesOption, read_bag};
use crate::api::typed::{Block, bag_report, csv_file, item_id, json, terminal};
use crate::i18n::{Lang, Names};

#[derive(clap::Args)]
pub struct Options {
    /// A table, a grid of materials by colour, typed lines or JSON; - for standard input
    file: PathBuf,
    /// Print {"<id>": <count>}
    #[arg(long)]
    json: bool,
    /// Print CSV for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    rules: RulesOption,
}

pub fn run(options: &Options, lang: Lang) -> Outcome {
    options.rules.with_rules(lang, |rules| {
        let names = Names { rules, lang };
        let bag = read_bag(names, &options.file)?;
        let table = [Block::Table(bag_report::table(names, &bag))];
        Ok(if options.json {
            json::write(&item_id::write_bag(&rules.catalogue, &bag))
        } else if options.csv {
            csv_file::write(lang, &table).trim_end_matches('\n').to_owned()
        } else {
            terminal::write(lang, &table)
        })
    })
}

//! What the worker does for the page, so that the code for it stays out of the page's wasm.

use serde::{Deserialize, Serialize};

use crate::api::typed::bag_file::{self, FileError};
use crate::api::typed::entries::Entries;
use crate::api::typed::export::{Export, Format, Subject};
use crate::api::typed::time::{self, TimeReport};
use crate::api::typed::{Block, SEED, bag_report, csv_file, item_id, json, ruleset, save, text};
use crate::i18n::{Lang, Names};
use crate::model::Ruleset;

#[derive(Clone, Copy)]
pub enum Job {
    /// From a file's bytes to a [`FileContent`].
    ReadFile,
    /// From a bag as JSON to the same bag as CSV.
    WriteCsv,
    /// From a request to its answer.
    Query,
    /// From a save of one character to the report on the time that its goals take.
    Time,
    /// From an [`ExportOrder`] to the text, or to why there is none.
    Export,
}

impl Job {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::ReadFile => "read-file",
            Self::Query => "query",
            Self::Export => "export",
            Self::Time => "time",
            Self::WriteCsv => "write-csv",
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct FileContent {
    pub counts: Entries<u64>,
    pub problems: Vec<String>,
    /// The text of the file, if it is a backup and not a bag.
    pub backup: Option<String>,
}

/// Travels as a line for each field.
pub(crate) struct ExportOrder<'a> {
    pub subject: Subject,
    pub format: Format,
    pub lang: Lang,
    pub site: &'a str,
    /// Of one character, with the goals and the bag.
    pub save: &'a str,
}

impl<'a> ExportOrder<'a> {
    pub fn write(&self) -> String {
        format!(
            "{}\n{}\n{}\n{}\n{}",
            self.subject as usize,
            self.format as usize,
            self.lang.code(),
            self.site,
            self.save
        )
    }

    fn read(text: &'a str) -> Option<Self> {
        let mut lines = text.lines();
        Some(Self {
            subject: *Subject::ALL.get(lines.next()?.parse::<usize>().ok()?)?,
            format: *Format::ALL.get(lines.next()?.parse::<usize>().ok()?)?,
            lang: Lang::from_tag(lines.next()?)?,
            site: lines.next()?,
            save: lines.next()?,
        })
    }
}

pub fn work(job: &str, lang: &str, input: &[u8]) -> String {
    let names = Names { rules: ruleset::default_rules(), lang: Lang::from_tag(lang).unwrap_or(Lang::En) };
    match [Job::ReadFile, Job::WriteCsv, Job::Time, Job::Export]
        .into_iter()
        .find(|known| known.name() == job)
        .unwrap_or(Job::Query)
    {
        Job::ReadFile => json::write(&read_file(names, input)),
        Job::WriteCsv => write_csv(names, input),
        Job::Time => json::write(&time_report(names, input)),
        Job::Export => export(names.rules, &String::from_utf8_lossy(input)).unwrap_or_default(),
        Job::Query => crate::api::query(&String::from_utf8_lossy(input)).json,
    }
}

fn read_file(names: Names, bytes: &[u8]) -> FileContent {
    let refused = |problem: String| FileContent { problems: vec![problem], ..FileContent::default() };
    let Ok(text) = text::decode(bytes) else { return refused(names.lang.not_unicode().to_owned()) };
    match bag_file::read(names.rules, &text) {
        Err(FileError::IsBackup) => FileContent { backup: Some(text.into_owned()), ..FileContent::default() },
        Err(error) => refused(names.lang.bag_file_error(&error)),
        Ok(reading) => FileContent {
            problems: names.bag_problems(&reading),
            counts: item_id::write_counts(&names.rules.catalogue, reading.counts),
            backup: None,
        },
    }
}

fn time_report(names: Names, save_json: &[u8]) -> Option<TimeReport> {
    let roster = save::read(names.rules, &String::from_utf8_lossy(save_json)).ok()?;
    let character = &roster.characters()[0];
    Some(time::report(names, character.plan.as_ref()?, character, SEED))
}

fn export(rules: &Ruleset, order: &str) -> Option<String> {
    let ExportOrder { subject, format, lang, site, save } = ExportOrder::read(order)?;
    let (names, roster) = (Names { rules, lang }, save::read(rules, save).ok()?);
    let character = &roster.characters()[0];
    let export =
        Export { subject, format, plan: character.plan.as_ref()?, bag: &character.bag, site: Some(site), seed: SEED };
    Some(export.write(names).unwrap_or_else(|error| names.bill_error(error)))
}

fn write_csv(names: Names, bag_json: &[u8]) -> String {
    let bag = bag_file::read(names.rules, &String::from_utf8_lossy(bag_json)).unwrap_or_default().bag();
    csv_file::write(names.lang, &[Block::Table(bag_report::table(names, &bag))])
}

use serde::{Deserialize, Serialize};

use super::job::{Context, Job, Outcome};
use crate::api::typed::bag_file::{self, FileError};
use crate::api::typed::file_kind::FileKind;
use crate::api::typed::ruleset::{self, Choice};
use crate::api::typed::save::{self, SaveError};
use crate::api::typed::upload::Upload;
use crate::api::typed::{Block, bag_report, csv_file, item_id};
use crate::i18n::{Names, excerpt};
use crate::model::{Bag, Character, Item};

#[derive(Clone, Serialize, Deserialize)]
pub struct ReadFile(pub Upload);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileContent {
    /// Its good lines, and what is wrong with the others.
    Bag {
        counts: Vec<(Item, u64)>,
        problems: Vec<String>,
    },
    Backup(Vec<Character>),
}

impl Job for ReadFile {
    const NAME: &str = "read-file";
    type Answer = FileContent;

    fn run(self, context: Context) -> Outcome<FileContent> {
        let content = context.with_names(|names| match bag_file::read(names.rules, &self.0) {
            Ok(reading) => {
                let problems = names.bag_problems(&reading);
                Ok(FileContent::Bag { counts: reading.counts.into_iter().collect(), problems })
            }
            Err(FileError::Misplaced(FileKind::Backup)) => backup(names, &self.0).map_err(str::to_owned),
            Err(error) => Err(names.lang.bag_file_error(&error)),
        })?;
        content.map_err(|problem| vec![problem])
    }
}

fn backup(Names { rules, lang }: Names, file: &Upload) -> Result<FileContent, &'static str> {
    let tab = file.tabs().into_iter().flatten().next().ok_or(lang.backup_unreadable())?;
    match save::read(rules, &tab.text) {
        Ok(roster) => Ok(FileContent::Backup(roster.characters().to_vec())),
        Err(SaveError::Newer) => Err(lang.backup_newer()),
        Err(SaveError::OtherRuleset) => Err(lang.backup_of_other_game()),
        Err(SaveError::Unreadable) => Err(lang.backup_unreadable()),
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WriteCsv(pub Bag);

impl Job for WriteCsv {
    const NAME: &str = "write-csv";
    type Answer = String;

    fn run(self, context: Context) -> Outcome<String> {
        context.with_names(|names| csv_file::write(names.lang, &[Block::Table(bag_report::table(names, &self.0))]))
    }
}

/// Ids that the rules lack, with their counts.
#[derive(Serialize, Deserialize)]
pub struct NameElsewhere(pub Vec<(String, u64)>);

impl Job for NameElsewhere {
    const NAME: &str = "name-elsewhere";
    /// Each with its name and its edition's, if another edition of the game has it, and else with its id.
    type Answer = Vec<String>;

    fn run(self, context: Context) -> Outcome<Vec<String>> {
        let (lang, game) = (context.lang, context.with_names(|names| names.rules.game.clone())?);
        let built_in = ruleset::built_in_ids().filter_map(|id| Choice::named(&id).rules().ok());
        let editions: Vec<_> = built_in.filter(|edition| edition.game == game).collect();
        let name = |(id, count): &(String, u64)| {
            let named = editions.iter().find_map(|edition| {
                let counted = Names { rules: edition, lang }.counted(item_id::find(edition, id)?, *count);
                Some(format!("{counted} — {}", lang.noun(&edition.name)))
            });
            named.unwrap_or_else(|| format!("{}\u{a0}× {}", lang.number(*count), excerpt(id)))
        };
        Ok(self.0.iter().map(name).collect())
    }
}

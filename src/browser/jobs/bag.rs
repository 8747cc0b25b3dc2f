use serde::{Deserialize, Serialize};

use crate::api::typed::bag_file::{self, FileError};
use crate::api::typed::entries::Entries;
use crate::api::typed::file_kind::FileKind;
use crate::api::typed::upload::Upload;
use crate::api::typed::{Block, bag_report, csv_file, item_id};
use crate::i18n::Names;
use crate::model::Bag;

#[derive(Default, Serialize, Deserialize)]
pub struct FileContent {
    pub counts: Entries<u64>,
    pub problems: Vec<String>,
    /// The text of the file, if it is a backup and not a bag.
    pub backup: Option<String>,
}

pub fn read_file(names: Names, file: &Upload) -> FileContent {
    let refused = |problem: String| FileContent { problems: vec![problem], ..FileContent::default() };
    match bag_file::read(names.rules, file) {
        Err(FileError::Misplaced(FileKind::Backup)) => FileContent {
            backup: file.tabs().into_iter().flatten().next().map(|tab| tab.text),
            ..FileContent::default()
        },
        Err(error) => refused(names.lang.bag_file_error(&error)),
        Ok(reading) => FileContent {
            problems: names.bag_problems(&reading),
            counts: item_id::write_counts(&names.rules.catalogue, reading.counts),
            backup: None,
        },
    }
}

pub fn write_csv(names: Names, bag: &Bag) -> String {
    csv_file::write(names.lang, &[Block::Table(bag_report::table(names, bag))])
}

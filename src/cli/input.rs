//! The files that commands name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::Outcome;
use crate::api::typed::item_id::Unknown;
use crate::api::typed::{ruleset, text};
use crate::i18n::Lang;
use crate::model::{Ruleset, limits};

#[derive(clap::Args)]
pub struct RulesOption {
    /// The id of a built-in ruleset, or a ruleset file
    #[arg(long, value_name = "ID|FILE")]
    ruleset: Option<String>,
}

impl RulesOption {
    pub fn with_rules(&self, lang: Lang, command: impl FnOnce(&Ruleset) -> Outcome) -> Outcome {
        let Some(name) = &self.ruleset else { return command(ruleset::default_rules()) };
        if let Some(rules) = ruleset::built_in(name) {
            return command(rules);
        }
        if !Path::new(name).exists() {
            return Err(vec![format!(
                "--ruleset: {}",
                lang.unknown(&Unknown::among(name, ruleset::built_in_ids()))
            )]);
        }
        let bytes = read(Path::new(name), lang)?;
        let json = text::decode(&bytes)
            .map_err(|_| vec![format!("{name}: {}", lang.not_unicode_json())])?;
        match ruleset::read(&json) {
            Ok(rules) => command(&rules),
            Err(faults) => Err(faults
                .iter()
                .map(|fault| format!("{name}: {}", lang.rule_fault(fault)))
                .collect()),
        }
    }
}

/// Stops at the limit, so that an endless file is refused as quickly as a large one.
fn read(path: &Path, lang: Lang) -> Result<Vec<u8>, Vec<String>> {
    let mut bytes = Vec::new();
    let problem = match File::open(path)
        .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
    {
        Ok(size) if size <= limits::FILE_BYTES => return Ok(bytes),
        Ok(_) => lang.over_file_limit(),
        Err(error) => error.to_string(),
    };
    Err(vec![format!("{}: {problem}", path.display())])
}

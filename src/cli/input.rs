//! The files that commands name.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::api::typed::ruleset::{Choice, Given, Refusal};
use crate::api::typed::{bag_file, ruleset, text};
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Ruleset, limits};

#[derive(clap::Args)]
pub struct RulesOption {
    /// The id of a built-in ruleset, or a ruleset file
    #[arg(long, value_name = "ID|FILE")]
    ruleset: Option<String>,
    /// The id of a built-in patch, or a patch file
    #[arg(long, value_name = "ID|FILE")]
    patch: Option<String>,
}

impl RulesOption {
    pub fn with_rules(&self, lang: Lang, command: impl FnOnce(&Ruleset) -> Outcome) -> Outcome {
        command(&*self.with_choice(lang, |choice| choice.rules())?)
    }

    /// A built-in id wins over a file of that name.
    pub fn with_choice<T>(
        &self,
        lang: Lang,
        open: impl FnOnce(Choice) -> Result<T, Refusal>,
    ) -> Result<T, Vec<String>> {
        let is_built_in = |name: &str| {
            ruleset::built_in_ids().any(|id| id == name) || ruleset::built_in_patches().any(|(id, _)| id == name)
        };
        let content = |name: &Option<String>| {
            let path = name.as_ref().filter(|name| !is_built_in(name) && Path::new(name).exists());
            let decoded = |name: &String| match text::decode(&read(Path::new(name), lang)?) {
                Ok(json) => Ok(json.into_owned()),
                Err(_) => Err(vec![format!("{name}: {}", lang.not_unicode_json())]),
            };
            path.map(decoded).transpose()
        };
        let (ruleset, patch) = (content(&self.ruleset)?, content(&self.patch)?);
        let choice = Choice {
            ruleset: ruleset.as_deref().map(Given::File).or(self.ruleset.as_deref().map(Given::Name)),
            patch: patch.as_deref().map(Given::File).or(self.patch.as_deref().map(Given::Name)),
        };
        open(choice).map_err(|refusal| {
            let (flag, name, file) = if refusal.is_of_patch() {
                ("--patch", &self.patch, &patch)
            } else {
                ("--ruleset", &self.ruleset, &ruleset)
            };
            let subject = file.as_ref().and(name.as_deref()).unwrap_or(flag);
            lang.rules_refusal(&refusal).iter().map(|line| format!("{subject}: {line}")).collect()
        })
    }
}

#[derive(clap::Args)]
pub struct BagOption {
    /// What you own, as any file that `bigorna bag` reads
    #[arg(long, value_name = "FILE")]
    bag: Option<PathBuf>,
}

impl BagOption {
    pub fn read(&self, names: Names) -> Result<Bag, Vec<String>> {
        self.bag.as_ref().map_or(Ok(Bag::default()), |path| read_bag(names, path))
    }
}

/// One bad line refuses the file, since a total from part of a bag would be wrong.
pub fn read_bag(names: Names, path: &Path) -> Result<Bag, Vec<String>> {
    let bytes = read(path, names.lang)?;
    let problems = match text::decode(&bytes).map(|text| bag_file::read(names.rules, &text)) {
        Ok(Ok(reading)) if reading.problems.is_empty() => return Ok(reading.counts.into_iter().collect()),
        Ok(Ok(reading)) => names.bag_problems(&reading),
        Ok(Err(error)) => vec![names.lang.bag_file_error(&error)],
        Err(_) => vec![names.lang.not_unicode().to_owned()],
    };
    Err(problems.iter().map(|problem| format!("{}: {problem}", path.display())).collect())
}

/// Stops at the limit, so that an endless file is refused as quickly as a large one.
fn read(path: &Path, lang: Lang) -> Result<Vec<u8>, Vec<String>> {
    let mut bytes = Vec::new();
    let mut fill = |input: &mut dyn Read| input.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    let size = if path == Path::new("-") {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| fill(&mut file))
    };
    let problem = match size {
        Ok(size) if size <= limits::FILE_BYTES => return Ok(bytes),
        Ok(_) => lang.over_file_limit(),
        Err(error) => error.to_string(),
    };
    Err(vec![format!("{}: {problem}", path.display())])
}

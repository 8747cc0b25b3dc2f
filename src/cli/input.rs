//! The files that commands name.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::api::typed::file_kind::FileKind;
use crate::api::typed::ruleset::{Choice, Given, Refusal, figure_book};
use crate::api::typed::upload::{Upload, UploadError};
use crate::api::typed::{bag_file, one_line, ruleset, upload, workbook};
use crate::i18n::{Lang, Names};
use crate::model::{Bag, Ruleset, limits};

#[derive(clap::Args)]
pub struct RulesOption {
    /// The id of a built-in ruleset, a ruleset file, or a recipe sheet
    #[arg(long, value_name = "ID|FILE")]
    pub ruleset: Option<String>,
    /// The id of a built-in patch, or a patch file; it implies its ruleset
    #[arg(long, value_name = "ID|FILE")]
    pub patch: Option<String>,
}

impl RulesOption {
    pub fn with_rules<T>(&self, lang: Lang, command: impl FnOnce(&Ruleset) -> Outcome<T>) -> Outcome<T> {
        command(&*self.with_choice(lang, |choice| choice.rules())?)
    }

    /// A built-in id wins over a file of that name.
    pub fn with_choice<T>(
        &self,
        lang: Lang,
        open: impl FnOnce(Choice) -> Result<T, Refusal>,
    ) -> Result<T, Vec<String>> {
        let ruleset_file =
            file_named(&self.ruleset).map(|path| rules_in(&read_upload(path, lang)?, path, lang)).transpose()?;
        let given = ruleset_file.as_deref().map(Given::File).or(self.ruleset.as_deref().map(Given::Name));
        let patch_file = file_named(&self.patch).map(|path| read_patch(path, given, lang)).transpose()?;
        let mut choice = Choice {
            ruleset: given,
            patch: patch_file.as_deref().map(Given::File).or(self.patch.as_deref().map(Given::Name)),
        };
        let implied = self.ruleset.is_none().then(|| choice.read_patch().ok()).flatten().map(|patch| patch.ruleset);
        if let Some(id) = implied.as_ref().filter(|id| ruleset::built_in_ids().any(|known| known == **id)) {
            choice.ruleset = Some(Given::Name(id));
        }
        let opened = open(choice).map_err(|refusal| self.worded(&refusal, lang))?;
        let of_ruleset = choice.ruleset.map(Given::warnings).unwrap_or_default();
        warn(self.ruleset.as_deref().unwrap_or_default(), lang.rule_faults(&of_ruleset), lang);
        let patch_name = file_named(&self.patch).and(self.patch.as_deref()).unwrap_or("--patch");
        warn(patch_name, lang.rule_faults(&choice.patch_warnings()), lang);
        Ok(opened)
    }

    fn worded(&self, refusal: &Refusal, lang: Lang) -> Vec<String> {
        let (flag, name) = if refusal.is_of_patch() { ("--patch", &self.patch) } else { ("--ruleset", &self.ruleset) };
        let mut lines = lang.rules_refusal(refusal);
        if matches!(refusal, Refusal::UnknownRuleset(_) | Refusal::UnknownPatch(_)) {
            lines = lines.iter().map(|unknown| lang.nor_a_file(unknown)).collect();
        }
        about_file(file_named(name).and(name.as_deref()).unwrap_or(flag), lines)
    }
}

/// No id has an extension or a folder, so such a name is a file's even if there is none.
fn file_named(name: &Option<String>) -> Option<&Path> {
    let name = name.as_deref()?;
    let is_built_in =
        ruleset::built_in_ids().any(|id| id == name) || ruleset::built_in_patches().any(|(id, _)| id == name);
    let is_file = name.contains(['.', '/', '\\']) || Path::new(name).exists();
    (is_file && !is_built_in).then(|| Path::new(name))
}

/// Whether a name is a patch's: a built-in one's id, a packed one, or a file that holds one.
pub fn names_a_patch(name: &str, lang: Lang) -> bool {
    match file_named(&Some(name.to_owned())) {
        Some(path) => read_patch(path, None, lang).is_ok_and(|text| FileKind::of(&text) == Some(FileKind::Patch)),
        None => Choice::DEFAULT.with_patch(name).read_patch().is_ok(),
    }
}

pub fn about_file(name: &str, problems: Vec<String>) -> Vec<String> {
    problems.iter().map(|problem| format!("{name}: {problem}")).collect()
}

pub fn about_path(path: &Path, problems: Vec<String>) -> Vec<String> {
    about_file(&path.display().to_string(), problems)
}

pub fn warn(name: &str, warnings: Vec<String>, lang: Lang) {
    about_file(name, warnings).iter().for_each(|warning| eprintln!("bigorna: {}", one_line(&lang.warns(warning))));
}

/// The text of a ruleset, from that or from a recipe sheet.
pub fn rules_in(file: &Upload, path: &Path, lang: Lang) -> Outcome {
    let opened = ruleset::open(file, &path.file_name().unwrap_or_default().to_string_lossy())
        .map_err(|refusal| about_path(path, lang.rules_refusal(&refusal)))?;
    warn(&path.display().to_string(), opened.warnings.iter().map(|warning| lang.sheet_fault(warning)).collect(), lang);
    Ok(opened.json)
}

fn read_patch(path: &Path, ruleset: Option<Given>, lang: Lang) -> Outcome {
    match read_upload(path, lang)? {
        Upload::Text(text) => whole(text, path, lang),
        workbook => figure_book_as_patch(&workbook, ruleset, path, lang)
            .unwrap_or_else(|| Err(about_path(path, vec![lang.workbook_as_patch().to_owned()]))),
    }
}

/// The text of the patch, or nothing if the file is no workbook of figures.
pub fn figure_book_as_patch(file: &Upload, ruleset: Option<Given>, path: &Path, lang: Lang) -> Option<Outcome> {
    let patch = figure_book::read(file, ruleset)?;
    Some(patch.map(|patch| patch.written()).map_err(|refusal| about_path(path, lang.rules_refusal(&refusal))))
}

pub fn read_text(path: &Path, lang: Lang) -> Outcome {
    whole(decoded(&read(path, lang)?), path, lang)
}

fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn whole(text: String, path: &Path, lang: Lang) -> Outcome {
    if upload::is_unicode(&text) {
        Ok(text)
    } else {
        Err(about_path(path, vec![lang.upload_error(UploadError::NotUnicode)]))
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> Outcome<()> {
    fs::write(path, bytes).map_err(|error| about_path(path, vec![error.to_string()]))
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
    let problems = match bag_file::read(names.rules, &read_upload(path, names.lang)?) {
        Ok(reading) if reading.problems.is_empty() => return Ok(reading.counts.into_iter().collect()),
        Ok(reading) => names.bag_problems(&reading),
        Err(error) => vec![names.lang.bag_file_error(&error)],
    };
    Err(about_path(path, problems))
}

pub fn read_upload(path: &Path, lang: Lang) -> Result<Upload, Vec<String>> {
    let bytes = read(path, lang)?;
    Ok(if upload::is_workbook(&bytes) { workbook::read(&bytes) } else { Upload::Text(decoded(&bytes)) })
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
        Err(error) => unreadable(&error, path, lang),
    };
    Err(about_path(path, vec![problem]))
}

pub fn unreadable(error: &io::Error, path: &Path, lang: Lang) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => lang.no_such_file().to_owned(),
        _ if path.is_dir() => lang.is_a_folder().to_owned(),
        _ => error.to_string(),
    }
}

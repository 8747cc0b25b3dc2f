//! The last step of the site's build.

use std::fs;
use std::path::{Path, PathBuf};

use super::Outcome;
use super::export::parse_site;
use crate::api::typed::SEED;
use crate::api::typed::export::safe_address;
use crate::api::typed::ruleset::{Choice, built_in_ids};
use crate::api::typed::site::{self, first_answer, reference, stand_in};
use crate::i18n::Lang;

#[derive(clap::Args)]
pub struct Options {
    /// Where index.html is
    folder: PathBuf,
    /// Where that folder will be hosted
    #[arg(long, value_name = "URL", value_parser = parse_site)]
    address: Option<String>,
}

pub fn run(Options { folder, address }: &Options, lang: Lang) -> Outcome {
    let rulesets: Result<Vec<_>, _> = built_in_ids().map(|id| Choice::named(&id).rules()).collect();
    let rulesets = rulesets.map_err(|refusal| lang.rules_refusal(&refusal))?;
    let (rulesets, default) = (Vec::from_iter(rulesets.iter().map(AsRef::as_ref)), &*rulesets[0]);
    let address = address.as_ref().map(|address| safe_address(address.trim_end_matches('/')) + "/");

    let mut files = reference::files(&rulesets, address.as_deref(), SEED).map_err(|problem| vec![problem])?;
    let html = fs::read_to_string(folder.join("index.html")).map_err(|error| vec![format!("index.html: {error}")])?;
    let body = first_answer::answer(default, SEED).unwrap_or_else(stand_in::waiting) + &reference::entrances(default);
    let index = site::index(&html, default, address.as_deref(), &body);
    files.push(("index.html".to_owned(), index.ok_or_else(|| vec!["index.html lacks its marks".to_owned()])?));
    files.extend(Lang::loaded().map(|(lang, table)| (format!("app/languages/{}.txt", lang.code()), table.to_owned())));
    for (path, text) in &files {
        write(&folder.join(path), text).map_err(|error| vec![format!("{path}: {error}")])?;
    }
    Ok(format!("Wrote {} files.", files.len()))
}

fn write(path: &Path, text: &str) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

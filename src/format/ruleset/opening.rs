//! Someone's file as the text of a ruleset or patch, whether it was that or a recipe sheet.

use super::{Fault, Problem, Refusal};
use crate::format::sheet::{self, Imported};
use crate::format::upload::{Tab, Upload};

/// The sheet's game is named after the file.
pub fn open(file: &Upload, file_name: &str) -> Result<Imported, Refusal> {
    let tabs = file.tabs().map_err(|error| Refusal::Ruleset(Fault::only("", Problem::Upload(error))))?;
    let (stem, extension) = file_name.rsplit_once('.').unwrap_or((file_name, ""));
    if let [Tab { name: None, text, .. }] = &tabs[..] {
        let looks_like_json = extension.eq_ignore_ascii_case("json") || text.lines().any(|line| line.trim() == "{");
        if text.trim_start().starts_with('{') || looks_like_json && !sheet::has_headings(text) {
            return Ok(Imported { json: text.clone(), warnings: Vec::new() });
        }
    }
    sheet::read(&tabs, stem).map_err(Refusal::Sheet)
}

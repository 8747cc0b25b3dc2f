//! The layers of `docs/architecture.md`, checked on the source.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::tempest;

/// Each folder, with the others that it may name.
const LAYERS: [(&str, &[&str]); 11] = [
    ("model", &[]),
    ("engine", &["model"]),
    ("format", &["model"]),
    ("i18n", &["model", "engine", "format"]),
    ("report", &["model", "engine", "format", "i18n"]),
    ("api", &["model", "engine", "format", "i18n", "report"]),
    ("app", &["model", "i18n", "api"]),
    ("cli", &["model", "i18n", "api"]),
    ("browser", &["i18n", "api", "app"]),
    ("ui", &["model", "i18n", "api", "app", "browser"]),
    ("bin", &[]),
];

pub fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each file with its code, up to its tests.
fn files(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(code) => vec![(path, code.split("mod tests {").next().unwrap().to_owned())],
        Err(_) => files(&path),
    };
    let is_test = |path: &PathBuf| ["tests.rs", "mutations", "stories"].iter().any(|name| path.ends_with(name));
    paths.filter(|path| !is_test(path)).flat_map(read).collect()
}

pub fn all_source() -> Vec<(PathBuf, String)> {
    files(&source())
}

/// The layers that a file names, by `crate::` or by climbing out of its own.
fn named_layers(path: &Path, code: &str) -> Vec<&'static str> {
    let depth = path.strip_prefix(source()).unwrap().iter().count() - usize::from(path.ends_with("mod.rs"));
    assert!(!code.contains("crate::{") && !code.contains(&"super::".repeat(depth)), "{path:?} hides what it uses");
    LAYERS.into_iter().map(|(layer, _)| layer).filter(|layer| code.contains(&format!("crate::{layer}"))).collect()
}

#[test]
fn each_layer_names_only_those_below_it() {
    let folders = fs::read_dir(source()).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len());
    for (layer, allowed) in LAYERS {
        for (path, code) in files(&source().join(layer)) {
            for named in named_layers(&path, &code) {
                assert!(named == layer || allowed.contains(&named), "{path:?} uses {named}");
            }
        }
    }
}

#[test]
fn only_the_front_ends_reach_the_world_outside() {
    let outside = ["leptos", "web_sys", "js_sys", "gloo_", "std::fs", "std::io", "std::env", "std::time", "println!"];
    for (layer, _) in LAYERS.into_iter().take_while(|(layer, _)| *layer != "cli") {
        for (path, code) in files(&source().join(layer)) {
            let code = code.replace("std::io::Cursor", "").replace("std::io::{Cursor, Write}", "");
            assert_eq!(outside.iter().find(|name| code.contains(*name)), None, "in {path:?}");
        }
    }
}

#[test]
fn only_api_is_public() {
    let root = fs::read_to_string(source().join("lib.rs")).unwrap().replace("#[doc(hidden)]\npub", "");
    assert_eq!(Vec::from_iter(root.lines().filter(|line| line.starts_with("pub"))), ["pub mod api;"]);
}

/// Every id of the game's items that stands in the code alone, or with a grade as in `steel.blue`.
fn named_items(code: &str) -> Vec<String> {
    let rules = tempest();
    let ids =
        |list: &str| Vec::from_iter(rules[list].as_array().unwrap().iter().map(|entry| entry["id"].as_str().unwrap()));
    let grades = ids("grades");
    let spellings = |id: &str| {
        [format!("\"{id}\""), format!("`{id}`")]
            .into_iter()
            .chain(Vec::from_iter(grades.iter().map(|grade| format!("{id}.{grade}"))))
    };
    ids("items").into_iter().flat_map(spellings).filter(|spelling| code.contains(spelling)).collect()
}

#[test]
fn no_item_of_the_game_is_named_in_the_source() {
    assert_eq!(named_items(r#"parse("copper"); /// As in steel.blue:3"#), ["\"copper\"", "steel.blue"]);
    let named = all_source().into_iter().map(|(path, code)| (path, named_items(&code)));
    assert_eq!(Vec::from_iter(named.filter(|(_, named)| !named.is_empty())), []);
}

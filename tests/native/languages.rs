//! The files of `public/languages`, and the build's check of them.

#[allow(dead_code, reason = "only the checks are tested here")]
#[path = "../../scripts/lib/languages.rs"]
mod build;

use serde_json::{Value, json};

use crate::command_line::run;
use crate::layers::all_source;

fn checked(english: Value, other: Value) -> Result<String, String> {
    build::table(&build::messages(english.as_object().unwrap())?, other.as_object().unwrap())
}

#[test]
fn a_language_has_just_the_english_keys_and_placeholders() {
    let english = json!({"bag": "Bag", "and": "{a} and {b}", "@and": {"placeholders": {"a": {}, "b": {}}}});
    let problem = |other| checked(english.clone(), other).unwrap_err();
    assert_eq!(checked(english.clone(), json!({"and": "{b} y {a}", "bag": "Bolsa"})).unwrap(), "Bolsa\u{1e}{1} y {0}");
    assert_eq!(problem(json!({"and": "{a} y {b}"})), "bag is missing");
    assert_eq!(problem(json!({"bag": "", "and": "{a} y {b}", "bga": ""})), "bga is no message of the English file");
    for text in ["{a}", "{a} y {c}", "{a} y {b} y {c}"] {
        assert_eq!(problem(json!({"bag": "", "and": text})), r#"and must have just the placeholders ["a", "b"]"#);
    }
    assert_eq!(problem(json!({"bag": "", "and": "{a} y b}"})), "and has a stray brace");
    let names = json!({"Key": {"text": "Llave", "form": "feminine"}});
    assert!(problem(json!({"bag": "", "and": "{a}{b}", "@@x-names": names})).starts_with("the name Key must"));
    assert_eq!(checked(json!({"and": "{a} {b}"}), json!({})).unwrap_err(), "@and must list its placeholders");
}

#[test]
fn every_message_is_used() {
    let english: Value = serde_json::from_str(include_str!("../../public/languages/en.arb")).unwrap();
    let code = String::from_iter(all_source().into_iter().map(|(_, code)| code));
    let is_used = |key: &str| code.contains(&format!(".{key}(")) || code.contains(&format!("::{key}"));
    let keys = english.as_object().unwrap().keys().filter(|key| !key.starts_with('@') && !key.starts_with("field_"));
    assert_eq!(Vec::from_iter(keys.filter(|key| !is_used(key))), [""; 0]);
}

#[test]
fn every_translated_name_is_one_that_a_ruleset_has() {
    let read = |file: std::io::Result<std::fs::DirEntry>| std::fs::read_to_string(file.unwrap().path()).ok();
    let languages = std::fs::read_dir("public/languages").unwrap().filter_map(read);
    let languages = Vec::from_iter(languages.map(|text| serde_json::from_str::<Value>(&text).unwrap()));
    let folders = ["public/rulesets", "public/rulesets/patches"].map(|folder| std::fs::read_dir(folder).unwrap());
    let files = String::from_iter(folders.into_iter().flatten().filter_map(read));
    let names =
        Vec::from_iter(languages.iter().filter_map(|own| own["@@x-names"].as_object()).flat_map(|names| names.keys()));
    assert!(names.iter().any(|name| *name == "Steel"));
    assert_eq!(
        Vec::from_iter(names.into_iter().filter(|name| !files.contains(&format!("\"en\": {}", json!(name))))),
        [""; 0]
    );
}

#[test]
fn spanish_names_agree_with_their_grades_and_read_back() {
    let printed = run(&["cost", "twin-pistols.purple", "--from", "purple", "--lang", "es"], b"");
    for words in ["Pistolas Gemelas Épicas", "Escama Morada", "Acero Morado", "Reglas de Tempest del 28/09/2026"] {
        assert!(printed.out.contains(words), "{} lacks {words}", printed.out);
    }
    let bag = run(&["bag", "-", "--json"], "Objeto;Cantidad\nEscama Morada;2\nacero gris;1.500".as_bytes());
    assert_eq!(serde_json::from_str::<Value>(&bag.out).unwrap(), json!({"scale.purple": 2, "steel.grey": 1500}));
    let bag = run(&["bag", "-", "--json"], b"Objeto;Refinado;Tengo;Faltan\nKatana Rara;5;1;3");
    assert_eq!(serde_json::from_str::<Value>(&bag.out).unwrap(), json!({"katana.blue.r5": 1}));
    let misspelt = run(&["bag", "-", "--lang", "en"], b"Cuerno Morad 3");
    assert!(misspelt.err.contains(r#"did you mean "Cuerno Morado""#), "{}", misspelt.err);
}

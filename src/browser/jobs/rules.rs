//! The jobs about the rules themselves.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::file_kind::FileKind;
use crate::api::typed::item_id;
use crate::api::typed::ruleset::patch::Patch;
use crate::api::typed::ruleset::{self, Choice, Given, Refusal, figures};
use crate::api::typed::upload::Upload;
use crate::browser::wire;
use crate::i18n::{Lang, Names, excerpt};

/// What was asked for, or each reason that it was refused.
pub type Reply<T> = Result<T, Vec<String>>;

#[derive(Serialize, Deserialize)]
pub struct Loaded {
    /// As they go over the wire.
    pub rules: Vec<u8>,
    /// A patch that is refused leaves the rules as they were.
    pub patch_problems: Vec<String>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    pub id: String,
    pub name: String,
    pub about: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ExamplePatch {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Changes {
    pub lines: Vec<String>,
    pub patch_file: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Unknown {
    pub path: String,
    pub label: String,
    /// What the patch has put there.
    pub filled: Option<u64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Opened {
    pub file: RulesFile,
    pub warnings: Vec<String>,
}

/// A sound file, as it is to be kept.
#[derive(Clone, Serialize, Deserialize)]
pub enum RulesFile {
    Ruleset { id: String, text: String },
    Patch { ruleset: String, packed: String },
}

pub fn worded<T>(lang: Lang, outcome: Result<T, Refusal>) -> Reply<T> {
    outcome.map_err(|refusal| lang.rules_refusal(&refusal))
}

pub fn load(lang: Lang, choice: Choice) -> Result<Loaded, Refusal> {
    let unpatched = choice.with_patch("").rules()?;
    let (rules, patch_problems) = match choice.rules() {
        Ok(rules) => (rules, Vec::new()),
        Err(refusal) => (unpatched, lang.rules_refusal(&refusal)),
    };
    let warnings =
        lang.rule_faults(&[choice.patch_warnings(), choice.ruleset.map(Given::warnings).unwrap_or_default()].concat());
    Ok(Loaded { rules: wire::write(&*rules), patch_problems, warnings })
}

pub fn games(lang: Lang) -> Result<Vec<Game>, Refusal> {
    let game = |id: String| {
        let rules = Choice::named(&id).rules()?;
        let about = rules.about.as_ref().map_or("", |about| lang.noun(about)).to_owned();
        Ok(Game { id, name: lang.noun(&rules.name).to_owned(), about })
    };
    ruleset::built_in_ids().map(game).collect()
}

/// Each with its name and its edition's, if another edition of the game has it, and else with its id.
pub fn name_elsewhere(Names { rules, lang }: Names, counts: &[(String, u64)]) -> Vec<String> {
    let built_in = ruleset::built_in_ids().filter_map(|id| Choice::named(&id).rules().ok());
    let editions: Vec<_> = built_in.filter(|edition| edition.game == rules.game).collect();
    let name = |(id, count): &(String, u64)| {
        let named = editions.iter().find_map(|edition| {
            let counted = Names { rules: edition, lang }.counted(item_id::find(edition, id)?, *count);
            Some(format!("{counted} — {}", lang.noun(&edition.name)))
        });
        named.unwrap_or_else(|| format!("{}\u{a0}× {}", lang.number(*count), excerpt(id)))
    };
    counts.iter().map(name).collect()
}

pub fn patches(lang: Lang, choice: Choice) -> Result<Vec<ExamplePatch>, Refusal> {
    let file = choice.file()?;
    let fitting = ruleset::built_in_patches().filter(|(_, patch)| patch.apply(&mut file.clone()).is_ok());
    let example = |(id, patch): (&str, Patch)| ExamplePatch {
        id: id.to_owned(),
        name: patch.name.as_ref().map_or(id, |name| lang.noun(name)).to_owned(),
    };
    Ok(fitting.map(example).collect())
}

pub fn changes(lang: Lang, choice: Choice) -> Result<Changes, Refusal> {
    let (file, rules, patch) = (choice.file()?, choice.rules()?, choice.read_patch()?);
    let names = FigureNames { names: Names { rules: &rules, lang }, file: &file };
    let lines = patch.changes.iter().map(|change| names.change(change)).collect();
    Ok(Changes { lines, patch_file: patch.written() })
}

pub fn unknowns(lang: Lang, choice: Choice) -> Result<Vec<Unknown>, Refusal> {
    let (file, rules, patch) = (choice.file()?, choice.rules()?, choice.read_patch()?);
    let names = FigureNames { names: Names { rules: &rules, lang }, file: &file };
    let unknown = |figure: &figures::Figure| {
        let change = patch.changes.iter().find(|change| change.path == figure.path());
        let filled = change.and_then(|change| change.to.as_f64()).filter(|count| count.fract() == 0.0);
        Unknown { path: figure.path(), label: names.label(&figure.keys), filled: filled.map(|count| count as u64) }
    };
    Ok(figures::all(&file).iter().filter(|figure| figure.is_unknown()).map(unknown).collect())
}

pub fn fill(choice: Choice, counts: &[(String, Option<u64>)]) -> Result<String, Refusal> {
    let (file, mut patch) = (choice.file()?, choice.read_patch()?);
    for (path, count) in counts {
        patch.set(&file, path, count.map_or(Value::Null, Value::from));
    }
    let packed = patch.packed();
    choice.with_patch(&packed).rules()?;
    Ok(packed)
}

pub fn read(lang: Lang, choice: Choice, name: &str, upload: &Upload) -> Result<Opened, Refusal> {
    let imported = ruleset::open(upload, name)?;
    let json = &imported.json;
    let file =
        if FileKind::of(json) == Some(FileKind::Patch) { read_patch(choice, json)? } else { read_ruleset(json)? };
    let mut warnings: Vec<String> = imported.warnings.iter().map(|warning| lang.sheet_fault(warning)).collect();
    warnings.extend(lang.rule_faults(&Given::File(json).warnings()));
    Ok(Opened { file, warnings })
}

fn read_ruleset(json: &str) -> Result<RulesFile, Refusal> {
    let rules = Choice { ruleset: Some(Given::File(json)), patch: None }.rules()?;
    Ok(RulesFile::Ruleset { id: rules.id.clone(), text: json.trim_start().to_owned() })
}

/// A patch for a built-in ruleset other than the chosen one brings that ruleset with it.
fn read_patch(choice: Choice, json: &str) -> Result<RulesFile, Refusal> {
    let patch = Patch::read(json).map_err(Refusal::Patch)?;
    let is_for_another = choice.file()?["id"] != patch.ruleset && ruleset::built_in_ids().any(|id| id == patch.ruleset);
    let ruleset = if is_for_another { Some(Given::Name(&patch.ruleset)) } else { choice.ruleset };
    Choice { ruleset, patch: Some(Given::File(json)) }.rules()?;
    Ok(RulesFile::Patch { packed: patch.packed(), ruleset: patch.ruleset })
}

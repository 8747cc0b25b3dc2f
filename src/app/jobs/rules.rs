//! The jobs about the rules themselves.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::job::{Context, Job, Outcome};
use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::file_kind::FileKind;
use crate::api::typed::pack::{self, PackError};
use crate::api::typed::ruleset::figures::Figure;
use crate::api::typed::ruleset::patch::Patch;
use crate::api::typed::ruleset::{self, Choice, Given, Refusal, figure_book, figures};
use crate::api::typed::upload::Upload;
use crate::app::setup::{Loaded, Wanted};
use crate::app::wire;
use crate::i18n::{Lang, Names};
use crate::model::limits;

#[derive(Serialize, Deserialize)]
pub struct LoadRules {
    /// A link's file, which takes the place of the ruleset, and the id that the link says it has.
    packed: Option<String>,
    id: String,
}

impl LoadRules {
    pub fn of(wanted: &Wanted) -> Self {
        Self { packed: wanted.carried.clone(), id: wanted.ruleset.clone() }
    }
}

impl Job for LoadRules {
    const NAME: &str = "load-rules";
    type Answer = Loaded;

    fn run(self, context: Context) -> Outcome<Loaded> {
        let damaged = |error: PackError| {
            vec![
                if error == PackError::Newer { context.lang.link_newer() } else { context.lang.carried_file_damaged() }
                    .to_owned(),
            ]
        };
        let unpacked = self.packed.as_ref().map(|packed| pack::unseal(packed, "")).transpose().map_err(damaged)?;
        let context = context.under(unpacked.as_deref().unwrap_or(context.rules.ruleset), context.rules.patch);
        let (lang, choice) = (context.lang, context.choice());
        let file = matches!(choice.ruleset, Some(Given::Stored(_))).then_some(context.rules.ruleset);
        let unpatched = context.worded(choice.with_patch("").rules())?;
        if unpacked.is_some() && (file.is_none() || self.id != unpatched.id) {
            return Err(damaged(PackError::Damaged));
        }
        let has_built_in_id = ruleset::built_in_ids().any(|id| id == unpatched.id);
        let packed = file.map(|file| pack::seal(file, "", pack::compressed));
        let (rules, patch_problems) = match choice.rules() {
            Ok(rules) => (rules, Vec::new()),
            Err(refusal) => (unpatched, lang.rules_refusal(&refusal)),
        };
        let warnings = [choice.patch_warnings(), choice.ruleset.map(Given::warnings).unwrap_or_default()].concat();
        let packed = packed.filter(|packed| packed.len() <= limits::FILE_IN_LINK);
        let rules = wire::write(&rules);
        Ok(Loaded { rules, patch_problems, warnings: lang.rule_faults(&warnings), unpacked, has_built_in_id, packed })
    }
}

#[derive(Serialize, Deserialize)]
pub struct ListRules;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RulesList {
    pub built_in: Vec<Game>,
    /// The id and the name of each built-in patch that fits the chosen ruleset.
    pub patches: Vec<(String, String)>,
    /// What the chosen patch changes, and its file.
    pub changes: Vec<String>,
    pub patch_file: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub id: String,
    /// What its editions share.
    pub game: String,
    pub name: String,
    pub about: String,
}

impl Job for ListRules {
    const NAME: &str = "list-rules";
    type Answer = RulesList;

    fn run(self, context: Context) -> Outcome<RulesList> {
        context.worded(list(context.lang, context.choice()))
    }
}

fn list(lang: Lang, choice: Choice) -> Result<RulesList, Refusal> {
    let game = |id: String| {
        let rules = Choice::named(&id).rules()?;
        let about = rules.about.as_ref().map_or("", |about| lang.noun(about)).to_owned();
        Ok(Game { id, game: rules.game.clone(), name: lang.noun(&rules.name).to_owned(), about })
    };
    let (file, rules, patch) = (choice.file()?, choice.rules()?, choice.read_patch()?);
    let fitting = ruleset::built_in_patches().filter(|(_, patch)| patch.apply(&mut file.clone()).is_ok());
    let example =
        |(id, patch): (&str, Patch)| (id.to_owned(), patch.name.as_ref().map_or(id, |name| lang.noun(name)).to_owned());
    let names = FigureNames { names: Names { rules: &rules, lang }, file: &file };
    Ok(RulesList {
        built_in: ruleset::built_in_ids().map(game).collect::<Result<_, Refusal>>()?,
        patches: fitting.map(example).collect(),
        changes: patch.changes.iter().map(|change| names.change(change)).collect(),
        patch_file: patch.written(),
    })
}

/// The figures that a player may edit in place.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ListFigures {
    Unknown,
    OfLoot,
}

impl ListFigures {
    fn among(self, all: &[Figure]) -> Vec<&Figure> {
        // A table of sources goes with the loot if any of its rows has a quality.
        let rolled = Vec::from_iter(all.iter().filter(|figure| figure.keys.iter().any(|key| key == "quality")));
        let is_of_loot = |figure: &Figure| {
            let is_rolled = rolled.iter().any(|own| figure.keys.starts_with(&own.keys[..2]));
            figure.keys[0] == "loot" || is_rolled && figure.value.is_number()
        };
        all.iter()
            .filter(|figure| if self == Self::Unknown { figure.is_unknown() } else { is_of_loot(figure) })
            .collect()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListedFigure {
    pub path: String,
    pub label: String,
    /// Whether it may have decimals.
    pub is_percentage: bool,
    pub published: Option<f64>,
    /// What the patch has put there.
    pub patched: Option<f64>,
}

impl Job for ListFigures {
    const NAME: &str = "list-figures";
    type Answer = Vec<ListedFigure>;

    fn run(self, context: Context) -> Outcome<Self::Answer> {
        let choice = context.choice();
        let (file, patch) = (context.worded(choice.file())?, context.worded(choice.read_patch())?);
        context.with_names(|names| {
            let names = FigureNames { names, file: &file };
            let listed = |figure: &Figure| ListedFigure {
                path: figure.path(),
                label: names.label(&figure.keys),
                is_percentage: figure.is_percentage(),
                published: figure.value.as_f64(),
                patched: patch
                    .changes
                    .iter()
                    .find(|change| change.path == figure.path())
                    .and_then(|own| own.to.as_f64()),
            };
            self.among(&figures::all(&file)).into_iter().map(listed).collect()
        })
    }
}

/// Paths, and the numbers to put there.
#[derive(Clone, Serialize, Deserialize)]
pub struct SetFigures(pub Vec<(String, Option<f64>)>);

impl Job for SetFigures {
    const NAME: &str = "set-figures";
    /// The packed patch.
    type Answer = String;

    fn run(self, context: Context) -> Outcome<String> {
        let choice = context.choice();
        let (file, mut patch) = (context.worded(choice.file())?, context.worded(choice.read_patch())?);
        for (path, number) in self.0 {
            patch.set(&file, &path, number.map_or(Value::Null, figures::number));
        }
        let packed = patch.packed();
        context.worded(choice.with_patch(&packed).rules())?;
        Ok(packed)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ReadRules {
    pub name: String,
    pub upload: Upload,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub file: RulesFile,
    pub warnings: Vec<String>,
}

/// A sound file, as it is to be kept.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum RulesFile {
    Ruleset { id: String, text: String },
    Patch { ruleset: String, packed: String },
}

impl Job for ReadRules {
    const NAME: &str = "read-rules";
    type Answer = Opened;

    fn run(self, context: Context) -> Outcome<Opened> {
        if let Some(patch) = figure_book::read(&self.upload, context.choice().ruleset) {
            let patch = context.worded(patch)?;
            let file = RulesFile::Patch { packed: patch.packed(), ruleset: patch.ruleset };
            return Ok(Opened { file, warnings: Vec::new() });
        }
        let (lang, imported) = (context.lang, context.worded(ruleset::open(&self.upload, &self.name))?);
        let json = &imported.json;
        let is_patch = FileKind::of(json) == Some(FileKind::Patch);
        let file = context.worded(if is_patch { read_patch(context.choice(), json) } else { read_ruleset(json) })?;
        let mut warnings: Vec<String> = imported.warnings.iter().map(|warning| lang.sheet_fault(warning)).collect();
        warnings.extend(lang.rule_faults(&Given::File(json).warnings()));
        Ok(Opened { file, warnings })
    }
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

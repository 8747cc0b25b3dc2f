//! The jobs about the rules themselves.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::api::typed::figure_names::FigureNames;
use crate::api::typed::ruleset::patch::Patch;
use crate::api::typed::ruleset::{self, Choice, Given, Refusal, figures};
use crate::api::typed::text;
use crate::browser::wire;
use crate::i18n::{Lang, Names};

/// One shape for all of these jobs keeps the page's reading code small.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RulesReply {
    pub problems: Vec<String>,
    /// What chooses the rules: a ruleset's id, and a patch's id or packed form.
    pub ruleset: String,
    pub patch: String,
    pub file: String,
    /// The checked rules, as they go over the wire.
    pub rules: Vec<u8>,
    /// Each is an id or a path, its name, and a detail.
    pub entries: Vec<[String; 3]>,
}

type Outcome = Result<RulesReply, Refusal>;

impl RulesReply {
    pub fn refused(lang: Lang, refusal: &Refusal) -> Self {
        Self { problems: lang.rules_refusal(refusal), ..Self::default() }
    }

    fn listing(entries: impl IntoIterator<Item = [String; 3]>) -> Outcome {
        Ok(Self { entries: entries.into_iter().collect(), ..Self::default() })
    }
}

/// A patch that is refused leaves the rules as they were.
pub fn load(lang: Lang, choice: Choice) -> Outcome {
    let unpatched = choice.with_patch("").rules()?;
    let (rules, reply) = match choice.rules() {
        Ok(rules) => (rules, RulesReply::default()),
        Err(refusal) => (unpatched, RulesReply::refused(lang, &refusal)),
    };
    Ok(RulesReply { rules: wire::write(&*rules), ..reply })
}

pub fn rulesets(lang: Lang) -> Outcome {
    let entry = |id: String| {
        let rules = Choice { ruleset: Some(Given::Name(&id)), patch: None }.rules().ok()?;
        Some([
            id,
            lang.noun(&rules.name).to_owned(),
            rules.about.as_ref().map_or("", |about| lang.noun(about)).to_owned(),
        ])
    };
    RulesReply::listing(ruleset::built_in_ids().filter_map(entry))
}

pub fn patches(lang: Lang, choice: Choice) -> Outcome {
    let file = choice.file()?;
    let fitting = ruleset::built_in_patches().filter(|(_, patch)| patch.apply(&mut file.clone()).is_ok());
    RulesReply::listing(
        fitting.map(|(id, patch)| [id, patch.name.as_ref().map_or(id, |name| lang.noun(name)), ""].map(str::to_owned)),
    )
}

pub fn changes(lang: Lang, choice: Choice) -> Outcome {
    let (file, rules, patch) = (choice.file()?, choice.rules()?, choice.read_patch()?);
    let names = FigureNames { names: Names { rules: &rules, lang }, file: &file };
    let entries = patch.changes.iter().map(|change| [change.path.clone(), names.change(change), String::new()]);
    Ok(RulesReply { file: patch.written(), ..RulesReply::listing(entries)? })
}

/// The detail is what the patch has filled in.
pub fn unknowns(lang: Lang, choice: Choice) -> Outcome {
    let (file, rules, patch) = (choice.file()?, choice.rules()?, choice.read_patch()?);
    let names = FigureNames { names: Names { rules: &rules, lang }, file: &file };
    RulesReply::listing(figures::all(&file).iter().filter(|figure| figure.is_unknown()).map(|figure| {
        let filled =
            patch.changes.iter().find(|change| change.path == figure.path()).and_then(|change| change.to.as_f64());
        [figure.path(), names.label(&figure.keys), filled.map(|count| count.to_string()).unwrap_or_default()]
    }))
}

pub fn fill(choice: Choice, counts: &[(String, Option<u64>)]) -> Outcome {
    let (file, mut patch) = (choice.file()?, choice.read_patch()?);
    for (path, count) in counts {
        patch.set(&file, path, count.map_or(Value::Null, Value::from));
    }
    let packed = patch.packed();
    choice.with_patch(&packed).rules()?;
    Ok(RulesReply { patch: packed, ..RulesReply::default() })
}

/// A patch for a built-in ruleset other than the chosen one brings that ruleset with it.
pub fn read(lang: Lang, choice: Choice, bytes: &[u8]) -> Outcome {
    let Ok(json) = text::decode(bytes) else {
        return Ok(RulesReply { problems: vec![lang.not_unicode_json().to_owned()], ..RulesReply::default() });
    };
    if !Patch::is_patch(&json) {
        let rules = Choice { ruleset: Some(Given::File(&json)), patch: None }.rules()?;
        return Ok(RulesReply {
            ruleset: rules.id.clone(),
            file: json.trim_start().to_owned(),
            ..RulesReply::default()
        });
    }
    let patch = Patch::read(&json).map_err(Refusal::Patch)?;
    let is_for_another = choice.file()?["id"] != patch.ruleset && ruleset::built_in_ids().any(|id| id == patch.ruleset);
    let ruleset = if is_for_another { Some(Given::Name(&patch.ruleset)) } else { choice.ruleset };
    Choice { ruleset, patch: Some(Given::File(&json)) }.rules()?;
    Ok(RulesReply { patch: patch.packed(), ruleset: patch.ruleset, ..RulesReply::default() })
}

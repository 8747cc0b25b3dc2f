//! The URL fragment: readable keys that a wiki editor can type, and in a share link a pack before them.

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};

use super::assumptions::{self, AssumptionError};
use super::choices::{self, ChoiceError};
use super::entries::Entries;
use super::goals::{self, GoalError};
use super::item_id::{self, Unknown};
use super::pack::{self, Deflate, Pack, PackError};
use super::{nearest, ruleset};
use crate::model::{Assumptions, Choices, GradeId, Lang, Luck, Plan, Ruleset};

const PLAN_KEYS: [&str; 5] = ["goal", "trade_in", "luck", "ward", "recipes"];
/// These bear on the figures too, whoever's goals they are.
const VIEWPOINT_KEYS: [&str; 2] = ["from", "assume"];
/// These choose what to look at, and leave the calculation as it is.
const DISPLAY_KEYS: [&str; 5] = ["lang", "theme", "view", "item", "odds"];
const RULES_KEYS: [&str; 2] = ["patch", "ruleset"];
/// The sender's own ruleset, packed, with a checksum of its own.
pub const FILE_KEY: &str = "file";
const PACK_KEY: &str = "pack";
const DROPS: &str = "drops";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Goal(GoalError),
    /// A key, and the value of it that names nothing.
    Value(&'static str, Unknown),
    Recipes(ChoiceError),
    Assumption(AssumptionError),
    MisspeltKey(Unknown),
    Pack(PackError),
}

/// The grades in which missing material is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// Those that the plan's sources give.
    #[default]
    Drops,
    From(GradeId),
}

/// The inputs that a link carries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    pub plan: Option<Plan>,
    pub counting: Option<Counting>,
    pub assumptions: Option<Assumptions>,
    pub pack: Option<Pack>,
}

/// What a link says of rules that are from a file of its sender's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnFile {
    /// Tells it from any other file.
    pub version: String,
    /// Nothing if it is too large to travel.
    pub packed: Option<String>,
}

pub struct Link(Entries<String>);

impl Link {
    pub fn read(fragment: &str) -> Self {
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().trim().to_owned();
        let pairs = fragment.trim_start_matches('#').split('&').filter(|pair| !pair.is_empty());
        let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Self(Entries(pairs.map(|(key, value)| (decoded(key), decoded(value))).collect()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.0.is_empty()
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// Whether it is someone's calculation, and not just a place in the page.
    pub fn lang(&self) -> Option<Lang> {
        self.value("lang").and_then(Lang::from_tag)
    }

    pub fn has_calculation(&self) -> bool {
        self.value("goal").is_some() || self.value(PACK_KEY).is_some()
    }

    /// A link that gives a plan's options and no goals takes those of `current`.
    pub fn inputs(&self, rules: &Ruleset, current: &Plan) -> Result<Inputs, LinkError> {
        let pack = self.pack(rules).map_err(LinkError::Pack)?;
        self.check_keys(rules)?;
        let has_plan = PLAN_KEYS.iter().any(|key| self.value(key).is_some());
        let assumptions = self.value("assume").map(|text| assumptions::parse(rules, text)).transpose();
        Ok(Inputs {
            plan: has_plan.then(|| self.plan(rules, current)).transpose()?,
            counting: self.counting(rules)?,
            assumptions: assumptions.map_err(LinkError::Assumption)?,
            pack,
        })
    }

    fn pack(&self, rules: &Ruleset) -> Result<Option<Pack>, PackError> {
        let Some(packed) = self.value(PACK_KEY) else {
            let is_mangled = |key: &str| {
                PACK_KEY.starts_with(key)
                    || key.starts_with(PACK_KEY)
                    || nearest(key, [(PACK_KEY.to_owned(), ())]).is_some()
            };
            return if self.0.iter().any(|(key, _)| !RULES_KEYS.contains(&key) && is_mangled(key)) {
                Err(PackError::Damaged)
            } else {
                Ok(None)
            };
        };
        let is_covered =
            |key: &&str| PLAN_KEYS.contains(key) || VIEWPOINT_KEYS.contains(key) || RULES_KEYS.contains(key);
        let covered = self.0.iter().filter(|(key, _)| is_covered(key));
        let readable: Vec<String> = covered.map(|(key, value)| format!("{key}={value}")).collect();
        pack::read(rules, packed, &readable.join("&")).map(Some)
    }

    fn plan(&self, rules: &Ruleset, current: &Plan) -> Result<Plan, LinkError> {
        let lines: Vec<&str> = self.0.iter().filter(|(key, _)| *key == "goal").map(|(_, line)| line.as_str()).collect();
        let goals = if lines.is_empty() {
            current.goals.clone()
        } else {
            goals::parse(rules, &lines.join(", ")).map_err(LinkError::Goal)?
        };
        let luck = self.value("luck").map(item_id::parse_luck).transpose();
        Ok(Plan {
            trade_in: self.switch("trade_in")?,
            ward: self.switch("ward")?,
            luck: luck.map_err(|unknown| LinkError::Value("luck", unknown))?.unwrap_or_default(),
            choices: self.choices(rules)?,
            ..Plan::reusing(goals)
        })
    }

    fn counting(&self, rules: &Ruleset) -> Result<Option<Counting>, LinkError> {
        let Some(id) = self.value("from") else { return Ok(self.value("goal").map(|_| Counting::From(GradeId(0)))) };
        match item_id::parse_grade(&rules.catalogue, id) {
            Ok(grade) => Ok(Some(Counting::From(grade))),
            Err(_) if id == DROPS => Ok(Some(Counting::Drops)),
            Err(unknown) => Err(LinkError::Value("from", unknown)),
        }
    }

    fn switch(&self, key: &'static str) -> Result<bool, LinkError> {
        match self.value(key) {
            None | Some("0" | "false") => Ok(false),
            Some("1" | "true") => Ok(true),
            Some(other) => Err(LinkError::Value(key, Unknown::among(other, ["true".to_owned()]))),
        }
    }

    /// `<item>:<recipe>`, or the item alone for "don't make it".
    fn choices(&self, rules: &Ruleset) -> Result<Choices, LinkError> {
        let entries = self.value("recipes").unwrap_or_default().split(',').filter(|entry| !entry.is_empty());
        let entries = entries.map(|entry| entry.split_once(':').map_or((entry, None), |(item, id)| (item, Some(id))));
        choices::read(rules, entries).map_err(LinkError::Recipes)
    }

    /// A key that resembles none is left alone: other sites add their own.
    fn check_keys(&self, rules: &Ruleset) -> Result<(), LinkError> {
        let known = || {
            PLAN_KEYS
                .into_iter()
                .chain(VIEWPOINT_KEYS)
                .chain(DISPLAY_KEYS)
                .chain(RULES_KEYS)
                .chain([PACK_KEY, FILE_KEY])
        };
        let strangers = self.0.iter().filter(|(key, _)| known().all(|name| name != *key));
        let mut strangers = strangers.map(|(key, _)| Unknown::among(key, known().map(str::to_owned)));
        if let Some(misspelt) = strangers.find(|unknown| unknown.nearest.is_some()) {
            return Err(LinkError::MisspeltKey(misspelt));
        }
        match self.value("ruleset") {
            Some(id) if id != rules.id => Err(LinkError::Value("ruleset", Unknown::among(id, [rules.id.clone()]))),
            _ => Ok(()),
        }
    }
}

/// The keys of a plan, leaving defaults out.
pub fn write_plan(rules: &Ruleset, plan: &Plan, counting: Counting) -> String {
    let choice = |(item, recipe): (String, Option<String>)| match recipe {
        Some(recipe) => format!("{item}:{recipe}"),
        None => item,
    };
    let choices: Vec<String> = choices::write(rules, &plan.choices).into_iter().map(choice).collect();
    let keys = [
        Some(format!("goal={}", goals::write(&rules.catalogue, &plan.goals))),
        (counting != Counting::From(GradeId(0))).then(|| write_counting(rules, counting)),
        plan.trade_in.then(|| "trade_in=1".to_owned()),
        (plan.luck != Luck::default()).then(|| format!("luck={}", plan.luck.id())),
        plan.ward.then(|| "ward=1".to_owned()),
        (!choices.is_empty()).then(|| format!("recipes={}", choices.join(","))),
    ];
    join(keys.into_iter().flatten())
}

/// A plan with its assumptions. What drops depends on them, so there even the usual ones are named.
pub fn write_calculation(rules: &Ruleset, plan: &Plan, counting: Counting, assumptions: &Assumptions) -> String {
    let is_named = counting == Counting::Drops || *assumptions != Assumptions::default();
    join([
        write_plan(rules, plan, counting),
        if is_named { write_assumptions(rules, assumptions) } else { String::new() },
    ])
}

/// Nothing for a grade under rules that have none.
pub fn write_counting(rules: &Ruleset, counting: Counting) -> String {
    let id = match counting {
        Counting::Drops => Some(DROPS),
        Counting::From(grade) => rules.catalogue.grades.get(usize::from(grade.0)).map(|grade| grade.id.as_str()),
    };
    id.map(|id| format!("from={id}")).unwrap_or_default()
}

pub fn write_assumptions(rules: &Ruleset, assumptions: &Assumptions) -> String {
    format!("assume={}", assumptions::write(rules, assumptions))
}

/// The keys that choose these rules; none for the default ones.
pub fn write_rules(rules: &Ruleset) -> String {
    write_choice(&rules.id, patch_key(rules))
}

pub fn write_choice(id: &str, patch: &str) -> String {
    join([write_patch(patch), if id == ruleset::DEFAULT_ID { String::new() } else { format!("ruleset={id}") }])
}

pub fn write_patch(key: &str) -> String {
    if key.is_empty() { String::new() } else { format!("patch={key}") }
}

pub fn write_file(packed: Option<&str>) -> String {
    packed.map(|packed| format!("{FILE_KEY}={packed}")).unwrap_or_default()
}

fn patch_key(rules: &Ruleset) -> &str {
    rules.patch.as_ref().map_or("", |patch| &patch.key)
}

/// Leaves out the parts that are empty.
pub fn join(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("&")
}

/// `calculation` is the readable keys that the pack vouches for. The pack comes first, so that no cut can drop it
/// and leave a sound link. The ruleset's id comes last, so that the link ends on a letter or digit, which chat
/// programs never trim.
pub fn write_shared(rules: &Ruleset, calculation: String, pack: &Pack, deflate: Deflate) -> String {
    write_shared_under(rules, (&rules.id, patch_key(rules)), calculation, pack, deflate)
}

/// For another edition, or another patch, than that of `rules`.
pub fn write_shared_under(
    rules: &Ruleset,
    (id, patch): (&str, &str),
    calculation: String,
    pack: &Pack,
    deflate: Deflate,
) -> String {
    let readable = join([calculation, write_patch(patch), format!("ruleset={id}")]);
    format!("{PACK_KEY}={}&{readable}", pack::write(rules, pack, &readable, deflate))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::ruleset::default_rules;

    const SHARED: &str = include_str!("../../tests/fixtures/link-v1.txt").trim_ascii();

    fn inputs(fragment: &str) -> Result<Inputs, LinkError> {
        Link::read(fragment).inputs(default_rules(), &Plan::new(Vec::new()))
    }

    #[test]
    fn a_share_link_reads_back_even_when_a_chat_program_escapes_it() {
        let read = inputs(SHARED).unwrap();
        let keys = write_plan(default_rules(), read.plan.as_ref().unwrap(), read.counting.unwrap());
        let written = write_shared(default_rules(), keys, read.pack.as_ref().unwrap(), pack::compressed);
        assert_eq!(inputs(&written), Ok(read.clone()));
        assert_eq!(inputs(&format!("{}&lang=pt&fbclid=x", written.replace(':', "%3A").replace(',', "%2C"))), Ok(read));
    }

    #[test]
    fn a_share_link_cut_or_altered_at_any_character_is_damaged() {
        for at in 1..SHARED.len() {
            let (head, tail) = (&SHARED[..at], &SHARED[at + 1..]);
            let altered = ["7", "x", "", "&", "é"].map(|other| format!("{head}{other}{tail}"));
            for fragment in
                altered.iter().map(String::as_str).chain([head]).filter(|text| ![SHARED, "#"].contains(text))
            {
                assert_eq!(inputs(fragment).err(), Some(LinkError::Pack(PackError::Damaged)), "{fragment}");
            }
        }
    }
}

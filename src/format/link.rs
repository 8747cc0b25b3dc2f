//! The URL fragment: readable keys that a wiki editor can type, and in a share link a pack before them.

use percent_encoding::percent_decode_str;

use super::entries::Entries;
use super::goals::{self, GoalError};
use super::item_id::{self, Unknown};
use super::pack::{self, Pack, PackError, Squeeze};
use super::{nearest, ruleset};
use crate::model::{GradeId, Luck, Plan, Ruleset};

const PLAN_KEYS: [&str; 4] = ["goal", "from", "trade_in", "luck"];
/// These choose how to look at a calculation, and never change a number.
const DISPLAY_KEYS: [&str; 4] = ["lang", "theme", "view", "item"];
const RULES_KEYS: [&str; 2] = ["patch", "ruleset"];
const PACK_KEY: &str = "pack";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Goal(GoalError),
    /// A key, and the value of it that names nothing.
    Value(&'static str, Unknown),
    MisspeltKey(Unknown),
    Pack(PackError),
}

/// The inputs that a link carries.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    pub plan: Option<Plan>,
    pub pack: Option<Pack>,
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

    /// A link that gives a plan's options and no goals takes those of `current`.
    pub fn inputs(&self, rules: &Ruleset, current: &Plan) -> Result<Inputs, LinkError> {
        let pack = self.pack(rules).map_err(LinkError::Pack)?;
        self.check_keys(rules)?;
        let has_plan = PLAN_KEYS.iter().any(|key| self.value(key).is_some());
        Ok(Inputs { plan: has_plan.then(|| self.plan(rules, current)).transpose()?, pack })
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
        let covered = self.0.iter().filter(|(key, _)| PLAN_KEYS.contains(key) || RULES_KEYS.contains(key));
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
        let from = self.value("from").map(|id| item_id::parse_grade(&rules.catalogue, id)).transpose();
        let from = from.map_err(|unknown| LinkError::Value("from", unknown))?.unwrap_or(GradeId(0));
        let trade_in = match self.value("trade_in") {
            None | Some("0" | "false") => false,
            Some("1" | "true") => true,
            Some(other) => {
                return Err(LinkError::Value("trade_in", Unknown::among(other, ["true".to_owned()])));
            }
        };
        let luck = self
            .value("luck")
            .map(item_id::parse_luck)
            .transpose()
            .map_err(|unknown| LinkError::Value("luck", unknown))?;
        Ok(Plan { goals, from, trade_in, luck: luck.unwrap_or_default(), ..Plan::reusing(Vec::new()) })
    }

    /// A key that resembles none is left alone: other sites add their own.
    fn check_keys(&self, rules: &Ruleset) -> Result<(), LinkError> {
        let known = || PLAN_KEYS.into_iter().chain(DISPLAY_KEYS).chain(RULES_KEYS).chain([PACK_KEY]);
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
pub fn write_plan(rules: &Ruleset, plan: &Plan) -> String {
    let mut keys = format!("goal={}", goals::write(&rules.catalogue, &plan.goals));
    if plan.from > GradeId(0) {
        keys.push_str(&format!("&from={}", rules.catalogue.grade(plan.from).id));
    }
    if plan.trade_in {
        keys.push_str("&trade_in=1");
    }
    if plan.luck != Luck::default() {
        keys.push_str(&format!("&luck={}", plan.luck.id()));
    }
    keys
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

fn patch_key(rules: &Ruleset) -> &str {
    rules.patch.as_ref().map_or("", |patch| &patch.key)
}

/// Leaves out the parts that are empty.
pub fn join(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("&")
}

/// The pack comes first, so that no cut can drop it and leave a sound link. The ruleset's id comes
/// last, so that the link ends on a letter or digit, which chat programs never trim.
pub fn write_shared(rules: &Ruleset, plan: &Plan, pack: &Pack, squeeze: Squeeze) -> String {
    write_shared_under(rules, patch_key(rules), plan, pack, squeeze)
}

pub fn write_shared_under(rules: &Ruleset, patch: &str, plan: &Plan, pack: &Pack, squeeze: Squeeze) -> String {
    let readable = join([write_plan(rules, plan), write_patch(patch), format!("ruleset={}", rules.id)]);
    format!("{PACK_KEY}={}&{readable}", pack::write(rules, pack, &readable, squeeze))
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
        let written =
            write_shared(default_rules(), read.plan.as_ref().unwrap(), read.pack.as_ref().unwrap(), pack::tight);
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
